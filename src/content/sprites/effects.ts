import { variantNames } from './cast.ts';

const LABELLED_ZONES = ['trench', 'knoll', 'cliff', 'shallows', 'ferry', 'pen', 'nursery'] as const;

/** What an enemy wears is drawn for a torso of this half width, and a shield's pane at this radius. */
export const GEAR_HALF_WIDTH = 12;
export const PANE_RADIUS = 24;

/** `shot`, `puff`, `splat`, `chip`, `chevron`, `reticle`, `arrow`, `plaque`, `arc`, `plume`, `cloud` and `cocoon` are white, to be tinted. */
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
  'fx.arc',
  'fx.gust',
  'fx.whirlwind',
  'fx.fireWhirl',
  'fx.plume',
  'fx.cloud',
  'fx.shaft',
  'fx.crag',
  'fx.comb',
  'fx.magnet',
  'fx.molehill',
  'fx.skull',
  'fx.drips',
  'fx.crust',
  'fx.puddle',
  ...variantNames(['trait'], ['plates', 'pane', 'fins', 'drill', 'mound', 'sting', 'cross', 'wings0', 'wings1']),
  ...variantNames(['label'], LABELLED_ZONES),
] as const;

export type EffectSprite = (typeof EFFECT_SPRITES)[number];
