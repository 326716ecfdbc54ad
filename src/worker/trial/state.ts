import { ticks } from '../../content/time.ts';
import { type Aim, TRIAL, type TrialAttack } from '../../content/trial.ts';
import type { BoutEvent, BoutView } from '../../protocol/trial.ts';
import { createStream, type Stream } from '../sim/maths/random.ts';

/** What is settled before a bout begins. */
export interface Terms {
  health: number;
  /** The army's damage a second. */
  might: number;
  /** Multiply a tap's damage, and the length of a warning. */
  tap: number;
  warning: number;
  seed: number;
}

/** One fight with the King. It knows nothing of the field, only how much the army dealt in each tick. */
export interface Bout extends BoutView {
  terms: Terms;
  stream: Stream;
  /** Hit-stop: the fight and its clock stand still. */
  stopTicks: number;
  held: Aim | null;
  /** A press that has not been swung for yet, and that may already have ended. */
  tapped: Aim | null;
  lastAim: Aim | null;
  swingTicks: number;
  lapseTicks: number;
  calmTicks: number;
  softSpotTicks: number;
  /** The attacks left in this round of all four. */
  coming: TrialAttack[];
  /** Since the reader last emptied them. */
  events: BoutEvent[];
}

const FIRST_ATTACK_SECONDS = 2.5;

export const createBout = (terms: Terms): Bout => ({
  terms,
  stream: createStream(terms.seed, 0),
  stage: 'countdown',
  countdownTicks: ticks(TRIAL.countdownSeconds),
  clockTicks: ticks(TRIAL.seconds),
  stopTicks: 0,
  hp: terms.health,
  maxHp: terms.health,
  phase: 0,
  combo: 0,
  bestCombo: 0,
  held: null,
  tapped: null,
  lastAim: null,
  swingTicks: 0,
  lapseTicks: 0,
  threat: null,
  calmTicks: ticks(FIRST_ATTACK_SECONDS),
  coming: [],
  softSpot: null,
  softSpotTicks: 0,
  purse: 0,
  dazedTicks: 0,
  ailmentTicks: { goo: 0, guard: 0, tax: 0 },
  dodged: 0,
  suffered: 0,
  dealt: { army: 0, taps: 0, purse: 0 },
  events: [],
});

export const isOver = ({ stage }: Bout): boolean => stage === 'won' || stage === 'lost';
