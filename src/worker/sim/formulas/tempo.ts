import { TEMPO } from '../../../content/prestige.ts';
import type { State } from '../state/world.ts';

export const lastTempoWave = ({ profile }: State): number =>
  Math.max(TEMPO.untilWave, profile.statistics.bestWave - TEMPO.shortOfBest);

/** Lifetime prestiges count, so Ascension does not take tempo away. */
function tempoStep(state: State): number {
  const { run, profile } = state;
  if (!run.tempo || run.wave > lastTempoWave(state)) return 0;
  return Math.min(profile.statistics.prestiges, TEMPO.divisors.length - 1);
}

/** What the waiting is divided by in this wave. */
export const tempoOf = (state: State): number => TEMPO.divisors[tempoStep(state)];

/** An outgrown wave's enemies have too much HP to be hurried by shorter waits alone. */
export const tempoDamageOf = (state: State): number => TEMPO.damage[tempoStep(state)];
