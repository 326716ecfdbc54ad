import { COAT_IDS } from '../content/herd.ts';
import { JELLY_IDS, JELLY_PALETTES, PATTERN_TILE } from '../content/jelly.ts';
import { SPRITE } from '../content/sprites/index.ts';
import { JELLY_SPRITES } from '../content/sprites/jelly.ts';

/** A row to a palette. A float holds a colour's 24 bits exactly. */
export const jellyRows = (): number[] =>
  JELLY_PALETTES.flatMap(({ body, face, dark, light }) => [body, face, dark, light]);

export const JELLY_INTS = {
  FIRST_MASK: SPRITE[JELLY_SPRITES[0]],
  PATTERN_SHEET: SPRITE.patterns,
  JELLY_COUNT: JELLY_IDS.length,
  JELLY_PALETTES: JELLY_PALETTES.length,
  COAT_PEARL: COAT_IDS.indexOf('pearl') + 1,
  COAT_PRISM: COAT_IDS.indexOf('prism') + 1,
};

export const JELLY_FLOATS = {
  PATTERN_SIDE: PATTERN_TILE.side,
  PATTERN_LIFT: PATTERN_TILE.lift,
  PATTERN_REACH: PATTERN_TILE.reach,
  PATTERN_BODY_UNITS: PATTERN_TILE.bodyUnits,
};
