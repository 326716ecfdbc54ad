import { mayClick, mayRepeat, type Pressed } from '../ui/kit/second-press.ts';
import type { Press } from './reading.ts';

/** Two presses within this time, with no move between them, are as the halves of a double click. */
export const QUICK_MS = 400;

/** Holds a pad's presses to the page's rule for double clicks and held keys. */
export function createPressGuard() {
  let first: Pressed = { control: null, terms: null };
  let lastMs = Number.NEGATIVE_INFINITY;
  let count = 0;
  return {
    allows(now: Pressed, { repeat, timeMs }: Pick<Press, 'repeat' | 'timeMs'>): boolean {
      if (repeat) return mayRepeat(first, now);
      count = timeMs - lastMs < QUICK_MS ? count + 1 : 1;
      lastMs = timeMs;
      if (count === 1) first = now;
      return mayClick(first, now, count);
    },
    /** The player has aimed at something else, so the next press is meant. */
    moved(): void {
      lastMs = Number.NEGATIVE_INFINITY;
    },
  };
}

export type PressGuard = ReturnType<typeof createPressGuard>;
