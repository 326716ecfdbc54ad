// The King's Trial. The first frame does not wait for this file: what the ranch needs is in `vault.ts`.

import type { BossKind } from './enemies.ts';
import type { Point } from './geometry.ts';
import { compound } from './growth.ts';

export const SIDES = ['left', 'up', 'right'] as const;
export type Side = (typeof SIDES)[number];
/** Where a press is. One at a side with nothing on it hits the King. */
export type Aim = Side | 'king' | 'purse';

/** The army's might is its damage a second against him. Taps and the purse are worth so many seconds of it. */
export const TRIAL = {
  countdownSeconds: 3,
  seconds: 30,
  phaseSeconds: 5,
  firstHealth: 1_100_000,
  growth: 1.3,
  /** A hold strikes this often, and tapping no oftener. */
  tapsPerSecond: 6,
  tapMight: 0.12,
  /** An army with fewer fighters is lent Ranchers. */
  fewestFighters: 6,
};

/** A spar's King is matched to the army, and is tougher for each spar won in a row. */
export const SPAR = { mightSeconds: 85, growth: 1.12 };

export const COMBO = {
  tiers: [
    { from: 0, factor: 1 },
    { from: 15, factor: 1.5 },
    { from: 40, factor: 2 },
    { from: 80, factor: 2.5 },
    { from: 140, factor: 3 },
  ],
  /** It lapses after this long with no hit, unless an attack is coming. */
  lapseSeconds: 1.5,
  forDodge: 5,
};

/** The ranch's income fills it, and it is thrown at him when full. */
export const PURSE = { seconds: 9, mightSeconds: 4 };

export interface TrialPhase {
  name: string;
  rule: string;
  /** What multiplies the army's damage, and a tap's. */
  army: number;
  taps: number;
  /** A tap's factor on the soft spot, if he has one. */
  softSpot?: number;
  /** Added to the army's factor for each tier of the combo. */
  armyPerTier?: number;
  /** From one attack's end to the next one's warning. */
  calmSeconds: number;
  seals: number;
}

/** Each takes an equal share of his HP. */
// biome-ignore format: a table reads best one row to an entry
export const TRIAL_PHASES: readonly TrialPhase[] = [
  { name: 'Pomp', rule: 'Everything hurts him.', army: 1, taps: 1, calmSeconds: 2.6, seals: 2 },
  { name: 'Thick Hide', rule: 'Shots bounce off. It is up to your taps.', army: 0.3, taps: 1.4, calmSeconds: 2.2, seals: 2 },
  { name: 'Soft Spot', rule: 'Follow the soft spot.', army: 0.7, taps: 0.4, softSpot: 1.7, calmSeconds: 2.8, seals: 3 },
  { name: 'Last Stand', rule: 'The army hits as hard as your combo.', army: 0.2, armyPerTier: 0.4, taps: 0.7, calmSeconds: 1.4, seals: 3 },
];
export const SOFT_SPOT_SECONDS = 2;

export const TRIAL_ATTACK_IDS = ['toll', 'goo', 'guard', 'tax'] as const;
export type TrialAttack = (typeof TRIAL_ATTACK_IDS)[number];

export const TRIAL_ATTACKS = {
  /** A hit in its last `armedSeconds` sets it off. */
  toll: { name: 'The Toll', warnSeconds: 1.6, armedSeconds: 0.45, clockSeconds: 3 },
  goo: { name: 'Royal Goo', warnSeconds: 1.5, seconds: 4, taps: 0.3 },
  guard: { name: 'The Guard', warnSeconds: 2.3, seconds: 3, through: 0.2 },
  /** The purse runs backwards while it lasts. */
  tax: { name: 'The Tax', warnSeconds: 2, seconds: 4, grips: 3 },
} satisfies Record<TrialAttack, { name: string; warnSeconds: number; [figure: string]: unknown }>;

/** A dodge leaves him dazed, and he takes more from everything. */
export const DAZE = { seconds: 1.2, factor: 1.5 };
/** Warnings shorten with each level, or each spar in a row. */
export const HASTE = { perLevel: 0.025, shortest: 0.7 };

/** His HP, in seconds of might, up to which each verdict holds. */
export const ODDS = [
  { upTo: 50, words: 'He is no match for you.' },
  { upTo: 110, words: 'A fair fight, if you dodge.' },
  { upTo: 145, words: 'A close thing: keep your combo.' },
  { upTo: 175, words: 'Only a flawless fight will do.' },
  { upTo: Number.POSITIVE_INFINITY, words: 'Too strong for this army. Spar, or come back stronger.' },
];

const KINGS: readonly BossKind[] = ['slimeKing', 'frostKing', 'shadowKing'];

/** `wins` is one less than the level. */
export const trialKingOf = (wins: number): BossKind => KINGS[wins % KINGS.length];
/** It stops growing where no army could follow, and so stays finite. */
export const trialHealthOf = (wins: number): number => TRIAL.firstHealth * compound(TRIAL.growth, Math.min(wins, 1000));
export const sparHealthOf = (might: number, wins: number): number =>
  might * SPAR.mightSeconds * compound(SPAR.growth, wins);
export const tierOf = (combo: number): number => COMBO.tiers.findLastIndex(({ from }) => combo >= from);

/** In radii, from the middle of his body. */
const AIM_OFFSETS: Record<Aim, [x: number, y: number]> = {
  king: [0, 0],
  left: [-1.2, 0],
  up: [0, -1.1],
  right: [1.2, 0],
  purse: [0, 1.75],
};

export const placeOfAim = ({ x, y, radius }: Point & { radius: number }, aim: Aim): Point => ({
  x: x + AIM_OFFSETS[aim][0] * radius,
  y: y + AIM_OFFSETS[aim][1] * radius,
});
