import type { StrainId } from '../../content/strains.ts';
import { cellFrom, cellsOf, columnOf, neighboursOf, rowOf } from '../grid.ts';

export const MATCH_GRID = { columns: 7, rows: 7 };
export const CELLS = cellsOf(MATCH_GRID);

export type Special = 'row' | 'column' | 'bomb' | 'golden';

/** A golden slime and a boulder have no strain, and so match nothing. */
export interface Piece {
  id: number;
  strain: StrainId | null;
  kind: 'plain' | 'boulder' | Special;
}

/** A cell is empty only in the middle of a cascade. */
export type Board = (Piece | null)[];

export const isSpecial = (piece: Piece | null): boolean =>
  !!piece && piece.kind !== 'plain' && piece.kind !== 'boulder';

/** Lines of three or more. */
function runsOf(board: Board, across: number, down: number): number[][] {
  const runs: number[][] = [];
  for (const start of CELLS) {
    const strain = board[start]?.strain;
    if (!strain) continue;
    const alike = (steps: number) =>
      board[cellFrom(MATCH_GRID, start, across * steps, down * steps) ?? -1]?.strain === strain;
    if (alike(-1)) continue;
    const run = [start];
    while (alike(run.length)) run.push(start + run.length * (across + down * MATCH_GRID.columns));
    if (run.length >= 3) runs.push(run);
  }
  return runs;
}

function isInLine(board: Board, cell: number): boolean {
  const strain = board[cell]?.strain;
  const alike = (across: number, down: number) =>
    board[cellFrom(MATCH_GRID, cell, across, down) ?? -1]?.strain === strain;
  const reach = (across: number, down: number) => (alike(across, down) ? (alike(2 * across, 2 * down) ? 2 : 1) : 0);
  return !!strain && (reach(1, 0) + reach(-1, 0) >= 2 || reach(0, 1) + reach(0, -1) >= 2);
}

export interface Match {
  cells: number[];
  /** What it leaves behind. */
  makes: Special | null;
}

/** Lines that cross are one match. */
export function matchesOf(board: Board): Match[] {
  let groups: number[][][] = [];
  for (const run of [...runsOf(board, 1, 0), ...runsOf(board, 0, 1)]) {
    const crossed = groups.filter((runs) => runs.flat().some((cell) => run.includes(cell)));
    groups = [...groups.filter((runs) => !crossed.includes(runs)), [run, ...crossed.flat()]];
  }
  return groups.map((runs) => {
    const longest = Math.max(...runs.map((run) => run.length));
    const line = runs[0][1] - runs[0][0] === 1 ? 'row' : 'column';
    const makes = longest >= 5 ? 'golden' : runs.length > 1 ? 'bomb' : longest === 4 ? line : null;
    return { cells: [...new Set(runs.flat())], makes };
  });
}

export const swapped = (board: Board, from: number, to: number): Board =>
  board.with(from, board[to]).with(to, board[from]);

/** Two specials go off together, and a golden slime with anything but a boulder. */
export function detonates(board: Board, from: number, to: number): boolean {
  const kinds = [board[from]?.kind, board[to]?.kind];
  return (isSpecial(board[from]) && isSpecial(board[to])) || (kinds.includes('golden') && !kinds.includes('boulder'));
}

export const maySwap = (board: Board, from: number, to: number): boolean =>
  CELLS.includes(from) &&
  neighboursOf(MATCH_GRID, from).includes(to) &&
  (detonates(board, from, to) || [from, to].some((cell) => isInLine(swapped(board, from, to), cell)));

const PAIRS = CELLS.flatMap((from) =>
  neighboursOf(MATCH_GRID, from).flatMap((to): [number, number][] => (to > from ? [[from, to]] : [])),
);

export const swapsOf = (board: Board): [number, number][] => PAIRS.filter((pair) => maySwap(board, ...pair));
export const firstSwap = (board: Board): [number, number] | undefined => PAIRS.find((pair) => maySwap(board, ...pair));

/** The cells for which `test` holds, given how far each lies from `centre`. */
export const cellsAbout = (centre: number, test: (across: number, down: number) => boolean): number[] =>
  CELLS.filter((cell) =>
    test(
      Math.abs(columnOf(MATCH_GRID, cell) - columnOf(MATCH_GRID, centre)),
      Math.abs(rowOf(MATCH_GRID, cell) - rowOf(MATCH_GRID, centre)),
    ),
  );
