import { variantNames } from './cast.ts';

export const LABELLED_ZONES = ['trench', 'knoll', 'cliff', 'shallows', 'ferry', 'pen', 'nursery'] as const;

/** `shot`, `puff`, `splat`, `chip`, `chevron`, `reticle`, `arrow`, `plaque` and `cocoon` are white, to be tinted. */
export const EFFECT_SPRITES = [
  'fx.shot',
  'fx.dart',
  'fx.spore',
  'fx.star',
  'fx.slash',
  'fx.claws',
  'fx.bolt',
  'fx.puff',
  'fx.chip',
  'fx.flame',
  'fx.icicle',
  'fx.cocoon',
  'fx.rays',
  'fx.splat',
  'fx.crack',
  'fx.web',
  'fx.gooRing',
  'fx.rime',
  'fx.swirl',
  'fx.sweep',
  'fx.reticle',
  'fx.chevron',
  'fx.arrow',
  'fx.alert',
  'fx.charged',
  'fx.snore',
  'fx.dizzy',
  'fx.love',
  'fx.plus',
  'fx.brokenShield',
  'fx.chest',
  'fx.quarrel',
  'fx.cannonball',
  'fx.snowflake',
  'fx.fissure',
  'fx.wash',
  'fx.plaque',
  'fx.mallet',
  'fx.gourd',
  ...variantNames(['label'], LABELLED_ZONES),
] as const;

export type EffectSprite = (typeof EFFECT_SPRITES)[number];
