import { THIEF } from '../../../../content/enemies.ts';
import { within } from '../../../../content/geometry.ts';
import { cellAt } from '../../../../content/maps/cells.ts';
import { PICKUP } from '../../../../content/pickups.ts';
import { HOUSE } from '../../../../content/ranch.ts';
import { ticks } from '../../../../content/time.ts';
import { CUE } from '../../../../protocol/events.ts';
import { drop } from '../../effects/drops.ts';
import { cue, cueAt, notify } from '../../effects/events.ts';
import { march, strideOf } from '../../effects/march.ts';
import { earn, spend } from '../../effects/purse.ts';
import { walk } from '../../effects/walk.ts';
import { penOf } from '../../formulas/ground.ts';
import { waveReward } from '../../formulas/pay.ts';
import { routesOut } from '../../formulas/ways.ts';
import { distanceTo, stepToward } from '../../maths/geometry.ts';
import { isClear, leadsAnywhere } from '../../maths/routes.ts';
import { STANCE } from '../../state/bodies.ts';
import { createFound, touching } from '../../state/grid.ts';
import { removeRow } from '../../state/table.ts';
import type { World } from '../../state/world.ts';

const found = createFound();
const GRAB_REACH = 14;

/** The row of the nearest baby that it can run straight to, or -1. One that is far off counts only if it is in the pen. */
function babyInSight(world: World, row: number, sight: number): number {
  const { enemies, pickups, routes } = world;
  const pen = penOf(world);
  let best = -1;
  let least = sight;
  for (let baby = 0; baby < pickups.end; baby++) {
    if (pickups.id[baby] === 0 || pickups.kind[baby] !== PICKUP.baby) continue;
    const away = distanceTo(enemies, row, pickups.x[baby], pickups.y[baby]);
    if (away > THIEF.sight && !within(pen, pickups.x[baby], pickups.y[baby])) continue;
    if (away >= least || !isClear(routes, enemies.x[row], enemies.y[row], pickups.x[baby], pickups.y[baby])) continue;
    best = baby;
    least = away;
  }
  return best;
}

function makeOff(world: World, row: number, loot: number): void {
  const { enemies } = world;
  enemies.loot[row] = loot;
  enemies.hidden[row] = 0;
  enemies.stance[row] = STANCE.fleeing;
  enemies.runTicks[row] = 0;
  cueAt(world, CUE.thiefGrabs, enemies, row, loot);
  notify(world, { type: 'theft', escaped: false });
}

function isAtRanch(world: World, row: number): boolean {
  const { enemies, field } = world;
  return (
    within(penOf(world), enemies.x[row], enemies.y[row]) ||
    field.goals.some(({ x, y }) => distanceTo(enemies, row, x, y) <= HOUSE.radius + world.enemyGrid.radius[row])
  );
}

/** It gives slimes a wide berth, but not for ever: so far from the way, a bend can hold it in one place. */
function skirt(world: World, row: number): void {
  const { enemies } = world;
  const wary =
    enemies.runTicks[row] < ticks(THIEF.skirtSeconds) &&
    touching(world.slimeGrid, enemies.x[row], enemies.y[row], THIEF.sight, found) > 0;
  if (wary) enemies.runTicks[row]++;
  march(world, row, 1, wary ? THIEF.berth * (row % 2 === 0 ? 1 : -1) : 0);
}

function sneak(world: World, row: number): void {
  const { enemies, pickups, run } = world;
  const arrived = isAtRanch(world, row);
  const baby = babyInSight(world, row, arrived ? Number.POSITIVE_INFINITY : THIEF.sight);
  if (baby >= 0) {
    stepToward(enemies, row, pickups.x[baby], pickups.y[baby], strideOf(world, row));
    if (distanceTo(enemies, row, pickups.x[baby], pickups.y[baby]) > GRAB_REACH) return;
    makeOff(world, row, pickups.value[baby]);
    removeRow(pickups, baby);
  } else if (arrived) {
    const tokens = Math.floor(Math.min(run.purse.tokens, waveReward(world, run.wave) * THIEF.lootShare));
    spend(world, 'tokens', tokens);
    makeOff(world, row, tokens);
  } else skirt(world, row);
}

/** One that is walled in, or held up for too long, slips away where it stands, so that the wave can always end. */
function flee(world: World, row: number): void {
  const { enemies } = world;
  const out = routesOut(world, enemies.lane[row]);
  const [x, y] = [enemies.x[row], enemies.y[row]];
  if (enemies.runTicks[row] >= ticks(THIEF.fleeSeconds) || out.left[cellAt(out.cells, x, y)] === 0) {
    cueAt(world, CUE.thiefEscapes, enemies, row, enemies.loot[row]);
    notify(world, { type: 'theft', escaped: true });
    removeRow(enemies, row);
    return;
  }
  enemies.runTicks[row]++;
  if (leadsAnywhere(out, x, y)) walk(out, enemies, row, strideOf(world, row, THIEF.ladenSpeed), 0);
}

export function actThief(world: World, row: number): void {
  if (world.enemies.stance[row] === STANCE.fleeing) flee(world, row);
  else sneak(world, row);
}

/** As it dies. */
export function runDown(world: World, row: number): void {
  const { enemies, run } = world;
  const [x, y] = [enemies.x[row], enemies.y[row]];
  const bounty = Math.floor(waveReward(world, run.wave) * THIEF.bountyShare);
  earn(world, 'tokens', bounty);
  cue(world, CUE.bountyTokens, x, y, 0, 0, bounty);
  if (enemies.stance[row] === STANCE.fleeing) drop(world, PICKUP.baby, x, y, Math.max(1, enemies.loot[row]));
}
