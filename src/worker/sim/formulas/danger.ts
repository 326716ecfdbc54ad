import { HAZARD, HAZARD_SPECS } from '../../../content/bosses.ts';
import { distanceToSegment, lengthOf } from '../../../content/geometry.ts';
import { ticks } from '../../../content/time.ts';
import { distanceTo } from '../maths/geometry.ts';
import { rowsOf } from '../state/table.ts';
import type { World } from '../state/world.ts';
import { isOutOfReach } from './army.ts';

/** Whether a beam that is `swept` of the way through its sweep passes over the point. */
function beamCovers({ hazards }: World, row: number, x: number, y: number, swept: number): boolean {
  const endX = hazards.fromX[row] + (hazards.toX[row] - hazards.fromX[row]) * swept - hazards.x[row];
  const endY = hazards.fromY[row] + (hazards.toY[row] - hazards.fromY[row]) * swept - hazards.y[row];
  return distanceToSegment(x - hazards.x[row], y - hazards.y[row], endX, endY) <= HAZARD_SPECS[HAZARD.beam].radius;
}

const sweptOf = ({ hazards }: World, row: number): number =>
  1 - hazards.liveTicks[row] / ticks(HAZARD_SPECS[HAZARD.beam].liveSeconds);

/** Exactly the shape that the telegraph draws. */
export function hazardCovers(world: World, row: number, x: number, y: number): boolean {
  const { hazards } = world;
  const kind = hazards.kind[row];
  if (kind === HAZARD.beam) return beamCovers(world, row, x, y, sweptOf(world, row));
  const { radius, strip, hole = 0 } = HAZARD_SPECS[kind];
  const dx = x - hazards.x[row];
  const dy = y - hazards.y[row];
  if (strip)
    return distanceToSegment(dx, dy, hazards.toX[row] - hazards.x[row], hazards.toY[row] - hazards.y[row]) <= radius;
  const out = lengthOf(dx, dy * 2) / radius;
  return out <= 1 && out >= hole;
}

/** Whether the point is in the fan that a beam has still to sweep. */
function beamWillCover(world: World, row: number, x: number, y: number): boolean {
  const { hazards } = world;
  const swept = sweptOf(world, row);
  if (beamCovers(world, row, x, y, swept) || beamCovers(world, row, x, y, 1)) return true;
  const acrossX = (hazards.toX[row] - hazards.fromX[row]) * (1 - swept);
  const acrossY = (hazards.toY[row] - hazards.fromY[row]) * (1 - swept);
  const endX = hazards.toX[row] - acrossX;
  const endY = hazards.toY[row] - acrossY;
  if (distanceToSegment(x - endX, y - endY, acrossX, acrossY) <= HAZARD_SPECS[HAZARD.beam].radius) return true;
  // Inside a triangle, a point is on the same side of all three edges.
  const first = (endX - hazards.x[row]) * (y - endY) - (endY - hazards.y[row]) * (x - endX);
  const far = acrossX * (y - endY) - acrossY * (x - endX);
  const last =
    (hazards.x[row] - hazards.toX[row]) * (y - hazards.y[row]) -
    (hazards.y[row] - hazards.toY[row]) * (x - hazards.x[row]);
  return first * far > 0 && far * last > 0;
}

/** Whether this hazard has yet to hurt a slime that stays at the point. */
export function threatens(world: World, row: number, x: number, y: number): boolean {
  const { hazards } = world;
  const kind = hazards.kind[row];
  const over = hazards.warnTicks[row] === 0 && kind === HAZARD.iceWall;
  if (hazards.id[row] === 0 || HAZARD_SPECS[kind].friendly || over) return false;
  return kind === HAZARD.beam ? beamWillCover(world, row, x, y) : hazardCovers(world, row, x, y);
}

/** For how many ticks a slime at this point would be in danger from a boss; 0 if it is safe. */
export function dangerTicksAt(world: World, x: number, y: number): number {
  const { hazards } = world;
  let longest = 0;
  for (let row = 0; row < hazards.end; row++) {
    if (!threatens(world, row, x, y)) continue;
    const lingers = hazards.kind[row] === HAZARD.iceWall ? 0 : hazards.liveTicks[row];
    longest = Math.max(longest, hazards.warnTicks[row] + lingers + 1);
  }
  return longest;
}

export function isBehindIce({ hazards }: World, x: number, y: number): boolean {
  for (let row = 0; row < hazards.end; row++) {
    if (hazards.id[row] === 0 || hazards.kind[row] !== HAZARD.iceWall || hazards.warnTicks[row] > 0) continue;
    if (distanceTo(hazards, row, x, y) <= HAZARD_SPECS[HAZARD.iceWall].radius) return true;
  }
  return false;
}

/** The slimes that stand where a blow is about to fall, or still lingers. */
export function threatenedRows(world: World): number[] {
  const { slimes } = world;
  if (world.hazards.count === 0) return [];
  return rowsOf(slimes).filter(
    (row) => !isOutOfReach(world, row) && dangerTicksAt(world, slimes.x[row], slimes.y[row]) > 0,
  );
}
