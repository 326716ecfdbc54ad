import { compound } from './growth.ts';
import { CORES } from './prestige.ts';

export type RunCurrency = 'tokens' | 'essence' | 'crowns' | 'points';
export type Currency = RunCurrency | 'genes';
export type Reward = Partial<Record<Currency, number>>;

export interface Price {
  currency: Currency;
  amount: number;
}

/** What a purse holds before any Ascension. */
export const CAPS: Record<RunCurrency, number> = { tokens: 999_999, essence: 99_999, crowns: 999, points: 9_999 };

/** A purse grows with what Cores multiply, so that it takes as long to fill as it ever did. */
export function capOf(currency: Currency, cores: number): number {
  if (currency === 'genes') return Number.POSITIVE_INFINITY;
  const grows = cores > 0 && (currency === 'tokens' || currency === 'essence');
  return grows ? (CAPS[currency] + 1) * Math.ceil(compound(CORES.factor, cores)) - 1 : CAPS[currency];
}

export const BREEDER_TOKENS_PER_SECOND = 0.5;
export const FIRST_KILL_TOKENS = 10;
export const WAVE_PAY = { tokensPerWave: 50, luckyChance: 0.2, luckyBonus: 0.5, earlySharePerSecond: 0.02 };
export const POINTS = { wave: 1, milestone: 1, king: 3 };
export const FOOD = { tokens: 10, essence: 5, growth: 1.1 };
export const LOOT = { growthPerWave: 0.05, spread: 0.2, eliteBonus: 0.25, heartChance: 0.04, mergeRadius: 22 };
/** Once the valley has opened, slimes take up the essence that falls this near them. */
export const GLEANING = { reach: 110 };
export const STREAK = { windowSeconds: 1.5, step: 0.2, max: 3, decayPerSecond: 0.5 };
export const BABY = { value: 5, firstSeconds: 5, goldenChance: 0.05, goldenFactor: 5 };
/** Once the valley has opened, babies that are due wait for one another and come this often, so that one sweep catches a litter. */
export const LITTER_SECONDS = 20;
export const GOLDEN_SLIME = {
  minSeconds: 120,
  maxSeconds: 240,
  paySeconds: 30,
  minPay: 50,
  boostSeconds: 15,
  boost: 2,
};
export const AWAY = { share: 0.25, maxSeconds: 8 * 60 * 60 };
/** Releasing a slime or selling a structure gives this share of its price back. */
export const REFUND_SHARE = 0.5;
