import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CELLS, MATCH_GRID, matchesOf, swapsOf } from './board.ts';
import { foeHpOf, MOVES, newMatch, reshuffle, swap, WEAKNESS } from './rules.ts';

const { columns, rows } = MATCH_GRID;
const KINDS = { e: 'plain', '-': 'row', '|': 'column', b: 'bomb', G: 'golden', '#': 'boulder' };

/** Ember pieces in the top left, on a ground of four other strains that has no move in it. */
function laid(...lines) {
  const game = Object.assign(newMatch(1), { foeHp: 1000, weakness: 'gale', nextId: 100 });
  game.board = CELLS.map((id) => {
    const [column, row] = [id % columns, Math.floor(id / columns)];
    const kind = KINDS[lines[row]?.[column]];
    if (!kind) return { id, kind: 'plain', strain: ['rime', 'acid', 'volt', 'moon'][(column + 2 * row) % 4] };
    return { id, kind, strain: ['golden', 'boulder'].includes(kind) ? null : 'ember' };
  });
  return game;
}
const firstPop = (game, from, to) => swap(game, from, to)[1];
const made = ({ game, made }) => made.map((cell) => [cell, game.board[cell].kind]);

describe('match-three', () => {
  it('refuses, for nothing, a swap that makes no line or is not between neighbours', () => {
    const game = laid('ee..e');
    const before = structuredClone(game);
    for (const [from, to] of [
      [0, 7],
      [4, 2],
      [6, 7],
      [-1, 0],
    ])
      expect(swap(game, from, to)).toEqual([]);
    expect(game).toEqual(before);
  });

  it('pops a line for a move, and hits harder with the foe’s weakness', () => {
    const game = laid('ee.e');
    expect(firstPop(game, 3, 2).game).toMatchObject({ foeHp: 997, moves: MOVES.atFirst - 1 });
    expect(firstPop(Object.assign(laid('ee.e'), { weakness: 'ember' }), 3, 2).game.foeHp).toBe(1000 - 3 * WEAKNESS);
  });

  it('leaves a special where the hand was, for four, five and a corner', () => {
    expect(made(firstPop(laid('ee.e', '..e'), 9, 2))).toEqual([[2, 'row']]);
    expect(made(firstPop(laid('e', 'e', '.e', 'e'), 15, 14))).toEqual([[14, 'column']]);
    expect(made(firstPop(laid('ee.ee', '..e'), 9, 2))).toEqual([[2, 'golden']]);
    expect(made(firstPop(laid('ee.e', '..e', '..e'), 3, 2))).toEqual([[2, 'bomb']]);
  });

  it('sets off specials in a match, by each other, and in pairs', () => {
    const popped = (game, from, to) => firstPop(game, from, to).popped.length;
    expect(popped(laid('-e.e'), 3, 2)).toBe(columns);
    expect(popped(laid('-e.e..|'), 3, 2)).toBe(columns + rows - 1);
    expect(popped(laid('Ge..e', '', '...e'), 0, 1)).toBe(4);
    expect(popped(laid('GG'), 0, 1)).toBe(CELLS.length);
  });

  it('breaks a boulder beside a match', () => {
    expect(firstPop(laid('ee.e', '#...#'), 3, 2).popped.map(({ cell }) => cell)).toEqual([0, 1, 2, 7]);
  });

  it('cascades when what falls makes a line', () => {
    const game = laid('', '', '', 'e', '', '', '.ee');
    for (const cell of [28, 35, 42]) game.board[cell].strain = 'gale';
    [game.board[28], game.board[29]] = [game.board[29], game.board[28]];
    const pops = swap(game, 29, 28).filter(({ type }) => type === 'pop');
    expect(pops[1].popped.map(({ cell }) => cell)).toEqual(expect.arrayContaining([42, 43, 44]));
  });

  it('pays moves for a foe, even on the last move, and ends without them', () => {
    const [won, lost] = [1, 1000].map((foeHp) => Object.assign(laid('ee.e'), { moves: 1, foeHp }));
    for (const game of [won, lost]) swap(game, 3, 2);
    expect(won).toMatchObject({ stage: 2, over: false, moves: MOVES.perFoe, foeHp: foeHpOf(2) });
    expect(lost.over).toBe(true);
  });

  it('pays in points the moves that there is no room for', () => {
    const [few, many] = [1, MOVES.most].map((moves) => Object.assign(laid('ee.e'), { moves, foeHp: 1 }));
    for (const game of [few, many]) swap(game, 3, 2);
    expect(many.moves).toBe(MOVES.most);
    expect(many.score - few.score).toBe((MOVES.perFoe - 1) * MOVES.sparePoints);
  });

  it('gives no foe a weakness that is not on the board', () => {
    for (let seed = 0; seed < 60; seed++) {
      // The next stage brings a sixth strain, of which none has fallen yet.
      const game = Object.assign(newMatch(seed), { stage: 7, foeHp: 1 });
      swap(game, ...swapsOf(game.board)[0]);
      expect(game.stage).toBe(8);
      expect(game.board.filter(({ strain }) => strain === game.weakness).length).toBeGreaterThanOrEqual(3);
    }
  });

  it('reshuffles the same pieces when there is no move, and deals afresh when they cannot make one', () => {
    const [stuck, rubble] = [laid(), laid(...Array(rows).fill('#'.repeat(columns)))];
    expect(swapsOf(stuck.board)).toEqual([]);
    for (const game of [stuck, rubble]) {
      reshuffle(game);
      expect(swapsOf(game.board)).not.toEqual([]);
    }
    expect(stuck.board.map(({ id }) => id).sort((a, b) => a - b)).toEqual(CELLS);
  });

  it('always rests on a full board with no line and a move to make', () => {
    let shuffles = 0;
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 14 }), fc.nat(), (seed, stage, whim) => {
        const game = Object.assign(newMatch(seed), { stage, moves: 25, foeHp: 1e6 });
        while (!game.over) {
          const swaps = swapsOf(game.board);
          expect(swaps.length).toBeGreaterThan(0);
          expect(matchesOf(game.board)).toEqual([]);
          expect(new Set(game.board.map(({ id }) => id)).size).toBe(CELLS.length);
          shuffles += swap(game, ...swaps[whim % swaps.length]).filter(({ type }) => type === 'shuffle').length;
        }
      }),
      { seed: 1, numRuns: 16 },
    );
    expect(shuffles).toBeGreaterThan(0);
  });
});
