// The kinds that have both sprites and an icon.
import { type BossKind, ENEMIES, ENEMY_KINDS, type EnemyKind } from './enemies.ts';

export const WILD_SLIME_KINDS = ['baby', 'goldenBaby', 'goldenSlime'] as const;
export const DROP_SPRITE_KINDS = ['essence', 'crown', 'heart'] as const;
/** Bosses have fewer frames, and the decoy wears a boss's. */
export type FoeKind = Exclude<EnemyKind, BossKind | 'decoy'>;
export const FOE_SPRITE_KINDS = ENEMY_KINDS.filter((kind): kind is FoeKind => !ENEMIES[kind].boss && kind !== 'decoy');
export const STRUCTURE_SPRITE_KINDS = ['toy', 'barrier', 'flowerBed', 'fountain', 'warBanner'] as const;
export const HAT_IDS = [
  'party',
  'top',
  'wizard',
  'pirate',
  'chef',
  'viking',
  'halo',
  'crown',
  'propeller',
  'mushroom',
  'bow',
  'bobble',
  'sprout',
  'bunny',
  'candle',
  'fez',
  'scholar',
  'cauldron',
  'owl',
  'hardHat',
  'jester',
  'eggshell',
  'explorer',
] as const;
export type HatId = (typeof HAT_IDS)[number];

export const TOWER_SPRITE_KINDS = ['arrowTower', 'cannonTower', 'frostTower', 'galeTower', 'ballistaTower'] as const;
export const OUTPOST_SPRITE_KINDS = ['mill', 'pond', 'patch'] as const;
export const OBSTACLE_SPRITE_KINDS = ['log', 'boulder', 'chest', 'cage', 'winch'] as const;
export const BANNER_INDICES = [0, 1, 2, 3, 4] as const;
