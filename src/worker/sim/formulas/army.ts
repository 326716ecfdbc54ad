import { REFUND_SHARE } from '../../../content/economy.ts';
import { PENS } from '../../../content/ranch.ts';
import { isPenOnly, SLIMES, type SlimeKind } from '../../../content/slimes.ts';
import type { Fallen } from '../state/run.ts';
import { rowsOf } from '../state/table.ts';
import type { World } from '../state/world.ts';
import { rulesOf } from './challenges.ts';

export const capacityOf = ({ profile, run, stats }: World): number =>
  rulesOf({ profile }).room ??
  Math.ceil((PENS[run.penLevel].capacity + Math.floor(stats.capacity)) * stats.capacityFactor) + run.extraCapacity;

export const roomLeft = (world: World): number =>
  rulesOf(world).noRecruits ? 0 : Math.max(0, Math.min(capacityOf(world), world.slimes.id.length) - world.slimes.count);

export const rowsOfKind = ({ slimes }: World, kind: number, ids?: readonly number[]): number[] =>
  rowsOf(slimes, ids).filter((row) => slimes.kind[row] === kind);

/** Nothing can touch a slime that is in the air, or up a tower. */
export const isOutOfReach = ({ slimes }: World, row: number): boolean =>
  slimes.leapTicks[row] > 0 || slimes.dashTicks[row] > 0 || slimes.tower[row] !== 0;

export const refundOf = ({ slimes }: World, row: number): number => slimes.price[row] * REFUND_SHARE;

export const bestFirst = (fallen: readonly Fallen[]): Fallen[] =>
  fallen.toSorted((a, b) => SLIMES[b.kind].seniority - SLIMES[a.kind].seniority);

export const countOf = (fallen: readonly Fallen[], kind: SlimeKind): number =>
  fallen.filter((one) => one.kind === kind).length;

export const fighterRows = ({ slimes }: World): number[] =>
  rowsOf(slimes).filter((row) => !isPenOnly(slimes.kind[row]));
