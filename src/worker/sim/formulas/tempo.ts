import { APPROACH } from '../../../content/banners.ts';
import { distanceToPath } from '../../../content/geometry.ts';
import { TEMPO } from '../../../content/prestige.ts';
import type { State, World } from '../state/world.ts';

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

/** What tempo multiplies a column's pace by. It hurries none down a lane that no squad stands on, or it would cost hearts. */
export function hurryOn(world: World, lane: number): number {
  const tempo = Math.min(APPROACH.mostTempo, tempoOf(world));
  const { banners } = world.run;
  if (tempo === 1 || banners[0] === null) return tempo;
  return banners.some((at) => at && distanceToPath(world.ways[lane], at.x, at.y) <= APPROACH.contact) ? tempo : 1;
}
