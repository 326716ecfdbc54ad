import { type Currency, capOf } from '../../../content/economy.ts';
import type { Refusal } from '../../../content/text.ts';
import type { UnlockId } from '../../../content/unlocks.ts';
import { fillLot } from '../../../protocol/lots.ts';
import type { Lot } from '../../../protocol/view.ts';
import type { World } from '../state/world.ts';

/** Anything with a price, as it stands now. Commands, the shop's cards, the Foreman and the bots all read these. */
export interface Ware {
  currency: Currency;
  owned: number;
  lockedBy: UnlockId | null;
  /** How many more could be bought with money enough, and why not if that is none. */
  limit: number;
  soldOut: Refusal;
  /** The price of one more after `bought` in the same purchase. */
  priceOf(bought: number): number;
}

/** As many as can be afforded, up to `wanted`. */
export const lotOf = (world: World, ware: Ware, wanted: number): Lot =>
  fillLot(ware.priceOf, Math.min(wanted, ware.limit), balance(world, ware.currency));

export function refusalOf(world: World, ware: Ware): Refusal | null {
  if (ware.lockedBy) return 'locked';
  if (ware.limit <= 0) return ware.soldOut;
  if (ware.priceOf(0) > capOf(ware.currency, world.profile.cores)) return 'overCap';
  return ware.priceOf(0) > balance(world, ware.currency) ? ware.currency : null;
}

export const balance = ({ profile, run }: World, currency: Currency): number =>
  currency === 'genes' ? profile.genes : run.purse[currency];
