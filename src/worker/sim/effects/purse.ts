import { type Currency, capOf, type Reward, type RunCurrency } from '../../../content/economy.ts';
import type { StatisticId } from '../../../content/statistics.ts';
import type { Refusal } from '../../../content/text.ts';
import type { Ware } from '../formulas/lots.ts';
import { lotOf, refusalOf } from '../formulas/lots.ts';
import type { World } from '../state/world.ts';
import { count } from './statistics.ts';

const EARNINGS: Record<Currency, StatisticId | null> = {
  tokens: 'tokensEarned',
  essence: 'essenceGathered',
  crowns: 'crownsGathered',
  genes: 'genesEarned',
  points: null,
};

/** Adds to the purse without counting as earned, as refunds and bought essence do. */
export function deposit(world: World, currency: RunCurrency, amount: number, { purse } = world.run): void {
  purse[currency] = Math.min(capOf(currency, world.profile.cores), purse[currency] + amount);
}

export function earn(world: World, currency: Currency, amount: number): void {
  if (currency === 'genes') world.profile.genes += amount;
  else deposit(world, currency, amount);
  const statistic = EARNINGS[currency];
  if (statistic) count(world, statistic, amount);
}

export function grant(world: World, reward: Reward): void {
  for (const [currency, amount] of Object.entries(reward)) earn(world, currency as Currency, amount);
}

/** The caller has checked the balance. */
export function spend(world: World, currency: Currency, amount: number): void {
  if (currency === 'genes') world.profile.genes -= amount;
  else world.run.purse[currency] -= amount;
}

/** The part of a command that says how many are wanted, and what the player was told that they cost. */
interface Order {
  count?: number;
  price?: number;
}

/** Pays for as many as it can and hands their number to `deliver`, or refuses and changes nothing. */
export function purchase(world: World, ware: Ware, order: Order, deliver: (count: number) => void): Refusal | null {
  const refusal = refusalOf(world, ware);
  if (refusal) return refusal;
  const { count, amount } = lotOf(world, ware, order.count ?? 1);
  if (order.price !== undefined && order.price !== amount) return 'priceChanged';
  spend(world, ware.currency, amount);
  deliver(count);
  return null;
}
