import { BANNER_COUNT } from '../../../content/banners.ts';
import type { Move } from '../../../content/breeds.ts';
import { PLAIN } from '../../../content/genomes.ts';
import { HERD, type Looks, type Nest, type Stud, WARMTH, type WildSource } from '../../../content/herd.ts';
import type { Levelled } from '../../../content/modifiers.ts';
import type { StrainId } from '../../../content/strains.ts';
import type { TraitId } from '../../../content/traits.ts';

export interface Leadership {
  stud: number | null;
  /** What has been paid for, and what the squad is until the next break. Both outlast a leader that is let go. */
  chosen: Looks;
  worn: Looks;
}

export interface Herd {
  studs: Stud[];
  /** How many there have ever been in this run. */
  named: number;
  nests: Nest[];
  /** Those that wait at the gate, and how many have been kept or sent away before them. */
  wilds: WildSource[];
  wildsSeen: number;
  /** How many of `WILD_CALLS` have come, and the strains that were chosen from them. */
  calls: number;
  tamed: StrainId[];
  /** By squad. */
  leaders: Leadership[];
  /** The player's choice of heirlooms. */
  heirs: number[];
}

export const createLeadership = (): Leadership => ({
  stud: null,
  chosen: { genome: PLAIN, coat: null },
  worn: { genome: PLAIN, coat: null },
});

export const createNest = (): Nest => ({ pair: [], warmth: WARMTH.atFirst, laid: 0, clutch: null });

export const createHerd = (): Herd => ({
  studs: [],
  named: 0,
  nests: Array.from({ length: HERD.mostNests }, createNest),
  wilds: [],
  wildsSeen: 0,
  calls: 0,
  tamed: [],
  leaders: Array.from({ length: BANNER_COUNT }, createLeadership),
  heirs: [],
});

/** A squad's genome as combat reads it. */
export interface Breed extends Looks {
  /** Its place in `BREED_IDS`, or -1 if it is plain. */
  index: number;
  potency: Record<StrainId, number>;
  answers: { trait: TraitId; potency: number }[];
  bonuses: Levelled[];
  move: Move | null;
}
