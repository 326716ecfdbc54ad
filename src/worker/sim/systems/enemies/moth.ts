import { ENEMY_SPECS, MOTH } from '../../../../content/enemies.ts';
import { ticks } from '../../../../content/time.ts';
import { CUE } from '../../../../protocol/events.ts';
import { cueAt } from '../../effects/events.ts';
import { isOutOfTheTrees, march } from '../../effects/march.ts';
import { findPrey, nearest } from '../../effects/melee.ts';
import { createFound, touching } from '../../state/grid.ts';
import type { World } from '../../state/world.ts';

const found = createFound();

/** Heals the others, and hangs back from the slimes for as long as it has somebody to heal. */
export function actMoth(world: World, row: number): void {
  const { enemies } = world;
  if (enemies.specialTicks[row] === 0) {
    let patients = 0;
    let healed = false;
    for (let at = touching(world.enemyGrid, enemies.x[row], enemies.y[row], MOTH.radius, found) - 1; at >= 0; at--) {
      const other = found[at];
      const { behaviour, boss } = ENEMY_SPECS[enemies.kind[other]];
      // A late moth has the HP to keep a boss whole for ever.
      if (enemies.hp[other] <= 0 || behaviour === 'mend' || boss) continue;
      patients++;
      const hp = Math.min(enemies.maxHp[other] - enemies.hp[other], enemies.maxHp[row] * MOTH.healShare);
      if (hp <= 0) continue;
      enemies.hp[other] += hp;
      healed = true;
      cueAt(world, CUE.enemyHealed, enemies, other, hp);
    }
    if (healed) cueAt(world, CUE.mothHeals, enemies, row, MOTH.radius);
    enemies.specialTicks[row] = ticks(MOTH.seconds);
    enemies.target[row] = patients > 0 && world.stats.stampede === 0 ? findPrey(world, row, MOTH.standOff, nearest) : 0;
  }
  if (enemies.target[row] === 0 || !isOutOfTheTrees(world, row)) march(world, row);
}
