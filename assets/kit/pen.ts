import type { Hex } from './colour.ts';
import { type Random, seededRandom } from './random.ts';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Line weights in field units, whatever the scale of the drawing. */
export interface Ink {
  /** Round the whole silhouette. */
  outer: number;
  /** Round each part. */
  inner: number;
  /** A pale edge outside the outline, which lifts a dark figure off dark ground. */
  rim?: { colour: Hex; width: number; alpha: number };
}

export const INK = {
  unit: { outer: 0.95, inner: 0.45 },
  boss: { outer: 1.35, inner: 0.75 },
  scenery: { outer: 0.65, inner: 0.5 },
} as const satisfies Record<string, Ink>;

/** A figure is drawn once for each pass, so that its parts share one silhouette. */
export type Pass = 'rim' | 'silhouette' | 'colour';

export interface Pen {
  readonly ctx: Context;
  readonly pass: Pass;
  readonly ink: Ink;
  readonly pixelsPerUnit: number;
  /** Starts from the same seed in every pass: take numbers outside `inside` and `over`, which only the last pass runs. */
  readonly random: Random;
  /** Set while a slime's mask is drawn: how high its face is, and whether that is drawn in pale lines. */
  readonly mask?: { faceY: number; pale: boolean };
}

/** A pen for painting straight onto `ctx`, whose transform the caller has set to field units. */
export function createPen(ctx: Context, pixelsPerUnit: number, seed = 1, ink: Ink = INK.scenery): Pen {
  return { ctx, pass: 'colour', ink, pixelsPerUnit, random: seededRandom(seed) };
}

/** One field unit, measured in the pen's present coordinates. */
export function fieldUnit({ ctx, pixelsPerUnit }: Pen): number {
  const { a, b, c, d } = ctx.getTransform();
  return pixelsPerUnit / Math.sqrt(Math.abs(a * d - b * c));
}

export interface Placement {
  x?: number;
  y?: number;
  /** Radians, clockwise. */
  angle?: number;
  scale?: number;
  scaleX?: number;
  scaleY?: number;
  alpha?: number;
}

/** Runs `draw` with the origin moved, turned and scaled. */
export function place({ ctx }: Pen, placement: Placement, draw: () => void): void {
  const { x = 0, y = 0, angle = 0, scale = 1, scaleX = 1, scaleY = 1, alpha = 1 } = placement;
  ctx.save();
  ctx.translate(x, y);
  ctx.rotate(angle);
  ctx.scale(scale * scaleX, scale * scaleY);
  if (alpha !== 1) ctx.globalAlpha *= alpha;
  draw();
  ctx.restore();
}

/** Draws the left side as a reflection, then the right. */
export function mirrored(pen: Pen, draw: (side: -1 | 1) => void): void {
  place(pen, { scaleX: -1 }, () => draw(-1));
  draw(1);
}
