// The traits that take an enemy past a squad, in place of its kind's own behaviour.

import { ticks } from '../../../../content/time.ts';
import { BURROWING } from '../../../../content/traits.ts';
import { CUE } from '../../../../protocol/events.ts';
import { cueAt } from '../../effects/events.ts';
import { march, setStance } from '../../effects/march.ts';
import { findPrey, LOOK_TICKS, nearest } from '../../effects/melee.ts';
import { surface } from '../../effects/traits.ts';
import { isTurn } from '../../formulas/time.ts';
import { isUnderground } from '../../formulas/traits.ts';
import { distanceTo } from '../../maths/geometry.ts';
import { STANCE } from '../../state/bodies.ts';
import { createFound, touching } from '../../state/grid.ts';
import { rowOf } from '../../state/table.ts';
import type { World } from '../../state/world.ts';

const found = createFound();
const STOPPED_WITHIN = 30;

const isNearHome = ({ enemies, field }: World, row: number): boolean =>
  field.goals.some(({ x, y }) => distanceTo(enemies, row, x, y) < BURROWING.surfacesWithin);

function burrow(world: World, row: number): void {
  const { enemies } = world;
  if (isUnderground(world, row)) {
    if (enemies.stanceTicks[row] === 0 || isNearHome(world, row)) surface(world, row);
  } else if (
    isTurn(world, row, LOOK_TICKS) &&
    touching(world.slimeGrid, enemies.x[row], enemies.y[row], BURROWING.divesWithin, found) > 0
  ) {
    setStance(world, row, STANCE.burrowed, BURROWING.seconds);
    cueAt(world, CUE.enemyDives, enemies, row, ticks(BURROWING.seconds));
  }
}

/** A swift one turns to fight a Stone slime that stands in its way. */
function isBlocked(world: World, row: number): boolean {
  const { enemies, slimes, breeds } = world;
  if (isTurn(world, row, 2)) enemies.target[row] = findPrey(world, row, STOPPED_WITHIN, nearest);
  const slime = rowOf(slimes, enemies.target[row]);
  return slime >= 0 && breeds[slimes.breed[slime]].potency.stone > 0;
}

/** Says whether a trait had it march on. */
export function slipPast(world: World, row: number): boolean {
  const { enemies } = world;
  if (enemies.burrowing[row] > 0) burrow(world, row);
  else if (enemies.flying[row] === 0 && (enemies.swift[row] === 0 || isBlocked(world, row))) return false;
  enemies.target[row] = 0;
  march(world, row);
  return true;
}
