import { type Price, REFUND_SHARE } from '../../../content/economy.ts';
import { canStand, type Point } from '../../../content/field.ts';
import {
  BUILDABLE_KINDS,
  MAX_STRUCTURE_LEVEL,
  STRUCTURE,
  STRUCTURE_RADIUS,
  structurePrice,
} from '../../../content/structures.ts';
import { CUE } from '../../../protocol/events.ts';
import { cueAt } from '../cues.ts';
import { purchase } from '../economy/purchase.ts';
import { balance, deposit, spend } from '../economy/purse.ts';
import { structureWare } from '../economy/wares.ts';
import { distanceTo, place } from '../geometry.ts';
import { addRow, removeRow, rowOf, rowsOf } from '../state/table.ts';
import type { World } from '../state/world.ts';
import { count } from '../statistics.ts';
import type { Handler } from './handler.ts';

/** The row of a structure that the player built, or -1. */
export function builtRow({ structures }: World, id: number): number {
  const row = rowOf(structures, id);
  return row >= 0 && structures.kind[row] !== STRUCTURE.sentry ? row : -1;
}

function hasRoom({ structures, run }: World, { x, y }: Point, moving = -1): boolean {
  const inTheWay = (row: number) => row !== moving && distanceTo(structures, row, x, y) < STRUCTURE_RADIUS * 2;
  return canStand(run.penLevel, x, y, false) && !rowsOf(structures).some(inTheWay);
}

export const upgradePrice = ({ structures }: World, row: number): Price | null =>
  structures.level[row] < MAX_STRUCTURE_LEVEL
    ? structurePrice(BUILDABLE_KINDS[structures.kind[row]], structures.level[row] + 1)
    : null;

/** Half of all that it cost; less for a battered barrier. */
export function salePrice({ structures }: World, row: number): Price {
  const kind = BUILDABLE_KINDS[structures.kind[row]];
  let paid = 0;
  for (let level = 1; level <= structures.level[row]; level++) paid += structurePrice(kind, level).amount;
  return {
    currency: structurePrice(kind, 1).currency,
    amount: Math.floor(paid * REFUND_SHARE * structures.health[row]),
  };
}

export const build: Handler<'build'> = (world, { kind, at }) => {
  const { structures } = world;
  if (!hasRoom(world, at)) return 'badGround';
  if (structures.count === structures.id.length) return 'tooManyStructures';
  return purchase(world, structureWare(world, kind), 1, () => {
    const row = addRow(structures);
    structures.kind[row] = STRUCTURE[kind];
    structures.level[row] = structures.health[row] = 1;
    place(structures, row, at.x, at.y);
    count(world, 'built');
    cueAt(world, CUE.built, structures, row);
  });
};

export const upgrade: Handler<'upgrade'> = (world, { id }) => {
  const { structures } = world;
  const row = builtRow(world, id);
  if (row < 0) return 'gone';
  const price = upgradePrice(world, row);
  if (!price) return 'maxed';
  if (balance(world, price.currency) < price.amount) return price.currency;
  spend(world, price.currency, price.amount);
  structures.level[row]++;
  structures.health[row] = 1;
  cueAt(world, CUE.built, structures, row);
  return null;
};

export const relocate: Handler<'relocate'> = (world, { id, to }) => {
  const row = builtRow(world, id);
  if (row < 0) return 'gone';
  if (!hasRoom(world, to, row)) return 'badGround';
  place(world.structures, row, to.x, to.y);
  cueAt(world, CUE.built, world.structures, row);
  return null;
};

export const sell: Handler<'sell'> = (world, { id }) => {
  const row = builtRow(world, id);
  if (row < 0) return 'gone';
  const { currency, amount } = salePrice(world, row);
  if (currency !== 'genes') deposit(world.run.purse, currency, amount);
  cueAt(world, CUE.structureGone, world.structures, row);
  removeRow(world.structures, row);
  return null;
};
