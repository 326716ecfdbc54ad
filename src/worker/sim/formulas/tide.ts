import { clamp, compound } from '../../../content/growth.ts';
import { HORDE, SURGE_TRAITS, TIDE } from '../../../content/horde.ts';
import { CROSSINGS } from '../../../content/maps/catalogue/floodplain.ts';
import { TICKS_PER_SECOND } from '../../../content/time.ts';
import type { TraitId } from '../../../content/traits.ts';
import type { World } from '../state/world.ts';

/** A Horde keeps its time in the run's place in its schedule, which stops when the house falls. */
export const hordeSeconds = ({ run }: World): number => run.scheduleTicks / TICKS_PER_SECOND;

/** How many have set out by then, counted from the Horde's start: the vanguard's numbers are negative. */
export function tideBy(seconds: number): number {
  const { firstRate, fullRate, fullSeconds } = TIDE;
  const rising = clamp(seconds, 0, fullSeconds);
  const risen = (rising * rising) / (2 * fullSeconds) + Math.max(0, seconds - fullSeconds);
  return Math.floor(firstRate * seconds + (fullRate - firstRate) * risen);
}

/** Beyond any army, and short of overflowing. */
const LAST_GROWING_SECOND = 3600;

export interface Surge {
  /** An index into `CROSSINGS`. */
  crossing: number;
  trait: TraitId | null;
  health: number;
  damage: number;
}

/** What sets out at that moment. */
export function surgeAt(seconds: number): Surge {
  const age = clamp(Math.floor(seconds), 0, LAST_GROWING_SECOND);
  const surge = Math.floor(age / HORDE.surgeSeconds);
  return {
    crossing: (surge + 1) % CROSSINGS.length,
    trait: SURGE_TRAITS[surge % SURGE_TRAITS.length],
    health: TIDE.health * compound(TIDE.healthGrowth, age),
    damage: TIDE.damage * compound(TIDE.damageGrowth, age),
  };
}
