// No slime walks or is jostled onto ground that a boss has marked.

import { lengthOf } from '../../../../content/geometry.ts';
import { isOutOfReach } from '../../formulas/army.ts';
import { threatens } from '../../formulas/danger.ts';
import { MAX_ROWS } from '../../state/table.ts';
import type { World } from '../../state/world.ts';

/** It stops this far short, so that it is seen to be clear. */
const MARGIN = 10;

/** Where each slime stood as this tick began. It is read within the tick, and so is no part of the state. */
const before = { rows: 0, id: new Int32Array(MAX_ROWS), x: new Float32Array(MAX_ROWS), y: new Float32Array(MAX_ROWS) };

export function notePlaces({ slimes, hazards }: World): void {
  before.rows = hazards.count > 0 ? slimes.end : 0;
  for (let row = 0; row < before.rows; row++) {
    const leaps = slimes.leapTicks[row] > 0;
    before.id[row] = slimes.dashTicks[row] === 0 ? slimes.id[row] : 0;
    before.x[row] = leaps ? slimes.goalX[row] : slimes.x[row];
    before.y[row] = leaps ? slimes.goalY[row] : slimes.y[row];
  }
}

function strays(world: World, row: number): boolean {
  const x = world.slimes.x[row];
  const y = world.slimes.y[row];
  const moved = lengthOf(x - before.x[row], y - before.y[row]);
  if (moved === 0) return false;
  const aheadX = x + ((x - before.x[row]) / moved) * MARGIN;
  const aheadY = y + ((y - before.y[row]) / moved) * MARGIN;
  for (let hazard = 0; hazard < world.hazards.end; hazard++) {
    if (threatens(world, hazard, before.x[row], before.y[row])) continue;
    if (threatens(world, hazard, x, y) || threatens(world, hazard, aheadX, aheadY)) return true;
  }
  return false;
}

export function keepClear(world: World): void {
  const { slimes } = world;
  for (let row = 0; row < before.rows; row++) {
    if (before.id[row] === 0 || before.id[row] !== slimes.id[row] || isOutOfReach(world, row)) continue;
    if (!strays(world, row)) continue;
    slimes.x[row] = before.x[row];
    slimes.y[row] = before.y[row];
  }
}
