import { FULL_TILT, type HeroPower } from '../../../content/hero.ts';
import { freeHero } from '../effects/hero.ts';
import { refresh } from '../effects/settle.ts';
import type { Hero } from '../state/hero.ts';
import type { World } from '../state/world.ts';
import { type Happening, order, play } from './play.ts';

/** A hero that stands where it is put for the next ten seconds. */
export function putHero(world: World, x = 400, y = 240, ...powers: HeroPower[]): Hero {
  freeHero(world, { x, y });
  refresh(world);
  return Object.assign(world.run.hero as Hero, { powers });
}

/** Holds a direction for so long. With (0, 0) it lets go. */
export function runAlong(world: World, x: number, y: number, seconds: number): Happening[] {
  order(world, { type: 'steer', ...((x || y) && { along: { x: x * FULL_TILT, y: y * FULL_TILT } }) });
  return play(world, seconds);
}
