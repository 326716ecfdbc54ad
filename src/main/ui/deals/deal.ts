import type { Currency, Price } from '../../../content/economy.ts';
import type { Refusal } from '../../../content/text.ts';
import type { UnlockId } from '../../../content/unlocks.ts';
import type { Command } from '../../../protocol/commands.ts';
import type { Inspection, Offer, View } from '../../../protocol/view.ts';
import type { Tool } from '../../game.ts';
import { percentOf } from '../format.ts';
import { roomIn } from '../purse-caps.ts';
import type { LotSize } from '../screens.ts';

/** All that a priced control shows, with what a press on it does. It is rounded, so that it seldom changes. */
export interface Deal {
  state: 'locked' | 'maxed' | 'affordable' | 'saving' | 'blocked';
  currency: Currency;
  count: number;
  amount: number;
  /** Whether the amount is paid to the player. */
  gain?: boolean;
  /** Whether the amount is only the least, since the price depends on where the tool is used. */
  from?: boolean;
  owned: number;
  /** How far along the price is, or the unlock while it is locked. */
  percent: number;
  refusal: Refusal | null;
  lockedBy: UnlockId | null;
  /** What a press sends. Without one, a press takes up the tool. */
  command?: Command;
  /** What a drag carries onto the field. */
  tool?: Tool;
}

export type Pricing = (view: View, size: LotSize) => Deal;

export type Inspected<Family = Inspection['family']> = Extract<Inspection, { family: Family }> & { id: number };

/** What a command says of the lot that was on show, so that the rules sell that or nothing. */
export interface Order {
  count: number;
  price: number;
}

function stateOf({ lockedBy, refusal, currency }: Offer): Deal['state'] {
  if (lockedBy) return 'locked';
  if (refusal === null) return 'affordable';
  if (refusal === 'maxed' || refusal === 'overCap') return 'maxed';
  return refusal === currency ? 'saving' : 'blocked';
}

export function dealOf(
  { purse, unlocks }: Pick<View, 'purse' | 'unlocks'>,
  offer: Offer,
  size: LotSize,
  actionOf: (order: Order) => Pick<Deal, 'command' | 'tool' | 'from'>,
): Deal {
  const { currency, owned, refusal, lockedBy, [size]: lot } = offer;
  const state = stateOf(offer);
  const share = lockedBy ? unlocks[lockedBy] : state === 'saving' ? purse[currency] / lot.amount : 1;
  const action = actionOf({ count: lot.count, price: lot.amount });
  return { state, currency, ...lot, owned, percent: percentOf(share), refusal, lockedBy, ...action };
}

/** An offer of one thing, whose only obstacle is its price. */
export function offerAt({ purse }: View, { currency, amount }: Price): Offer {
  const one = { count: 1, amount };
  const refusal = purse[currency] < amount ? currency : null;
  return { currency, one, ten: one, max: one, owned: 0, refusal, lockedBy: null };
}

/** A sale shows what will reach the purse, which is less than the refund when that is nearly full. */
export function saleOf(view: View, { currency, amount }: Price, command: Command): Deal {
  const free = dealOf(view, offerAt(view, { currency, amount: 0 }), 'one', () => ({ command }));
  return { ...free, amount: Math.min(amount, roomIn(view, currency)), gain: true };
}
