import type { Area } from '../../../content/geometry.ts';
import type { Positions } from '../maths/geometry.ts';
import type { Table } from './table.ts';

const CELL = 32;

/** A uniform grid over one table, sorted by cell, so that a run of cells in a line is one run of `rows`. */
export interface Grid {
  readonly table: Table & Positions;
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly lines: number;
  /** Where each cell's rows begin, with one more entry for the end. */
  readonly starts: Int32Array;
  readonly rows: Int32Array;
  readonly cellOfRow: Int32Array;
  /** Each row's body radius, and the largest of them. */
  readonly radius: Float32Array;
  maxRadius: number;
}

export function createGrid(table: Table & Positions, { left, top, right, bottom }: Area): Grid {
  const columns = Math.ceil((right - left) / CELL);
  const lines = Math.ceil((bottom - top) / CELL);
  const capacity = table.id.length;
  return {
    table,
    left,
    top,
    columns,
    lines,
    starts: new Int32Array(columns * lines + 1),
    rows: new Int32Array(capacity),
    cellOfRow: new Int32Array(capacity),
    radius: new Float32Array(capacity),
    maxRadius: 0,
  };
}

export function cellAlong(position: number, cells: number): number {
  const cell = (position / CELL) | 0;
  return cell < 0 ? 0 : cell >= cells ? cells - 1 : cell;
}

/** A counting sort of the table's living rows. */
export function fillGrid(grid: Grid): void {
  const { table, columns, lines, starts, rows, cellOfRow, radius } = grid;
  const { id, x, y, end } = table;
  let maxRadius = 0;
  starts.fill(0);
  for (let row = 0; row < end; row++) {
    if (id[row] === 0) continue;
    cellOfRow[row] = cellAlong(y[row] - grid.top, lines) * columns + cellAlong(x[row] - grid.left, columns);
    starts[cellOfRow[row]]++;
    if (radius[row] > maxRadius) maxRadius = radius[row];
  }
  for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
  for (let row = end - 1; row >= 0; row--) if (id[row] !== 0) rows[--starts[cellOfRow[row]]] = row;
  grid.maxRadius = maxRadius;
}

/** Room for a query's result. Each caller keeps its own, so that one query can run inside another's loop. */
export const createFound = (): Int32Array => new Int32Array(4096);

/** Fractions cross a call in an object, since as arguments V8 would box each of them. */
const circle = { x: 0, y: 0, reach: 0 };

/** Writes the rows whose bodies touch the circle into `found`, and gives their number. */
export function touching(grid: Grid, x: number, y: number, reach: number, found: Int32Array): number {
  circle.x = x;
  circle.y = y;
  circle.reach = reach;
  return searchCircle(grid, found);
}

function searchCircle(grid: Grid, found: Int32Array): number {
  const { x, y, reach } = circle;
  const { table, columns, lines, starts, rows, radius } = grid;
  if (table.count === 0) return 0;
  const { id, x: xs, y: ys } = table;
  const span = reach + grid.maxRadius;
  const left = cellAlong(x - grid.left - span, columns);
  const right = cellAlong(x - grid.left + span, columns);
  const lastLine = cellAlong(y - grid.top + span, lines);
  let count = 0;
  for (let line = cellAlong(y - grid.top - span, lines); line <= lastLine; line++) {
    const stop = starts[line * columns + right + 1];
    for (let at = starts[line * columns + left]; at < stop; at++) {
      const row = rows[at];
      const dx = xs[row] - x;
      const dy = ys[row] - y;
      const limit = reach + radius[row];
      if (dx * dx + dy * dy <= limit * limit && id[row] !== 0 && count < found.length) found[count++] = row;
    }
  }
  return count;
}
