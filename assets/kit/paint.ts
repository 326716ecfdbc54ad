import { darken, type Hex, lighten, withAlpha } from './colour.ts';
import type { Path } from './paths.ts';
import { fieldUnit, type Pen, place } from './pen.ts';

export type Paint = string | CanvasGradient;

function withStops(gradient: CanvasGradient, colours: string[]): CanvasGradient {
  for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

export function linear(pen: Pen, fromX: number, fromY: number, toX: number, toY: number, ...colours: string[]) {
  return withStops(pen.ctx.createLinearGradient(fromX, fromY, toX, toY), colours);
}

export function radial(pen: Pen, x: number, y: number, radius: number, ...colours: string[]) {
  return withStops(pen.ctx.createRadialGradient(x, y, 0, x, y, radius), colours);
}

function stroke({ ctx }: Pen, path: Path, paint: Paint, width: number): void {
  ctx.lineJoin = 'round';
  ctx.lineCap = 'round';
  ctx.strokeStyle = paint;
  ctx.lineWidth = width;
  ctx.stroke(new Path2D(path));
}

/** A flat patch of colour with no outline. */
export function fill(pen: Pen, path: Path, paint: Paint, alpha = 1): void {
  if (pen.pass !== 'colour') return;
  place(pen, { alpha }, () => {
    pen.ctx.fillStyle = paint;
    pen.ctx.fill(new Path2D(path));
  });
}

/** A round-ended line with no outline. */
export function line(pen: Pen, path: Path, paint: Paint, width: number, alpha = 1): void {
  if (pen.pass === 'colour') place(pen, { alpha }, () => stroke(pen, path, paint, width));
}

/** Runs `draw` with everything outside `path` masked off. */
export function clipped(pen: Pen, path: Path, draw: () => void): void {
  pen.ctx.save();
  pen.ctx.clip(new Path2D(path));
  draw();
  pen.ctx.restore();
}

/**
 * Paints what `path` no longer covers once shifted; call it while clipped to `path`.
 * The shift is taken on the screen, so a turned or mirrored part is still lit from the upper left.
 */
export function crescent(pen: Pen, path: Path, shiftX: number, shiftY: number, paint: Paint): void {
  if (pen.pass !== 'colour') return;
  const { a, b, c, d } = pen.ctx.getTransform();
  const toLocal = Math.hypot(a, b) / (a * d - b * c);
  place(pen, { x: (d * shiftX - c * shiftY) * toLocal, y: (a * shiftY - b * shiftX) * toLocal }, () => {
    pen.ctx.fillStyle = paint;
    pen.ctx.fill(new Path2D(`M-2000 -2000H2000V2000H-2000Z${path}`), 'evenodd');
  });
}

/** The present pass's outline round a figure that is already `bodyWidth` thick. */
function outline(pen: Pen, path: Path, colour: Paint, weight: number, bodyWidth = 0): void {
  const { inner, outer, rim } = pen.ink;
  const reach = { colour: inner * weight, silhouette: outer, rim: outer + (rim?.width ?? 0) }[pen.pass];
  const paint = pen.pass === 'rim' && rim ? rim.colour : colour;
  if (reach > 0) stroke(pen, path, paint, bodyWidth + reach * 2 * fieldUnit(pen));
}

export interface PartStyle {
  /** Defaults to the part's own hue, darkened. */
  outline?: string;
  /** Scales the part's own outline; 0 leaves only the silhouette's. */
  weight?: number;
  /** Replaces the flat colour, which still decides the outline and crescents. */
  paint?: Paint;
  /** Thickness of the shade crescent; 0 for a flat part. */
  depth?: number;
  shade?: string;
  light?: string;
  /** Drawn clipped to the part, under its crescents. */
  inside?: () => void;
  /** Drawn clipped to the part, over its crescents. */
  over?: () => void;
}

/** A solid piece of a figure: outlined, shaded at lower right and lit at upper left. */
export function part(pen: Pen, path: Path, colour: Hex, style: PartStyle = {}): void {
  const { depth = 4, weight = 1 } = style;
  outline(pen, path, style.outline ?? darken(colour, 0.68), weight);
  if (pen.pass !== 'colour') return;
  fill(pen, path, style.paint ?? colour);
  clipped(pen, path, () => {
    style.inside?.();
    if (depth > 0) {
      crescent(pen, path, -depth * 0.8, -depth, style.shade ?? withAlpha(darken(colour, 0.8), 0.33));
      crescent(pen, path, depth * 0.3, depth * 0.45, style.light ?? withAlpha(lighten(colour, 0.6), 0.55));
    }
    style.over?.();
  });
}

/** An outlined, lit line: poles, stems, handles. */
export function tube(pen: Pen, path: Path, colour: Hex, width: number, edge: string = darken(colour, 0.7)): void {
  outline(pen, path, edge, 1, width);
  line(pen, path, colour, width);
  place(pen, { x: -width * 0.15, y: -width * 0.18 }, () => line(pen, path, lighten(colour, 0.35), width * 0.3, 0.8));
}

/** An oval of colour that fades to nothing. `body` is the share of `alpha` left halfway out. */
export function soft(
  pen: Pen,
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  colour: Hex,
  alpha: number,
  body = 0.6,
): void {
  if (pen.pass !== 'colour') return;
  place(pen, { x, y, scaleY: radiusY / radiusX }, () => {
    const stops = [alpha, alpha * body, 0].map((stop) => withAlpha(colour, stop));
    pen.ctx.fillStyle = radial(pen, 0, 0, radiusX, ...stops);
    pen.ctx.fillRect(-radiusX, -radiusX, radiusX * 2, radiusX * 2);
  });
}

/** Added light. */
export function glow(pen: Pen, x: number, y: number, radius: number, colour: Hex, alpha = 0.6, squash = 1): void {
  if (pen.mask) return;
  pen.ctx.save();
  pen.ctx.globalCompositeOperation = 'lighter';
  soft(pen, x, y, radius, radius * squash, colour, alpha, 0.32);
  pen.ctx.restore();
}
