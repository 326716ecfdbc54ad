/** Cells are numbered in reading order. */
export interface Grid {
  columns: number;
  rows: number;
}

export const columnOf = ({ columns }: Grid, cell: number): number => cell % columns;
export const rowOf = ({ columns }: Grid, cell: number): number => Math.floor(cell / columns);
export const cellsOf = ({ columns, rows }: Grid): number[] => Array.from({ length: columns * rows }, (_, at) => at);

/** The cell that lies so far from another, unless that is off the grid. */
export function cellFrom(grid: Grid, cell: number, across: number, down: number): number | undefined {
  const column = columnOf(grid, cell) + across;
  const row = rowOf(grid, cell) + down;
  return column >= 0 && column < grid.columns && row >= 0 && row < grid.rows ? row * grid.columns + column : undefined;
}

// biome-ignore format: across and down
const SIDES = [[1, 0], [0, 1], [-1, 0], [0, -1]];

export const neighboursOf = (grid: Grid, cell: number): number[] =>
  SIDES.flatMap(([across, down]) => cellFrom(grid, cell, across, down) ?? []);
