import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isAlike, TOP_TIER } from './goods.ts';
import {
  CELLS,
  carry,
  emptyCells,
  itemAt,
  newMerge,
  OPENING_STOCK,
  ORDERS_PER_STAGE,
  partnersOf,
  place,
  priceOf,
} from './rules.ts';

/** Tiers of the first family by cell, one in the hand, and orders for another family. */
function laid(tiers, inHand = 0) {
  const game = newMerge(1);
  game.board.fill(null);
  for (const [cell, tier] of Object.entries(tiers)) game.board[cell] = { id: game.nextId++, family: 0, tier };
  game.queue[0] = { id: game.nextId++, family: 0, tier: inHand };
  game.orders = [2, 3, 4].map((tier) => ({ id: game.nextId++, family: 1, tier, tip: 50 }));
  return game;
}
const tiersOf = (game) =>
  Object.fromEntries(CELLS.flatMap((cell) => (itemAt(game, cell) ? [[cell, itemAt(game, cell).tier]] : [])));

describe('the merge board', () => {
  it('opens with a few things laid out, none of them ready to merge or to be sold', () => {
    for (let seed = 0; seed < 30; seed++) {
      const game = newMerge(seed);
      const stocked = CELLS.filter((cell) => itemAt(game, cell));
      expect(stocked).toHaveLength(OPENING_STOCK);
      expect(stocked.flatMap((cell) => partnersOf(game, cell, itemAt(game, cell)))).toEqual([]);
      expect(game.orders.filter((order) => stocked.some((cell) => isAlike(itemAt(game, cell), order)))).toEqual([]);
    }
  });

  it('merges with neighbours again and again, but not across a corner or an edge', () => {
    const game = laid({ 0: 0, 6: 1, 11: 0, 4: 2 });
    expect(place(game, 5).map(({ type }) => type)).toEqual(['place', 'merge', 'merge']);
    expect(tiersOf(game)).toEqual({ 4: 2, 5: 2, 11: 0 });
  });

  it('takes four alike two tiers up, and nothing past the top', () => {
    const [four, top] = [laid({ 1: 0, 5: 0, 7: 0 }), laid({ 1: TOP_TIER }, TOP_TIER)];
    for (const game of [four, top]) place(game, 6);
    expect([tiersOf(four), tiersOf(top)]).toEqual([{ 6: 2 }, { 1: TOP_TIER, 6: TOP_TIER }]);
  });

  it('fills an order with its price, its tip and a glove', () => {
    const game = laid({ 1: 1 }, 1);
    game.orders[0].family = 0;
    const { gloves } = game;
    const beat = place(game, 0).find(({ type }) => type === 'order');
    expect(beat.points).toBeGreaterThan(priceOf({ tier: 2 }));
    expect(game.gloves).toBeGreaterThan(gloves);
    expect(game.board[0]).toBeNull();
  });

  it('leaves a boulder at each new stage', () => {
    const game = Object.assign(laid({}, 2), { filled: ORDERS_PER_STAGE - 1 });
    game.orders[0].family = 0;
    place(game, 0);
    expect([game.stage, game.board.filter((slot) => slot === 'boulder').length]).toEqual([2, 1]);
  });

  it('spends a glove to carry a thing onto its like or to an empty cell, and nothing on a refusal', () => {
    const game = Object.assign(laid({ 0: 0, 24: 0, 23: 1, 12: 4 }), { gloves: 2 });
    for (const [from, to] of [
      [0, 12],
      [0, 0],
      [1, 2],
      [0, 25],
    ])
      expect(carry(game, from, to)).toEqual([]);
    expect(place(game, 0)).toEqual([]);
    carry(game, 0, 24);
    carry(game, 12, 3);
    expect(carry(game, 3, 4)).toEqual([]);
    expect(tiersOf(game)).toEqual({ 3: 4, 24: 2 });
  });

  it('has room for a move and three orders still to make until it is over, which it comes to be', () => {
    fc.assert(
      fc.property(fc.nat(), fc.array(fc.nat(1000), { minLength: 1 }), (seed, whims) => {
        const game = newMerge(seed);
        for (let turn = 0; !game.over; turn++) {
          const whim = whims[turn % whims.length] + turn;
          const free = emptyCells(game);
          if (whim % 3 > 0 || carry(game, whim % CELLS.length, (whim >> 2) % CELLS.length).length === 0)
            expect(place(game, free[whim % free.length])).not.toEqual([]);
          const made = CELLS.flatMap((cell) => itemAt(game, cell) ?? []);
          expect(game.orders.filter((order) => !made.some((item) => isAlike(item, order)))).toHaveLength(3);
          expect(turn).toBeLessThan(2000);
        }
        expect(emptyCells(game)).toEqual([]);
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});
