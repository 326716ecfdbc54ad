import { ENEMY_SPECS } from '../../../content/enemies.ts';
import { TRAIT_IDS, type TraitId } from '../../../content/traits.ts';
import { STANCE } from '../state/bodies.ts';
import type { World } from '../state/world.ts';

export const isAloft = ({ enemies }: World, row: number): boolean =>
  enemies.flying[row] > 0 || ENEMY_SPECS[enemies.kind[row]].flies === true;

export const isUnderground = ({ enemies }: World, row: number): boolean => enemies.stance[row] === STANCE.burrowed;

/** Those that it still has. */
export const traitsOf = ({ enemies }: World, row: number): TraitId[] =>
  TRAIT_IDS.filter((trait) => enemies[trait][row] > 0);
