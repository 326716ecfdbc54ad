import { variantNames } from './cast.ts';

export const BIOME_INDICES = [0, 1, 2, 3] as const;

/** Each of these is drawn once for every biome, as `<subject>.<biome>`. */
export const BIOME_SUBJECTS = [
  'house',
  'fenceRun',
  'fenceSide',
  'gatePost',
  'lampPost',
  'mill',
  'sails',
  'broadTree',
  'tallTree',
  'reeds',
  'tuft',
] as const;
export type BiomeSubject = (typeof BIOME_SUBJECTS)[number];

export const FLIERS = ['bird', 'crow', 'bat', 'butterfly'] as const;

export const SCENERY_SPRITES = [
  ...variantNames(BIOME_SUBJECTS, BIOME_INDICES),
  // Wings up, then down. They face right, and the butterfly is pale so that it can be tinted.
  ...variantNames(FLIERS, [0, 1]),
  'nursery',
  'pennant',
  'hay',
  'barrel',
  'scarecrow',
  'lurkingEyes',
] as const;

export type ScenerySprite = (typeof SCENERY_SPRITES)[number];
