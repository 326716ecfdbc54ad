import type { BossKind } from '../content/enemies.ts';
import type { Point } from '../content/geometry.ts';
import type { Aim, Side, TrialAttack } from '../content/trial.ts';

/** What the player does in a King's Trial. None of it is a command: it never reaches the ranch. */
export type TrialOrder =
  | { type: 'begin'; spar: boolean }
  /** With null, every finger and key is up. */
  | { type: 'press'; aim: Aim | null }
  | { type: 'giveUp' };

export type BoutEvent =
  | { type: 'hit'; aim: Aim; damage: number; soft: boolean; weak: boolean }
  | { type: 'swat'; aim: Aim }
  | { type: 'warned' | 'dodged' | 'suffered'; attack: TrialAttack }
  | { type: 'purse'; damage: number }
  | { type: 'count' | 'go' | 'tier' | 'lapse' | 'phase' | 'won' | 'lost' };

/** An attack that is on its way. */
export interface Threat {
  attack: TrialAttack;
  ticks: number;
  warnTicks: number;
  /** What has still to be hit to stop it. */
  targets: Aim[];
}

/** What can be seen of a fight with the King. Every `…Ticks` counts down. */
export interface BoutView {
  stage: 'countdown' | 'fight' | 'won' | 'lost';
  countdownTicks: number;
  clockTicks: number;
  hp: number;
  maxHp: number;
  phase: number;
  combo: number;
  bestCombo: number;
  threat: Threat | null;
  softSpot: Side | null;
  /** How full it is, from 0 to 1. */
  purse: number;
  dazedTicks: number;
  /** What is left of each attack that has landed and lingers. */
  ailmentTicks: Record<Exclude<TrialAttack, 'toll'>, number>;
  dodged: number;
  suffered: number;
  dealt: Record<'army' | 'taps' | 'purse', number>;
}

export interface TrialView {
  king: BossKind;
  /** The middle of his body, and how far its edge is, in field units. */
  body: Point & { radius: number };
  /** The army's damage a second against him. */
  might: number;
  lentSlimes: number;
  /** These are the ranch's, and so already count a fight that has just ended. */
  wins: number;
  trophies: number;
  restSeconds: number;
  /** Spars won in a row. */
  spars: number;
  sparring: boolean;
  /** Null before the first. */
  bout: BoutView | null;
  /** Since the last report. */
  events: BoutEvent[];
}
