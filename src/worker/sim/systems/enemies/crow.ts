import { CROW, ENEMY } from '../../../../content/enemies.ts';
import { ticks } from '../../../../content/time.ts';
import { CUE } from '../../../../protocol/events.ts';
import { cueAt } from '../../effects/events.ts';
import { strideOf } from '../../effects/march.ts';
import { brawl, LOOK_TICKS } from '../../effects/melee.ts';
import { rowsOfRole, specOf } from '../../formulas/structures.ts';
import { isTurn } from '../../formulas/time.ts';
import { distanceTo, stepToward } from '../../maths/geometry.ts';
import { rowOf, rowsOf } from '../../state/table.ts';
import type { World } from '../../state/world.ts';

/** Near enough, however it is jostled. */
const PERCH_REACH = 14;

function towerOf(world: World, row: number): number {
  const tower = rowOf(world.structures, world.enemies.target[row]);
  return tower >= 0 && specOf(world, tower).role === 'tower' ? tower : -1;
}

export function isPerched(world: World, row: number): boolean {
  const { enemies, structures } = world;
  const tower = towerOf(world, row);
  return tower >= 0 && distanceTo(structures, tower, enemies.x[row], enemies.y[row]) <= PERCH_REACH;
}

/** The nearest in sight that no other crow has claimed, or -1. */
function freeTower(world: World, row: number): number {
  const { enemies, structures } = world;
  const away = (tower: number) => distanceTo(structures, tower, enemies.x[row], enemies.y[row]);
  const claimed = rowsOf(enemies).flatMap((other) => (enemies.kind[other] === ENEMY.crow ? enemies.target[other] : []));
  const free = rowsOfRole(world, 'tower').filter(
    (tower) => away(tower) <= CROW.sight && !claimed.includes(structures.id[tower]),
  );
  return free.sort((a, b) => away(a) - away(b) || a - b)[0] ?? -1;
}

/** It tires of its perch in the end, so that no wave waits on it for ever. */
export function actCrow(world: World, row: number): void {
  const { enemies, structures } = world;
  const restless = enemies.runTicks[row] >= ticks(CROW.perchSeconds) || world.stats.stampede > 0;
  let tower = towerOf(world, row);
  if (tower < 0 && !restless && isTurn(world, row, LOOK_TICKS)) tower = freeTower(world, row);
  if (tower < 0) brawl(world, row);
  else if (restless) enemies.target[row] = 0;
  else {
    enemies.target[row] = structures.id[tower];
    stepToward(enemies, row, structures.x[tower], structures.y[tower], strideOf(world, row));
    if (!isPerched(world, row)) return;
    structures.readiness[tower] = 0;
    if (enemies.runTicks[row]++ === 0) cueAt(world, CUE.enemyAttacks, enemies, row);
  }
}
