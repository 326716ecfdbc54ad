import { BANNER_INDICES } from '../drawn-kinds.ts';
import { SLIME_KINDS, type SlimeKind } from '../slimes.ts';
import { STRAIN_IDS } from '../strains.ts';
import { variantNames } from './cast.ts';

/** In field units. A pattern is stretched to fit. */
export const BODY_WIDTHS: Record<SlimeKind | 'baby' | 'hero', number> = {
  rancher: 29,
  breeder: 28,
  warrior: 31,
  veteran: 33,
  elite: 36,
  crystal: 31,
  shadow: 31,
  baby: 17,
  hero: 40,
};

/** The sprites that can wear a breed. */
export const MASKED_SPRITES = [
  ...SLIME_KINDS,
  ...variantNames(SLIME_KINDS, ['attack', 'bare', 'bareAttack']),
  'baby',
  'baby.blink',
  'hero',
  'hero.attack',
] as const;

/** The masks come first and lie together: the shaders know one by its number. */
export const JELLY_SPRITES = [
  ...variantNames(['mask'], MASKED_SPRITES),
  'patterns',
  'glints',
  ...variantNames(['sign'], STRAIN_IDS),
  ...variantNames(variantNames(['banner'], BANNER_INDICES), ['cloth', 'fly']),
] as const;
