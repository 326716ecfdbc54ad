import { type Context, createPen, DEFAULT_BOUNDS, type Drawing, stamp } from '../kit/index.ts';
import type { Easel } from './easel.ts';

/** A drawing as pixels, with its corner's offset from its origin. Copying one costs far less than drawing it. */
export interface Stamp {
  canvas: OffscreenCanvas;
  left: number;
  top: number;
}

export function blankCanvas(width: number, height: number): [OffscreenCanvas, Context] {
  const canvas = new OffscreenCanvas(Math.max(1, Math.ceil(width)), Math.max(1, Math.ceil(height)));
  // The hint keeps it in memory: sending each small canvas to a GPU and back is slower than painting it here.
  const ctx = canvas.getContext('2d', { willReadFrequently: true });
  if (!ctx) throw new Error('The browser gave no canvas to paint the ground on.');
  return [canvas, ctx];
}

export function cut({ pen: { pixelsPerUnit } }: Easel, drawing: Drawing): Stamp {
  const bounds = drawing.bounds ?? DEFAULT_BOUNDS;
  const scale = (drawing.size / 100) * pixelsPerUnit;
  const [left, top] = [Math.floor(bounds.left * scale), Math.floor(bounds.top * scale)];
  const [canvas, ctx] = blankCanvas(bounds.right * scale - left, bounds.bottom * scale - top);
  ctx.setTransform(pixelsPerUnit, 0, 0, pixelsPerUnit, -left, -top);
  stamp(createPen(ctx, pixelsPerUnit), drawing);
  return { canvas, left, top };
}

/** A smaller copy, veiled in a see-through colour: the same tree, farther off. */
export function distant(source: Stamp, scale: number, veil: string): Stamp {
  const [canvas, ctx] = blankCanvas(source.canvas.width * scale, source.canvas.height * scale);
  ctx.imageSmoothingQuality = 'medium';
  ctx.drawImage(source.canvas, 0, 0, canvas.width, canvas.height);
  ctx.globalCompositeOperation = 'source-atop';
  ctx.fillStyle = veil;
  ctx.fillRect(0, 0, canvas.width, canvas.height);
  return { canvas, left: source.left * scale, top: source.top * scale };
}

export type Impression = readonly [stamp: Stamp, x: number, y: number];

/** Copies stamps from back to front, on whole pixels so that they stay sharp and need no filtering. */
export function press({ pen: { ctx, pixelsPerUnit }, view }: Easel, impressions: Impression[]): void {
  ctx.save();
  ctx.resetTransform();
  const [originX, originY] = [Math.round(view.left * pixelsPerUnit), Math.round(view.top * pixelsPerUnit)];
  for (const [{ canvas, left, top }, x, y] of impressions.sort((a, b) => a[2] - b[2] || a[1] - b[1])) {
    ctx.drawImage(
      canvas,
      Math.round(x * pixelsPerUnit + left) - originX,
      Math.round(y * pixelsPerUnit + top) - originY,
    );
  }
  ctx.restore();
}

let shelf = { label: '', stamps: new Map<string, Stamp>() };

/** Keeps the stamps of the latest biome and scale, so that a pan or a new pen cuts none. */
export function kept({ biome, pen }: Easel, name: string, make: () => Stamp): Stamp {
  const label = `${biome} ${pen.pixelsPerUnit}`;
  if (shelf.label !== label) shelf = { label, stamps: new Map() };
  const found = shelf.stamps.get(name) ?? make();
  shelf.stamps.set(name, found);
  return found;
}
