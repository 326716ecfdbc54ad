import { GOLEM } from '../../../content/enemies.ts';
import { CUE } from '../../../protocol/events.ts';
import { cueAt } from '../cues.ts';
import { STANCE } from '../state/bodies.ts';
import { rowOf } from '../state/table.ts';
import type { World } from '../state/world.ts';
import { setStance } from './march.ts';
import { closeIn, lookAround, strike } from './melee.ts';

/** A victim that has shuffled this far during the wind-up is still hit; one that was dragged away is not. */
const LONG_ARM = 14;

export function actGolem(world: World, row: number): void {
  const { enemies, slimes } = world;
  if (enemies.stance[row] !== STANCE.windup) {
    lookAround(world, row);
    if (!closeIn(world, row) || enemies.attackTicks[row] > 0) return;
    setStance(world, row, STANCE.windup, GOLEM.windupSeconds);
    cueAt(world, CUE.enemyWindsUp, enemies, row);
  } else if (enemies.stanceTicks[row] === 0) {
    enemies.stance[row] = STANCE.walking;
    if (!closeIn(world, row, LONG_ARM)) return;
    const slime = rowOf(slimes, enemies.target[row]);
    const crush = slime < 0 ? 0 : GOLEM.healthShare * world.figures[slimes.kind[slime]].hp;
    strike(world, row, enemies.damage[row] + crush, GOLEM.seconds - GOLEM.windupSeconds);
  }
}
