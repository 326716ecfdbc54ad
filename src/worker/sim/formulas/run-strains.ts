import { HERD } from '../../../content/herd.ts';
import type { MapId } from '../../../content/maps/spec.ts';
import { STRAIN_IDS, type StrainId } from '../../../content/strains.ts';
import { TRAIT_WAVES } from '../../../content/themes.ts';
import { TRAIT_UNDONE_BY, type TraitId } from '../../../content/traits.ts';
import { createStream, shuffle } from '../maths/random.ts';

const TOPIC = -5000;

/** All eight, in the order in which a run's waves ask for them. A map counts by its name, not its place in a list. */
function strainsInOrder(seed: number, map: MapId): StrainId[] {
  const letters = [...map].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return shuffle(createStream(seed, TOPIC - letters), [...STRAIN_IDS]);
}

/** Those that run wild. The others come only by mutation, or as heirlooms. */
export const wildStrainsOf = (seed: number, map: MapId): StrainId[] =>
  strainsInOrder(seed, map).slice(0, HERD.wildStrains);

export const foreignStrainsOf = (seed: number, map: MapId): StrainId[] =>
  strainsInOrder(seed, map).slice(HERD.wildStrains);

/** Those that have come by this wave, the oldest first. */
export const traitsBy = (seed: number, map: MapId, wave: number): TraitId[] =>
  strainsInOrder(seed, map)
    .filter((_, at) => TRAIT_WAVES[at] <= wave)
    .map((strain) => TRAIT_UNDONE_BY[strain]);
