import { BOSS_FRAMES, variantNames } from './cast.ts';

/** His bodies after the first. Each has a page of the atlas, which also holds what it does to the ground. */
export const LATER_BODIES = ['regentFrost', 'regentDark', 'regentRuin'] as const;
export const REGENT_BODIES = ['oozeRegent', ...LATER_BODIES] as const;

// The sizes at which these are drawn, in field units.
export const SWELL = { halfWidth: 40, halfHeight: 8 };
export const GLOOM = { reach: 72, hole: 6 };
export const RIFT_RADIUS = 72;

export const REGENT_SPRITES = [
  ...variantNames(LATER_BODIES, BOSS_FRAMES),
  'swell',
  'oozeRegent.crest',
  'regentFrost.block',
  'regentFrost.drift',
  'regentDark.gloom',
  'regentDark.lamp',
  'regentRuin.crack',
  'regentRuin.rift',
] as const;
