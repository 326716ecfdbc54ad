import { ticks } from '../../../content/time.ts';
import { OVERTIME_SECONDS, RELENTLESS_SECONDS, type Weather } from '../../../content/waves.ts';
import type { World } from '../state/world.ts';
import { isHorde } from './ground.ts';

/** The wave's own weather, until the enemies run out of patience. */
export const weatherOf = (world: World): Weather | null => {
  if (isHorde(world)) return null;
  return world.run.fightTicks >= ticks(OVERTIME_SECONDS) ? 'stampede' : world.plan.weather;
};

export const isRelentless = (world: World): boolean =>
  world.run.fightTicks >= ticks(RELENTLESS_SECONDS) && !isHorde(world);
