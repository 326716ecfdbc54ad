import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { APP_ICON } from '../../assets/icons/app.ts';
import { ICON_DRAWINGS } from '../../assets/icons/index.ts';
import type { Drawing } from '../../assets/kit/index.ts';
import { rasterise } from './raster.ts';

const ICON_PIXELS = 128;
const APP_ICON_PIXELS = [192, 512];
const MARGIN_PIXELS = 2;
const WEBP_QUALITY = 90;

/** Scales a drawing until it just fits a square, and centres it there. */
export function renderIcon(drawing: Drawing, pixels = ICON_PIXELS): Canvas | undefined {
  const trial = rasterise(drawing, 64 / drawing.size);
  if (!trial) return undefined;
  const fit = (pixels - 2 * MARGIN_PIXELS) / Math.max(trial.canvas.width, trial.canvas.height);
  const { canvas } = rasterise(drawing, trial.pixelsPerUnit * fit) ?? trial;
  const icon = createCanvas(pixels, pixels);
  icon.getContext('2d').drawImage(canvas, (pixels - canvas.width) >> 1, (pixels - canvas.height) >> 1);
  return icon;
}

export async function writeIcons(folder: string): Promise<void> {
  await mkdir(join(folder, 'icons'));
  for (const pixels of APP_ICON_PIXELS) {
    const raster = rasterise(APP_ICON, pixels / APP_ICON.size);
    if (raster) await writeFile(join(folder, `app-${pixels}.png`), await raster.canvas.encode('png'));
  }
  for (const [name, drawing] of Object.entries(ICON_DRAWINGS)) {
    const icon = renderIcon(drawing);
    if (icon) await writeFile(join(folder, 'icons', `${name}.webp`), await icon.encode('webp', WEBP_QUALITY));
  }
}
