import { CAST_SPRITES } from './cast.ts';
import { EFFECT_SPRITES } from './effects.ts';
import { JELLY_SPRITES } from './jelly.ts';
import { REGENT_SPRITES } from './regent.ts';
import { SCENERY_SPRITES } from './scenery.ts';
import { VALLEY_SPRITES } from './valley.ts';

/** An instance's sprite number is an index into this list. */
export const SPRITE_NAMES = [
  ...CAST_SPRITES,
  ...VALLEY_SPRITES,
  ...JELLY_SPRITES,
  ...SCENERY_SPRITES,
  ...EFFECT_SPRITES,
  ...REGENT_SPRITES,
] as const;

export type SpriteName = (typeof SPRITE_NAMES)[number];

export const SPRITE = Object.fromEntries(SPRITE_NAMES.map((name, index) => [name, index])) as Record<
  SpriteName,
  number
>;
