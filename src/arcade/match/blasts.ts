import type { StrainId } from '../../content/strains.ts';
import { neighboursOf } from '../grid.ts';
import { type Board, CELLS, cellsAbout, MATCH_GRID } from './board.ts';

const ofStrain = (board: Board, strain: StrainId | null | undefined): number[] =>
  CELLS.filter((cell) => strain && board[cell]?.strain === strain);

/** A golden slime that is caught in a blast takes the `fallback` strain. */
function reachOf(board: Board, cell: number, fallback: StrainId | null): number[] {
  const kind = board[cell]?.kind;
  if (kind === 'row') return cellsAbout(cell, (_, down) => down === 0);
  if (kind === 'column') return cellsAbout(cell, (across) => across === 0);
  if (kind === 'bomb') return cellsAbout(cell, (across, down) => across + down <= 2);
  return kind === 'golden' ? ofStrain(board, fallback) : [];
}

/** What a swap of specials clears, before the specials among those cells go off in their turn. */
export function reachOfPair(board: Board, from: number, to: number): number[] {
  const pair = [board[from], board[to]];
  const count = (kind: string) => pair.filter((piece) => piece?.kind === kind).length;
  if (count('golden') === 2) return CELLS;
  if (count('golden') === 1) return [from, to, ...ofStrain(board, pair[0]?.strain ?? pair[1]?.strain)];
  if (count('bomb') === 2) return cellsAbout(to, (across, down) => across + down <= 4);
  return cellsAbout(to, (across, down) => Math.min(across, down) <= count('bomb'));
}

/** Those cells, all that their specials reach, and the boulders beside any of them. */
export function spread(board: Board, cells: number[], fallback: StrainId | null): number[] {
  const cleared = new Set(cells);
  for (const cell of cleared) for (const other of reachOf(board, cell, fallback)) cleared.add(other);
  const beside = [...cleared].flatMap((cell) => neighboursOf(MATCH_GRID, cell));
  return [...new Set([...cleared, ...beside.filter((cell) => board[cell]?.kind === 'boulder')])];
}
