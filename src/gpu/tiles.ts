// Pictures that are kept as loose tiles in one texture. A table says where on the field each slot's tile belongs.

/** Goo is a thickness with a colour, at about a texel to a field unit. The shader cuts a sharp edge from that. */
export const GOO = {
  columns: 32,
  slots: 512,
  /** A slot's side, which includes a gutter all round that repeats the neighbouring tiles. */
  slotTexels: 32,
  gutterTexels: 2,
  texelUnits: 1.1,
  /** Thinner than this is bare ground. */
  edge: 0.25,
  /** Of fighting. A fresh splat is gone in two of these. */
  halfLifeSeconds: 75,
} as const;
export const GOO_TILE_TEXELS = GOO.slotTexels - 2 * GOO.gutterTexels;

/** The ground, where the view is closer than its whole painting. A tile is drawn as so many cells square. */
export const GROUND_TILE = { firstRow: GOO.slots, slots: 500, slotTexels: 256, gutterTexels: 1, cells: 4 } as const;
export const GROUND_TILE_TEXELS = GROUND_TILE.slotTexels - 2 * GROUND_TILE.gutterTexels;

/** Floats in a slot's row of the table. */
export const TILE = { column: 0, row: 1, used: 2, value: 3 } as const;
export const TILE_FLOATS = 4;
/** As many as the smallest uniform block that WebGL2 promises can hold. */
export const TILE_ROWS = 1024;
