import { ENEMY } from '../../../../content/enemies.ts';
import { cellAt } from '../../../../content/maps/cells.ts';
import { isOutOfReach } from '../../formulas/army.ts';
import { isRelentless } from '../../formulas/weather.ts';
import { type Positions, quantise } from '../../maths/geometry.ts';
import type { Routes } from '../../maths/routes.ts';
import { STANCE } from '../../state/bodies.ts';
import type { Grid } from '../../state/grid.ts';
import { cellAlong } from '../../state/grid.ts';
import type { World } from '../../state/world.ts';

/** The share of an overlap that is undone each tick. */
const STIFFNESS = 0.5;
/** A body this large is not pushed by smaller ones, however many they are. */
const IMMOVABLE_RADIUS = 30;

const massOf = (radius: number): number => (radius >= IMMOVABLE_RADIUS ? 1e9 : radius * radius);

/** Within this many cells of a wall, a walker looks so little ahead that two could push at one gap for ever. */
const NARROWS = 5;

/** A grid with more bodies than any ranch has is a throng, in which one this many times the mean radius is a giant. */
const THRONG = { bodies: 1000, giant: 1.5 };

/** The largest radius that is not a giant's. A few giants would otherwise widen everybody's search. */
function commonRadius({ starts, rows, radius, maxRadius }: Grid): number {
  const bodies = starts[starts.length - 1];
  if (bodies <= THRONG.bodies) return maxRadius;
  let sum = 0;
  for (let at = 0; at < bodies; at++) sum += radius[rows[at]];
  const limit = (sum / bodies) * THRONG.giant;
  let largest = 0;
  for (let at = 0; at < bodies; at++) {
    const own = radius[rows[at]];
    if (own > largest && own <= limit) largest = own;
  }
  return largest;
}

/** In the narrows all of a push falls on whichever is behind: 1 if that is `row`, else 0. It is -1 in the open. */
function shareInNarrows(routes: Routes, { x, y }: Positions, row: number, other: number): number {
  const cell = cellAt(routes.cells, x[row], y[row]);
  if (routes.clearance[cell] > NARROWS) return -1;
  const behind = routes.left[cell] - routes.left[cellAt(routes.cells, x[other], y[other])];
  return (behind || row - other) > 0 ? 1 : 0;
}

/**
 * Moves each pair of overlapping bodies apart, the lighter the farther. Within one grid a body looks only at those
 * later in the grid's order, and a giant looks all round for those that pass it over. A radius of 0 marks a body that
 * takes no part. `routes` are given if both sides follow them. It is one function as it is half of a Horde's tick.
 */
function separate(grid: Grid, others: Grid, routes: Routes | null): void {
  const { table } = grid;
  const { x, y } = table;
  const { x: otherX, y: otherY } = others.table;
  const { starts, rows, columns, lines, radius: otherRadius } = others;
  const bodies = grid.starts[grid.starts.length - 1];
  const alone = grid === others;
  const common = alone ? commonRadius(grid) : others.maxRadius;
  for (let place = 0; place < bodies; place++) {
    const row = grid.rows[place];
    const radius = grid.radius[row];
    if (radius === 0) continue;
    const giant = alone && radius > common;
    const onward = alone && !giant;
    const span = radius + (giant ? others.maxRadius : common);
    let ownX = x[row];
    let ownY = y[row];
    const down = ownY - others.top;
    const left = cellAlong(ownX - others.left - span, columns);
    const right = cellAlong(ownX - others.left + span, columns);
    const lastLine = cellAlong(down + span, lines);
    const from = onward ? place + 1 : 0;
    for (let line = cellAlong(onward ? down : down - span, lines); line <= lastLine; line++) {
      const stop = starts[line * columns + right + 1];
      for (let at = Math.max(from, starts[line * columns + left]); at < stop; at++) {
        const other = rows[at];
        let dx = otherX[other] - ownX;
        const dy = otherY[other] - ownY;
        const theirs = otherRadius[other];
        const apart = radius + theirs;
        if (dx * dx + dy * dy >= apart * apart || theirs === 0) continue;
        if (theirs > common && !(giant && at > place)) continue;

        dx ||= ((row + other) % 2) - 0.5;
        const distance = Math.sqrt(dx * dx + dy * dy);
        const push = ((apart - distance) / distance) * STIFFNESS;
        const yields = routes !== null && radius < IMMOVABLE_RADIUS && theirs < IMMOVABLE_RADIUS;
        const share = yields ? shareInNarrows(routes, table, row, other) : -1;
        const mine = push * (share >= 0 ? share : massOf(theirs) / (massOf(radius) + massOf(theirs)));
        x[row] = ownX - quantise(dx * mine);
        y[row] = ownY - quantise(dy * mine);
        ownX = x[row];
        ownY = y[row];
        otherX[other] += quantise(dx * (push - mine));
        otherY[other] += quantise(dy * (push - mine));
      }
    }
  }
}

/** Bodies that are gone or out of reach, and a thief, which no wall of slimes stops, lose their radius for the rest of the tick. */
function excuse(world: World): void {
  const { slimes, enemies, slimeGrid, enemyGrid } = world;
  for (let row = 0; row < slimes.end; row++) {
    if (isOutOfReach(world, row)) slimeGrid.radius[row] = 0;
  }
  for (let at = enemyGrid.starts[enemyGrid.starts.length - 1] - 1; at >= 0; at--) {
    const row = enemyGrid.rows[at];
    const slips = enemies.kind[row] === ENEMY.thief || enemies.stance[row] === STANCE.leaping;
    if (enemies.id[row] === 0 || slips) enemyGrid.radius[row] = 0;
  }
}

export function separateBodies(world: World): void {
  const { slimeGrid, enemyGrid, routes } = world;
  excuse(world);
  separate(slimeGrid, slimeGrid, null);
  if (!isRelentless(world)) separate(enemyGrid, slimeGrid, null);
  separate(enemyGrid, enemyGrid, routes.allOpen ? null : routes);
}
