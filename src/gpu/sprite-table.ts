/** A rectangle of the atlas in pixels, and the same in field units from the sprite's origin. */
export interface AtlasSprite {
  x: number;
  y: number;
  w: number;
  h: number;
  left: number;
  top: number;
  width: number;
  height: number;
}

/** One whose page is on its way is not drawn. One that is missing is drawn as a plain block. */
export type SpriteEntry = AtlasSprite | 'awaited' | 'missing';

/** At sixteen bytes each, as many as the smallest uniform block that WebGL2 promises can hold. */
export const MAX_SPRITES = 1024;
export const SPRITE_TABLE_BYTES = MAX_SPRITES * 16;
/** Stored steps to a field unit. */
export const SPRITE_STEPS = 64;
/** How far from its origin a sprite may reach, in field units: what sixteen bits of steps hold, less its margin. */
export const SPRITE_REACH = 500;
export const MIP_LEVELS = 3;
/** Each sprite has a cell on this grid, with half a step clear all round, so the mip levels never mix two sprites. */
export const CELL_PIXELS = 8;
export const cellSize = (pixels: number): number => (Math.ceil(pixels / CELL_PIXELS) + 1) * CELL_PIXELS;
/** Clear pixels kept round each sprite, so that filtering can soften its edge. */
const MARGIN = 1;
const MISSING_UNITS = { left: -8, top: -16, width: 16, height: 16 };

/** Eight uint16s a sprite. One that is missing has a single point, in the middle of the first. */
export function packSpriteTable(sprites: readonly SpriteEntry[]): Uint32Array {
  const table = new Uint16Array(SPRITE_TABLE_BYTES / 2);
  const first = sprites.find((entry) => typeof entry === 'object');
  const solidPoint = first ? [first.x + first.w / 2, first.y + first.h / 2] : [];
  for (const [index, entry] of sprites.entries()) {
    if (entry === 'awaited') continue;
    const sprite = entry === 'missing' ? null : entry;
    const pixels = sprite
      ? [sprite.x - MARGIN, sprite.y - MARGIN, sprite.w + 2 * MARGIN, sprite.h + 2 * MARGIN]
      : solidPoint;
    const margin = sprite ? (MARGIN * sprite.width) / sprite.w : 0;
    const { left, top, width, height } = sprite ?? MISSING_UNITS;
    const steps = [left - margin, top - margin, width + 2 * margin, height + 2 * margin].map(
      (units, at) => Math.round(units * SPRITE_STEPS) + (at < 2 ? 32768 : 0),
    );
    table.set(pixels, index * 8);
    table.set(steps, index * 8 + 4);
  }
  return new Uint32Array(table.buffer);
}
