import { ticks } from '../../../content/time.ts';
import type { World } from '../state/world.ts';

/** Brings the next King's Trial nearer. */
export function shortenRest({ profile: { cellar } }: World, seconds: number): void {
  cellar.trialTick = Math.max(0, cellar.trialTick - ticks(seconds));
}
