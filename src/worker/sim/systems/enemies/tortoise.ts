import { TORTOISE } from '../../../../content/enemies.ts';
import { TICKS_PER_SECOND, ticks } from '../../../../content/time.ts';
import { CUE } from '../../../../protocol/events.ts';
import { cue, cueAt } from '../../effects/events.ts';
import { isOutOfTheTrees, march, setStance } from '../../effects/march.ts';
import { lookAround } from '../../effects/melee.ts';
import { launch } from '../../effects/shots.ts';
import { SHOT_KIND, STANCE } from '../../state/bodies.ts';
import { rowOf } from '../../state/table.ts';
import type { World } from '../../state/world.ts';

function fireSpread(world: World, row: number): void {
  const { enemies } = world;
  const [x, y, toX, toY] = [enemies.x[row], enemies.y[row], enemies.aimX[row], enemies.aimY[row]];
  const step = TORTOISE.shotSpeed / TICKS_PER_SECOND;
  for (let burr = 0; burr < TORTOISE.burrs; burr++) {
    const aside = (burr - (TORTOISE.burrs - 1) / 2) * TORTOISE.fan;
    launch(world, SHOT_KIND.spore, x, y, toX - (toY - y) * aside, toY + (toX - x) * aside, step, enemies.damage[row]);
  }
  enemies.stance[row] = STANCE.walking;
  enemies.specialTicks[row] = ticks(TORTOISE.seconds - TORTOISE.windupSeconds);
  cue(world, CUE.enemyAttacks, x, y, enemies.id[row], enemies.kind[row], 0, toX, toY);
}

export function actTortoise(world: World, row: number): void {
  const { enemies, slimes } = world;
  if (enemies.stance[row] === STANCE.windup) {
    if (enemies.stanceTicks[row] === 0) fireSpread(world, row);
    return;
  }
  if (isOutOfTheTrees(world, row)) lookAround(world, row, TORTOISE.range);
  const slime = rowOf(slimes, enemies.target[row]);
  if (slime < 0) march(world, row);
  else if (enemies.specialTicks[row] === 0) {
    enemies.aimX[row] = slimes.x[slime];
    enemies.aimY[row] = slimes.y[slime];
    setStance(world, row, STANCE.windup, TORTOISE.windupSeconds);
    cueAt(world, CUE.enemyWindsUp, enemies, row);
  }
}
