import { ENEMY } from '../../../../content/enemies.ts';
import { cellAt } from '../../../../content/maps/cells.ts';
import { isOutOfReach } from '../../formulas/army.ts';
import { quantise } from '../../maths/geometry.ts';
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

/** The share of a push that falls on `row`: more on the lighter, but in the narrows all on whichever is behind. */
function shareOf(grid: Grid, row: number, others: Grid, other: number, routes: Routes | null): number {
  const otherMass = massOf(others.radius[other]);
  const byMass = otherMass / (massOf(grid.radius[row]) + otherMass);
  if (!routes || Math.max(grid.radius[row], others.radius[other]) >= IMMOVABLE_RADIUS) return byMass;
  const { x, y } = grid.table;
  const cell = cellAt(routes.cells, x[row], y[row]);
  if (routes.clearance[cell] > NARROWS) return byMass;
  const behind = routes.left[cell] - routes.left[cellAt(routes.cells, x[other], y[other])];
  return (behind || row - other) > 0 ? 1 : 0;
}

/** Moves two overlapping bodies apart. `routes` are given if both follow them. */
function pushApart(grid: Grid, row: number, others: Grid, other: number, routes: Routes | null): void {
  const { x, y } = grid.table;
  const { x: otherX, y: otherY } = others.table;
  const dx = otherX[other] - x[row] || ((row + other) % 2) - 0.5;
  const dy = otherY[other] - y[row];
  const distance = Math.sqrt(dx * dx + dy * dy);
  const push = ((grid.radius[row] + others.radius[other] - distance) / distance) * STIFFNESS;
  const mine = push * shareOf(grid, row, others, other, routes);
  x[row] -= quantise(dx * mine);
  y[row] -= quantise(dy * mine);
  otherX[other] += quantise(dx * (push - mine));
  otherY[other] += quantise(dy * (push - mine));
}

/**
 * Meets each pair of bodies once. Within one grid that means looking only at bodies later in the grid's order.
 * A radius of 0 marks a body that takes no part.
 */
function separate(grid: Grid, others: Grid, routes: Routes | null): void {
  const { x, y } = grid.table;
  const { x: otherX, y: otherY } = others.table;
  const { starts, rows, columns, lines, radius: otherRadius } = others;
  const bodies = grid.starts[grid.starts.length - 1];
  for (let place = 0; place < bodies; place++) {
    const row = grid.rows[place];
    const radius = grid.radius[row];
    if (radius === 0) continue;
    const span = radius + others.maxRadius;
    const down = y[row] - others.top;
    const left = cellAlong(x[row] - others.left - span, columns);
    const right = cellAlong(x[row] - others.left + span, columns);
    const lastLine = cellAlong(down + span, lines);
    const from = grid === others ? place + 1 : 0;
    for (let line = cellAlong(grid === others ? down : down - span, lines); line <= lastLine; line++) {
      const stop = starts[line * columns + right + 1];
      for (let at = Math.max(from, starts[line * columns + left]); at < stop; at++) {
        const other = rows[at];
        const dx = otherX[other] - x[row];
        const dy = otherY[other] - y[row];
        const apart = radius + otherRadius[other];
        if (dx * dx + dy * dy < apart * apart && apart > radius) pushApart(grid, row, others, other, routes);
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
  separate(enemyGrid, slimeGrid, null);
  separate(enemyGrid, enemyGrid, routes.allOpen ? null : routes);
}
