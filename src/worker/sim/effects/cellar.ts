import { CUE } from '../../../protocol/events.ts';
import { cellarIsOpen } from '../formulas/cellar.ts';
import type { World } from '../state/world.ts';
import { cue } from './events.ts';

/** The door creaks open once, at the first break after a prestige. */
export function findCellar(world: World): void {
  const { profile, field } = world;
  if (profile.cellar.found || !cellarIsOpen(profile)) return;
  profile.cellar.found = true;
  cue(world, CUE.cellar, field.house.x, field.house.y);
}
