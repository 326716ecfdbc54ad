import { PUFFBALL } from '../../../../content/enemies.ts';
import { CUE } from '../../../../protocol/events.ts';
import { burst } from '../../effects/damage.ts';
import { cue, cueAt } from '../../effects/events.ts';
import { setStance } from '../../effects/march.ts';
import { closeIn, lookAround } from '../../effects/melee.ts';
import { hurtSlime } from '../../effects/wounds.ts';
import { STANCE } from '../../state/bodies.ts';
import { createFound, touching } from '../../state/grid.ts';
import { removeRow } from '../../state/table.ts';
import type { World } from '../../state/world.ts';

const found = createFound();

/** One that goes off by itself is no kill, and leaves nothing. */
function goOff(world: World, row: number): void {
  const { enemies } = world;
  for (let at = touching(world.slimeGrid, enemies.x[row], enemies.y[row], PUFFBALL.radius, found) - 1; at >= 0; at--) {
    hurtSlime(world, found[at], enemies.damage[row]);
  }
  cue(world, CUE.burst, enemies.x[row], enemies.y[row], 0, 0, PUFFBALL.radius);
  cueAt(world, CUE.enemyDies, enemies, row, enemies.size[row]);
  removeRow(enemies, row);
}

export function actPuffball(world: World, row: number): void {
  const { enemies } = world;
  if (enemies.stance[row] === STANCE.windup) {
    if (enemies.stanceTicks[row] === 0) goOff(world, row);
    return;
  }
  lookAround(world, row);
  if (!closeIn(world, row)) return;
  setStance(world, row, STANCE.windup, PUFFBALL.fuseSeconds);
  cueAt(world, CUE.enemyWindsUp, enemies, row);
}

export function pop(world: World, row: number): void {
  const { enemies } = world;
  burst(world, enemies.x[row], enemies.y[row], PUFFBALL.radius, enemies.maxHp[row] * PUFFBALL.popFactor, row);
}
