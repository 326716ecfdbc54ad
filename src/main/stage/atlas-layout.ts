import potpack from 'potpack';
import { SPRITE_NAMES } from '../../content/sprites/index.ts';
import { SPRITE_PAGES } from '../../content/sprites/pages.ts';
import type { Collage } from '../../gpu/renderer.ts';
import { packSpriteTable, type SpriteEntry } from '../../gpu/sprite-table.ts';
import type { Page } from './atlas-page.ts';

export interface Atlas extends Collage {
  entries: SpriteEntry[];
  table: Uint32Array;
  missing: string[];
  /** Whose colours its foes wear. */
  biome: number;
}

type Box = { x: number; y: number; w: number; h: number };

/** Places the boxes. `potpack` would give a few small ones a whole row, so a column beside the largest is tried too. */
function packed(boxes: Box[]): { w: number; h: number } {
  const rows = potpack(boxes);
  const [largest, ...rest] = boxes.toSorted((a, b) => b.w * b.h - a.w * a.h);
  if (rest.length === 0) return rows;
  const stacked = rest.reduce((sum, { h }) => sum + h, 0);
  const column = { w: largest.w + Math.max(...rest.map(({ w }) => w)), h: Math.max(largest.h, stacked) };
  if (column.w * column.h >= rows.w * rows.h) return rows;
  Object.assign(largest, { x: 0, y: 0 });
  let y = 0;
  for (const box of rest) {
    Object.assign(box, { x: largest.w, y });
    y += box.h;
  }
  return column;
}

/** Lays pages side by side in one texture, so that a draw can take any of them and a pixel costs no more. */
export function layOutAtlas(pages: ReadonlyMap<number, Page>): Atlas {
  const parts = [...pages].map(([index, { levels, sprites }]) => {
    return { index, levels, sprites, x: 0, y: 0, w: levels[0].width, h: levels[0].height };
  });
  const { w: width, h: height } = packed(parts);
  const entries = SPRITE_NAMES.map((name, number): SpriteEntry => {
    const part = parts.find(({ index }) => index === SPRITE_PAGES[number]);
    if (!part) return 'awaited';
    const sprite = part.sprites[name];
    return sprite ? { ...sprite, x: sprite.x + part.x, y: sprite.y + part.y } : 'missing';
  });
  const missing = SPRITE_NAMES.filter((_, number) => entries[number] === 'missing');
  return { width, height, parts, entries, table: packSpriteTable(entries), missing, biome: pages.get(0)?.biome ?? 0 };
}
