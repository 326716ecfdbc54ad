import { type ArcadeGame, below, chance, newGame, pick, shuffle } from '../game.ts';
import { cellsOf, neighboursOf } from '../grid.ts';
import { type Good, isAlike, TOP_TIER } from './goods.ts';

export const MERGE_GRID = { columns: 5, rows: 5 };
export const CELLS = cellsOf(MERGE_GRID);
export const ORDERS_PER_STAGE = 4;
export const MOST_GLOVES = 3;
const THIRD_FAMILY_STAGE = 2;
/** So many things lie on the stall at first, so that the first move is already a choice. */
export const OPENING_STOCK = 6;

export type Item = Good & { id: number };
export type Slot = Item | 'boulder' | null;

/** Its `tip` shrinks with every turn, but nobody walks out. */
export interface Order extends Item {
  tip: number;
}

export interface MergeGame extends ArcadeGame {
  board: Slot[];
  /** The first is in the hand. */
  queue: Item[];
  orders: Order[];
  filled: number;
  /** Each moves one thing that is already down. An order pays one. */
  gloves: number;
  nextId: number;
}

export type MergeBeat = { game: MergeGame; cell: number } & (
  | { type: 'place' | 'stage' }
  | { type: 'merge'; from: { cell: number; item: Item }[]; chain: number; points: number }
  | { type: 'order'; order: number; item: Item; points: number }
);

export const itemAt = ({ board }: MergeGame, cell: number): Item | null =>
  board[cell] === 'boulder' ? null : (board[cell] ?? null);
export const emptyCells = ({ board }: MergeGame): number[] => CELLS.filter((cell) => board[cell] === null);
export const priceOf = ({ tier }: Good): number => 25 << tier;
const familiesOf = (stage: number): number => (stage < THIRD_FAMILY_STAGE ? 2 : 3);

function newItem(game: MergeGame): Item {
  const { stream, stage, orders } = game;
  const family = chance(stream, 0.4) ? pick(stream, orders).family : below(stream, familiesOf(stage));
  return { id: game.nextId++, family, tier: chance(stream, 0.3) ? (chance(stream, 0.25) ? 2 : 1) : 0 };
}

/** Never what another customer wants, and never less than a thing that has to be made. */
function newOrder(game: MergeGame): Order {
  const most = Math.min(TOP_TIER, 3 + Math.floor(game.stage / 3));
  const least = game.stage < 3 ? 2 : 3;
  const goods = [0, 1, 2, 3, 4, 5]
    .filter((tier) => tier >= least && tier <= most)
    .flatMap((tier) => Array.from({ length: familiesOf(game.stage) }, (_, family) => ({ family, tier })));
  const good = pick(
    game.stream,
    goods.filter((each) => !game.orders.some((order) => isAlike(order, each))),
  );
  return { ...good, id: game.nextId++, tip: priceOf(good) };
}

export function newMerge(seed: number): MergeGame {
  const board = CELLS.map(() => null);
  const game: MergeGame = { ...newGame(seed), board, queue: [], orders: [], filled: 0, gloves: 1, nextId: 0 };
  while (game.orders.length < 3) game.orders.push(newOrder(game));
  while (game.queue.length < 3) game.queue.push(newItem(game));
  // Every other cell, so that no two touch; and of the two lowest tiers, which nobody orders.
  const apart = CELLS.filter((cell) => cell % 2 === 0);
  for (const cell of shuffle(game.stream, apart).slice(0, OPENING_STOCK))
    game.board[cell] = { id: game.nextId++, family: below(game.stream, familiesOf(1)), tier: below(game.stream, 2) };
  return game;
}

const copyOf = (game: MergeGame): MergeGame => ({ ...game, board: [...game.board], orders: [...game.orders] });

/** The cells beside `cell` that `good` would draw in. */
export const partnersOf = (game: MergeGame, cell: number, good: Good): number[] =>
  neighboursOf(MERGE_GRID, cell).filter((other) => {
    const item = itemAt(game, other);
    return item && good.tier < TOP_TIER && isAlike(item, good);
  });

/** Customers take what they want as soon as it is on the board. Each new stage leaves a boulder. */
function fillOrders(game: MergeGame, beats: MergeBeat[]): void {
  for (const cell of CELLS) {
    const item = itemAt(game, cell);
    const order = game.orders.findIndex((each) => item && isAlike(each, item));
    if (!item || order < 0) continue;
    const points = priceOf(item) + game.orders[order].tip;
    game.score += points;
    game.board[cell] = null;
    game.gloves = Math.min(MOST_GLOVES, game.gloves + 1);
    game.orders[order] = newOrder(game);
    game.filled++;
    beats.push({ type: 'order', game: copyOf(game), cell, order, item, points });
    if (game.filled % ORDERS_PER_STAGE === 0) {
      game.stage++;
      const boulder = pick(game.stream, emptyCells(game));
      game.board[boulder] = 'boulder';
      beats.push({ type: 'stage', game: copyOf(game), cell: boulder });
    }
    fillOrders(game, beats);
    return;
  }
}

function settle(game: MergeGame, cell: number, placed: Item): MergeBeat[] {
  game.board[cell] = placed;
  const beats: MergeBeat[] = [{ type: 'place', game: copyOf(game), cell }];
  for (let chain = 1; ; chain++) {
    fillOrders(game, beats);
    const item = itemAt(game, cell);
    const partners = item ? partnersOf(game, cell, item) : [];
    if (!item || partners.length === 0) break;
    const from = partners.map((other) => ({ cell: other, item: itemAt(game, other) ?? item }));
    for (const other of partners) game.board[other] = null;
    // Four of a kind are two pairs.
    const tier = Math.min(TOP_TIER, item.tier + (partners.length >= 3 ? 2 : 1));
    game.board[cell] = { id: game.nextId++, family: item.family, tier };
    const points = 5 * (item.tier + 1) * partners.length * chain;
    game.score += points;
    beats.push({ type: 'merge', game: copyOf(game), cell, from, chain, points });
  }
  game.over = emptyCells(game).length === 0;
  return beats;
}

/** Puts down what is in the hand. No beats means that it was refused. */
export function place(game: MergeGame, cell: number): MergeBeat[] {
  if (game.over || game.board[cell] !== null) return [];
  const [item, ...rest] = game.queue;
  game.queue = [...rest, newItem(game)];
  game.orders = game.orders.map((order) => ({ ...order, tip: Math.max(0, order.tip - 5) }));
  return settle(game, cell, item);
}

/** Spends a glove to carry a thing to an empty cell, or onto its like. */
export function carry(game: MergeGame, from: number, to: number): MergeBeat[] {
  const item = itemAt(game, from);
  const under = itemAt(game, to);
  if (game.over || game.gloves === 0 || !item || from === to) return [];
  const joins = under && isAlike(item, under) && item.tier < TOP_TIER;
  if (!joins && game.board[to] !== null) return [];
  game.gloves--;
  game.board[from] = null;
  if (!joins) return settle(game, to, item);
  const points = 5 * (item.tier + 1);
  game.score += points;
  const [{ game: joined }, ...rest] = settle(game, to, { ...item, id: game.nextId++, tier: item.tier + 1 });
  return [{ type: 'merge', game: joined, cell: to, from: [{ cell: from, item }], chain: 1, points }, ...rest];
}
