import { FIELD, FOREST_Y, PENS } from '../../../content/field.ts';
import { SLIME } from '../../../content/slimes.ts';
import { ROAMING } from '../army/roster.ts';
import { keepWithin, quantise } from '../geometry.ts';
import { cellAlong, type Grid } from '../grid.ts';
import type { World } from '../state/world.ts';

/** Bodies may overlap to this share of their radii, which looks snug rather than stacked. */
const SNUG = 0.98;
/** The share of an overlap that is undone each tick. */
const STIFFNESS = 0.5;
/** A body this large is not pushed by smaller ones, however many they are. */
const IMMOVABLE_RADIUS = 30;
const PROWLING = { left: 10, top: FOREST_Y - 20, right: FIELD.width - 10, bottom: FIELD.height - 10 };

/** Pushes the bodies of `grid` and of `others` apart, each pair once, the lighter one further. */
function separate(grid: Grid, others: Grid, grounded: (row: number) => boolean): void {
  const { x, y, id, end } = grid.table;
  const { x: otherX, y: otherY, id: otherId } = others.table;
  const { starts, rows, columns, lines } = others;
  const own = grid === others;
  if (others.table.count === 0) return;
  for (let row = 0; row < end; row++) {
    const radius = grid.radius[row];
    if (id[row] === 0 || !grounded(row)) continue;
    const span = (radius + others.maxRadius) * SNUG;
    const left = cellAlong(x[row] - span, columns);
    const right = cellAlong(x[row] + span, columns);
    const lastLine = cellAlong(y[row] + span, lines);
    for (let line = cellAlong(y[row] - span, lines); line <= lastLine; line++) {
      const stop = starts[line * columns + right + 1];
      for (let at = starts[line * columns + left]; at < stop; at++) {
        const other = rows[at];
        if (own && other <= row) continue;
        const otherRadius = others.radius[other];
        const apart = (radius + otherRadius) * SNUG;
        let dx = otherX[other] - x[row];
        const dy = otherY[other] - y[row];
        if (dx * dx + dy * dy >= apart * apart || otherId[other] === 0 || (own && !grounded(other))) continue;
        if (dx === 0) dx = (row + other) % 2 === 0 ? 0.5 : -0.5;
        const distance = Math.sqrt(dx * dx + dy * dy);
        const push = ((apart - distance) / distance) * STIFFNESS;
        const mass = radius >= IMMOVABLE_RADIUS ? 1e9 : radius * radius;
        const otherMass = otherRadius >= IMMOVABLE_RADIUS ? 1e9 : otherRadius * otherRadius;
        const mine = (push * otherMass) / (mass + otherMass);
        x[row] -= quantise(dx * mine);
        y[row] -= quantise(dy * mine);
        otherX[other] += quantise(dx * (push - mine));
        otherY[other] += quantise(dy * (push - mine));
      }
    }
  }
}

export function separateBodies(world: World): void {
  const { slimes, enemies, slimeGrid, enemyGrid, run } = world;
  const onTheGround = (row: number) => slimes.leapTicks[row] === 0 && slimes.dashTicks[row] === 0;
  separate(slimeGrid, slimeGrid, onTheGround);
  separate(slimeGrid, enemyGrid, onTheGround);
  separate(enemyGrid, enemyGrid, (row) => enemies.pushTicks[row] === 0);
  const pen = PENS[run.penLevel].area;
  for (let row = 0; row < slimes.end; row++) {
    if (slimes.id[row] !== 0)
      keepWithin(slimes, row, slimes.kind[row] === SLIME.breeder ? pen : ROAMING, run.fieldScale);
  }
  for (let row = 0; row < enemies.end; row++)
    if (enemies.id[row] !== 0) keepWithin(enemies, row, PROWLING, run.fieldScale);
}
