import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import potpack from 'potpack';
import { CAST_DRAWINGS } from '../../assets/cast/index.ts';
import { EFFECT_DRAWINGS } from '../../assets/effects/index.ts';
import type { Drawing } from '../../assets/kit/index.ts';
import { SCENERY_DRAWINGS } from '../../assets/scenery/index.ts';
import { rasterise } from './raster.ts';

export const SPRITE_DRAWINGS: Record<string, Drawing> = { ...CAST_DRAWINGS, ...SCENERY_DRAWINGS, ...EFFECT_DRAWINGS };

export const ATLAS_DENSITIES = [2, 4] as const;
export const MAX_ATLAS_PIXELS = 4096;
/** Each sprite has a cell on this grid, with half a step clear all round, so three mip levels never mix two sprites. */
export const CELL_PIXELS = 8;
const WEBP_QUALITY = 94;

export interface AtlasSprite {
  x: number;
  y: number;
  w: number;
  h: number;
  /** The same rectangle in field units, from the sprite's origin. */
  left: number;
  top: number;
  width: number;
  height: number;
}

const cellSize = (pixels: number) => (Math.ceil(pixels / CELL_PIXELS) + 1) * CELL_PIXELS;

export function packAtlas(drawings: Record<string, Drawing>, pixelsPerUnit: number) {
  const cells = Object.entries(drawings).flatMap(([name, drawing]) => {
    const raster = rasterise(drawing, pixelsPerUnit * (drawing.density ?? 1));
    return raster
      ? [{ name, raster, x: 0, y: 0, w: cellSize(raster.canvas.width), h: cellSize(raster.canvas.height) }]
      : [];
  });
  const { w: width, h: height } = potpack(cells);
  if (Math.max(width, height) > MAX_ATLAS_PIXELS) {
    throw new Error(`The sprites need ${width} x ${height} pixels; an atlas holds ${MAX_ATLAS_PIXELS} each way.`);
  }

  const canvas = createCanvas(width, height);
  const sprites: Record<string, AtlasSprite> = {};
  for (const { name, raster, ...cell } of cells) {
    const [x, y] = [cell.x + CELL_PIXELS / 2, cell.y + CELL_PIXELS / 2];
    const { width: w, height: h } = raster.canvas;
    const units = (pixels: number) => pixels / raster.pixelsPerUnit;
    canvas.getContext('2d').drawImage(raster.canvas, x, y);
    sprites[name] = { x, y, w, h, left: units(raster.left), top: units(raster.top), width: units(w), height: units(h) };
  }
  return { canvas, width, height, sprites };
}

export async function writeAtlases(folder: string): Promise<void> {
  await Promise.all(
    ATLAS_DENSITIES.map(async (density) => {
      const { canvas, ...layout } = packAtlas(SPRITE_DRAWINGS, density);
      const image = `atlas-${density}.webp`;
      await writeFile(join(folder, image), await canvas.encode('webp', WEBP_QUALITY));
      await writeFile(join(folder, `atlas-${density}.json`), JSON.stringify({ image, ...layout }));
    }),
  );
}
