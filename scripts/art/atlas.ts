import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import potpack from 'potpack';
import type { Drawing } from '../../assets/kit/index.ts';
import { SPRITE_DRAWINGS } from '../../assets/sprites.ts';
import { PAGES, pageOf } from '../../src/content/sprites/pages.ts';
import { type AtlasSprite, CELL_PIXELS, cellSize, SPRITE_REACH } from '../../src/gpu/sprite-table.ts';
import { rasterise } from './raster.ts';

const ATLAS_DENSITIES = [2, 4] as const;
const WEBP_QUALITY = 94;

export const drawingsOn = (page: string) =>
  Object.fromEntries(Object.entries(SPRITE_DRAWINGS).filter(([name]) => pageOf(name) === page));

function checkReach(name: string, { left, top, width, height }: AtlasSprite): void {
  const reach = Math.max(-left, -top, left + width, top + height);
  if (reach > SPRITE_REACH)
    throw new Error(`${name} reaches ${reach} units from its origin; the most is ${SPRITE_REACH}.`);
}

export function packPage(drawings: Record<string, Drawing>, pixelsPerUnit: number) {
  const cells = Object.entries(drawings).flatMap(([name, drawing]) => {
    const raster = rasterise(drawing, pixelsPerUnit * (drawing.density ?? 1));
    return raster
      ? [{ name, raster, x: 0, y: 0, w: cellSize(raster.canvas.width), h: cellSize(raster.canvas.height) }]
      : [];
  });
  const { w: width, h: height } = potpack(cells);
  const canvas = createCanvas(width, height);
  const sprites: Record<string, AtlasSprite> = {};
  for (const { name, raster, ...cell } of cells) {
    const [x, y] = [cell.x + CELL_PIXELS / 2, cell.y + CELL_PIXELS / 2];
    const { width: w, height: h } = raster.canvas;
    const units = (pixels: number) => pixels / raster.pixelsPerUnit;
    canvas.getContext('2d').drawImage(raster.canvas, x, y);
    sprites[name] = { x, y, w, h, left: units(raster.left), top: units(raster.top), width: units(w), height: units(h) };
    checkReach(name, sprites[name]);
  }
  return { canvas, width, height, sprites };
}

/** Writes each page at each density: `atlas-<page>-<density>.webp`, and its sprites' places as `.json`. */
export async function writeAtlases(folder: string): Promise<void> {
  async function write(page: string, density: number): Promise<void> {
    const { canvas, sprites } = packPage(drawingsOn(page), density);
    const path = join(folder, `atlas-${page}-${density}`);
    await writeFile(`${path}.webp`, await canvas.encode('webp', WEBP_QUALITY));
    await writeFile(`${path}.json`, JSON.stringify(sprites));
  }
  await Promise.all(PAGES.flatMap((page) => ATLAS_DENSITIES.map((density) => write(page, density))));
}
