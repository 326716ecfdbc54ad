import type { EnemyKind } from '../../content/enemies.ts';
import type { StrainId } from '../../content/strains.ts';
import { type ArcadeGame, chance, newGame, ofStage, pick, shuffle } from '../game.ts';
import { reachOfPair, spread } from './blasts.ts';
import {
  type Board,
  CELLS,
  detonates,
  firstSwap,
  MATCH_GRID,
  matchesOf,
  maySwap,
  type Piece,
  swapped,
} from './board.ts';

export const MATCH_STRAINS: StrainId[] = ['ember', 'rime', 'acid', 'volt', 'moon', 'gale'];
// biome-ignore format: one to a stage
const FOES: EnemyKind[] = [
  'spider', 'wolf', 'boar', 'slimeKing', 'moth', 'spitter', 'golem', 'broodMother', 'thief', 'stalker', 'frostKing', 'shadowKing', 'oozeRegent',
];
/** Those over the `most` are paid as points, so that a good start never buys minutes without danger. */
export const MOVES = { atFirst: 14, perFoe: 8, most: 15, sparePoints: 150 };
/** How many times over a slime of the foe's weakness hits. */
export const WEAKNESS = 3;
const STAGE_POINTS = 200;
const SHUFFLES = 30;

export interface MatchGame extends ArcadeGame {
  board: Board;
  moves: number;
  foeHp: number;
  weakness: StrainId;
  nextId: number;
}

/** One picture of a move as it unfolds. `chain` counts the pops of a cascade from 1. */
export type MatchBeat = { game: MatchGame } & (
  | { type: 'swap' | 'fall' | 'shuffle' }
  | { type: 'stage'; spareMoves: number }
  | { type: 'pop'; popped: { cell: number; piece: Piece }[]; made: number[]; chain: number; points: number }
);

export const foeOf = (stage: number): EnemyKind => ofStage(FOES, stage);
export const foeHpOf = (stage: number): number => 30 + 20 * stage;
const strainsOf = (stage: number): StrainId[] => MATCH_STRAINS.slice(0, stage < 8 ? 5 : 6);
const boulderChance = (stage: number): number => Math.min(0.1, 0.02 * (stage - 2));

function newPiece(game: MatchGame): Piece {
  const id = game.nextId++;
  if (chance(game.stream, boulderChance(game.stage))) return { id, strain: null, kind: 'boulder' };
  return { id, strain: pick(game.stream, strainsOf(game.stage)), kind: 'plain' };
}

const isPlayable = (board: Board): boolean => matchesOf(board).length === 0 && firstSwap(board) !== undefined;

function deal(game: MatchGame): void {
  do {
    game.board = CELLS.map(() => newPiece(game));
    for (let lines = matchesOf(game.board); lines.length > 0; lines = matchesOf(game.board))
      for (const { cells } of lines) game.board[cells[1]] = newPiece(game);
  } while (!isPlayable(game.board));
}

/** The same pieces if they can be made to serve, and otherwise new ones. */
export function reshuffle(game: MatchGame): void {
  for (let tries = 0; tries < SHUFFLES; tries++) {
    shuffle(game.stream, game.board);
    for (const { cells } of matchesOf(game.board)) game.board = swapped(game.board, cells[1], pick(game.stream, CELLS));
    if (isPlayable(game.board)) return;
  }
  deal(game);
}

export function newMatch(seed: number): MatchGame {
  const game = { ...newGame(seed), board: [], moves: MOVES.atFirst, foeHp: foeHpOf(1), nextId: 0 };
  const match: MatchGame = { ...game, weakness: pick(game.stream, strainsOf(1)) };
  deal(match);
  return match;
}

const copyOf = (game: MatchGame): MatchGame => ({ ...game, board: [...game.board] });

export const damageOf = (game: MatchGame, cells: number[]): number =>
  cells.reduce((sum, cell) => sum + (game.board[cell]?.strain === game.weakness ? WEAKNESS : 1), 0);

/** A special is born where the player's hand was, if that is in its match. */
function pop(game: MatchGame, cells: number[], hand: number[], chain: number): MatchBeat {
  const { board } = game;
  const matches = matchesOf(board);
  const all = [...cells, ...matches.flatMap((match) => match.cells)];
  const cleared = spread(board, all, cells.length > 0 ? null : game.weakness);
  const popped = cleared.flatMap((cell) => (board[cell] ? [{ cell, piece: board[cell] }] : []));
  const damage = damageOf(game, cleared);
  const points = 10 * damage + 20 * (chain - 1);
  game.foeHp = Math.max(0, game.foeHp - damage);
  game.score += points;
  game.board = board.map((piece, cell) => (cleared.includes(cell) ? null : piece));
  const made = matches.flatMap(({ cells, makes }) => {
    if (!makes) return [];
    const cell = hand.find((each) => cells.includes(each)) ?? cells[1];
    const strain = makes === 'golden' ? null : (board[cell]?.strain ?? null);
    game.board[cell] = { id: game.nextId++, strain, kind: makes };
    return [cell];
  });
  return { type: 'pop', game: copyOf(game), popped, made, chain, points };
}

function fall(game: MatchGame): void {
  const { columns } = MATCH_GRID;
  for (let column = 0; column < columns; column++) {
    const cells = CELLS.filter((cell) => cell % columns === column);
    const left = cells.flatMap((cell) => game.board[cell] ?? []);
    for (const cell of cells.toReversed()) game.board[cell] = left.pop() ?? newPiece(game);
  }
}

/** One that can be lined up, if there is any: a strain may be new to the stage, or a golden slime may have taken it all. */
function nextWeakness({ stream, stage, board, weakness }: MatchGame): StrainId {
  const others = strainsOf(stage).filter((strain) => strain !== weakness);
  const plentiful = others.filter((strain) => board.filter((piece) => piece?.strain === strain).length >= 3);
  return pick(stream, plentiful.length > 0 ? plentiful : others);
}

function nextFoe(game: MatchGame): MatchBeat {
  const spareMoves = Math.max(0, game.moves + MOVES.perFoe - MOVES.most);
  game.score += STAGE_POINTS * game.stage++ + spareMoves * MOVES.sparePoints;
  game.moves += MOVES.perFoe - spareMoves;
  game.foeHp = foeHpOf(game.stage);
  game.weakness = nextWeakness(game);
  return { type: 'stage', game: copyOf(game), spareMoves };
}

/** Plays a move to its end. One that would do nothing gives no beats, and costs nothing. */
export function swap(game: MatchGame, from: number, to: number): MatchBeat[] {
  if (game.over || !maySwap(game.board, from, to)) return [];
  const beats: MatchBeat[] = [];
  const show = (type: 'swap' | 'fall' | 'shuffle') => beats.push({ type, game: copyOf(game) });
  game.moves--;
  game.board = swapped(game.board, from, to);
  show('swap');
  const blast = detonates(game.board, from, to) ? reachOfPair(game.board, from, to) : [];
  for (let chain = 1; chain === 1 || matchesOf(game.board).length > 0; chain++) {
    beats.push(chain === 1 ? pop(game, blast, [to, from], chain) : pop(game, [], [], chain));
    fall(game);
    show('fall');
  }
  if (game.foeHp === 0) beats.push(nextFoe(game));
  game.over = game.moves === 0;
  if (!firstSwap(game.board)) {
    reshuffle(game);
    show('shuffle');
  }
  return beats;
}
