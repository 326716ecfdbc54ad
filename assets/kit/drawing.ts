import { type Context, createPen, INK, type Ink, type Pass, type Pen, type Placement, place } from './pen.ts';
import { seededRandom } from './random.ts';

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A figure in its own coordinates: y down, origin at the ground contact, about 100 wide. */
export interface Drawing {
  /** How many field units 100 of the drawing's own make. Give 100 to draw in field units. */
  size: number;
  /** Defaults to `INK.unit`. */
  ink?: Ink;
  /** The room it needs, in its own coordinates; the bake trims it tight. Defaults to `DEFAULT_BOUNDS`. */
  bounds?: Bounds;
  /** Multiplies the atlas's pixels per unit: 2 for lettering, 0.5 for something blurry. */
  density?: number;
  seed?: number;
  draw(pen: Pen): void;
}

export const DEFAULT_BOUNDS: Bounds = { left: -130, top: -180, right: 150, bottom: 60 };

export function drawPass(pen: Pen, drawing: Drawing, pass: Pass): void {
  const { size, ink = INK.unit, seed = 1 } = drawing;
  place(pen, { scale: size / 100 }, () => drawing.draw({ ...pen, pass, ink, random: seededRandom(seed) }));
}

/** Draws a whole figure, with its double outline, at a place given in field units. Only sprites have rims. */
export function stamp(pen: Pen, drawing: Drawing, placement: Placement = {}): void {
  place(pen, placement, () => {
    drawPass(pen, drawing, 'silhouette');
    drawPass(pen, drawing, 'colour');
  });
}

/** Draws a figure, rim and all, on an empty canvas whose corner is `left` and `top` pixels from its origin. */
export function paintSprite(ctx: Context, drawing: Drawing, pixelsPerUnit: number, left: number, top: number): void {
  ctx.setTransform(pixelsPerUnit, 0, 0, pixelsPerUnit, -left, -top);
  const pen = createPen(ctx, pixelsPerUnit);
  const rim = drawing.ink?.rim;
  if (rim) {
    // Drawn solid and then faded as a whole, so that it is no brighter where parts overlap.
    drawPass(pen, drawing, 'rim');
    ctx.save();
    ctx.resetTransform();
    ctx.globalCompositeOperation = 'destination-out';
    ctx.fillStyle = `rgba(0,0,0,${1 - rim.alpha})`;
    ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
    ctx.restore();
  }
  stamp(pen, drawing);
}
