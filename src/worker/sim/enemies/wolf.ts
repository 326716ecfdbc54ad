import { MELEE, WOLF } from '../../../content/enemies.ts';
import { ticks } from '../../../content/time.ts';
import { STANCE } from '../state/bodies.ts';
import type { World } from '../state/world.ts';
import { setStance } from './march.ts';
import { type Appetite, closeIn, lookAround, strike } from './melee.ts';

const weakest: Appetite = ({ slimes, figures }, slime, distance) =>
  -slimes.health[slime] * figures[slimes.kind[slime]].hp - distance / 1000;

export function actWolf(world: World, row: number): void {
  const { enemies, slimes } = world;
  lookAround(world, row, WOLF.huntRadius, weakest);
  if (!closeIn(world, row) || enemies.attackTicks[row] > 0) return;
  const bitten = strike(world, row, enemies.damage[row], MELEE.seconds);
  if (bitten >= 0) slimes.stunTicks[bitten] = ticks(WOLF.stunSeconds);
  setStance(world, row, STANCE.resting, WOLF.restSeconds);
}
