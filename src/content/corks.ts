// How corks and the quiz's hats are won. Nothing before the first frame reads this.

import type { HatId } from './drawn-kinds.ts';
import type { Statistics } from './statistics.ts';

export const CORKS = { king: 3, right: 2, wrong: 1 };

/** Every King ever beaten has paid, so `corks` holds only what has been won and spent besides. */
export const corksOf = ({ corks }: { corks: number }, { kings }: Statistics): number =>
  Math.max(0, kings * CORKS.king + corks);

/** By the number of right answers. */
export const QUIZ_PRIZES: Record<number, HatId | undefined> = {
  1: 'candle',
  4: 'fez',
  9: 'scholar',
  16: 'cauldron',
  30: 'owl',
};

/** The rules know no question. They say which choice is right this time, and the page puts the true answer there. */
export function rightChoice({ answered, misses }: { answered: number[]; misses: number }): number {
  const turn = answered.length + misses + 9;
  return Math.imul(turn * turn * turn, 0x9e3779b1) >>> 30;
}
