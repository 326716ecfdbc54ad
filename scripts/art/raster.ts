import { createRequire } from 'node:module';
import { type Canvas, createCanvas, GlobalFonts, Path2D } from '@napi-rs/canvas';
import { type Context, DEFAULT_BOUNDS, type Drawing, paintSprite } from '../../assets/kit/index.ts';

// The kit is written for the browser, where these two come with the page.
Object.assign(globalThis, { Path2D });
const fontFile = createRequire(import.meta.url).resolve('@fontsource/fredoka/files/fredoka-latin-700-normal.woff2');
GlobalFonts.registerFromPath(fontFile, 'Fredoka');

/** Node's canvas has every 2D call that the kit makes, under types of its own. */
export const contextOf = (canvas: Canvas) => canvas.getContext('2d') as unknown as Context;

/** A drawing as pixels, trimmed tight. */
export interface Raster {
  canvas: Canvas;
  /** The canvas's corner, in pixels from the drawing's origin. */
  left: number;
  top: number;
  pixelsPerUnit: number;
  /** It reached the edge of its bounds, so some of it may be missing. */
  clipped: boolean;
}

const FAINTEST_ALPHA = 2;

function paintedBox(canvas: Canvas) {
  const { width, height } = canvas;
  const pixels = canvas.data();
  const box = { left: width, top: height, right: 0, bottom: 0 };
  for (let y = 0; y < height; y++) {
    const isClear = (x: number) => (pixels[(y * width + x) * 4 + 3] ?? 0) < FAINTEST_ALPHA;
    let first = 0;
    while (first < width && isClear(first)) first++;
    if (first === width) continue;
    let last = width - 1;
    while (isClear(last)) last--;
    box.left = Math.min(box.left, first);
    box.right = Math.max(box.right, last + 1);
    box.top = Math.min(box.top, y);
    box.bottom = y + 1;
  }
  return box.right > 0 ? box : undefined;
}

/** Gives `undefined` for a drawing that leaves no mark. */
export function rasterise(drawing: Drawing, pixelsPerUnit: number): Raster | undefined {
  const bounds = drawing.bounds ?? DEFAULT_BOUNDS;
  const toPixels = (length: number) => Math.round((length * drawing.size * pixelsPerUnit) / 100);
  const left = toPixels(bounds.left);
  const top = toPixels(bounds.top);
  const sheet = createCanvas(toPixels(bounds.right) - left, toPixels(bounds.bottom) - top);
  paintSprite(contextOf(sheet), drawing, pixelsPerUnit, left, top);

  const box = paintedBox(sheet);
  if (!box) return undefined;
  const canvas = createCanvas(box.right - box.left, box.bottom - box.top);
  canvas.getContext('2d').drawImage(sheet, -box.left, -box.top);
  const clipped = box.left === 0 || box.top === 0 || box.right === sheet.width || box.bottom === sheet.height;
  return { canvas, left: left + box.left, top: top + box.top, pixelsPerUnit, clipped };
}
