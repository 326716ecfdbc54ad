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

/** Floats in a slot's row of the table. */
export const TILE = { column: 0, row: 1, used: 2, value: 3 } as const;
export const TILE_FLOATS = 4;
export const TILE_ROWS = GOO.slots;
