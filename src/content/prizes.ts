import { idsOf } from './catalogue.ts';
import type { Bonus, Stats } from './stats.ts';

/** Chores that the player can leave to somebody else, or take back. */
export const STANDING_ORDERS = ['nursemaid', 'mason', 'bugler'] as const;
export type StandingOrder = (typeof STANDING_ORDERS)[number];

const oneMore = (stat: keyof Stats): Bonus => ({ modifiers: [{ stat, add: 1 }] });

/** What challenges unlock. One with no modifier is named by the breeds, the tower or the order that it opens. */
const BONUSES = {
  pantryMoves: {},
  nightMoves: {},
  earlySignatures: {},
  nest: oneMore('nests'),
  relicChoice: oneMore('relicsShown'),
  earlyPower: oneMore('earlyPowers'),
  latePower: oneMore('latePowers'),
  galeTower: {},
  ballistaTower: {},
  nursemaid: {},
  mason: {},
  bugler: {},
} satisfies Record<string, Bonus>;

export type PrizeId = keyof typeof BONUSES;
export const PRIZES: Record<PrizeId, Bonus> = BONUSES;
export const PRIZE_IDS = idsOf(PRIZES);

/** The Mason spends no more than this share of the purse at a time, and works within `reach` of a banner. */
export const MASON = { purseShare: 0.25, reach: 250 };
/** The Bugler waits for a boss, or for this many enemies within `reach` of the caster. */
export const BUGLER = { crowd: 4, reach: 110 };
