import { ABILITIES, type AbilityId } from '../../../content/abilities.ts';
import type { World } from '../state/world.ts';
import { arena, type Setting } from './arena.ts';
import { putBystander } from './bodies.ts';
import { ONE_TICK, order, play } from './play.ts';

/**
 * An arena with this ability learnt and charged. Its caster, in row 0 at (400, 240) or in the pen, and an Elite
 * far off give the army the damage that abilities scale with, but do no fighting of their own.
 */
export function readyToCast(ability: AbilityId, level = 0, setting: Setting = {}): World {
  const world = arena({ mastery: { [ability]: level }, purse: { essence: 1000 }, ...setting });
  const [kind] = ABILITIES[ability].casters;
  if (kind === 'breeder') putBystander(world, kind, 320, 350);
  else if (kind) putBystander(world, kind);
  putBystander(world, 'elite', 760, 420);
  order(world, { type: 'learn', ability });
  play(world, ONE_TICK);
  return world;
}

export const castNow = (world: World, ability: AbilityId): void => order(world, { type: 'cast', ability });
