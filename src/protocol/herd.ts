import type { BreedId } from '../content/breeds.ts';
import type { BossKind, EnemyKind } from '../content/enemies.ts';
import type { Genome } from '../content/genomes.ts';
import type { CoatId, Looks, Nest, Stud, WildSource } from '../content/herd.ts';
import type { Luck } from '../content/inheritance.ts';
import type { CombinationId } from '../content/maps/combinations.ts';
import type { Site } from '../content/maps/spec.ts';
import type { StrainId } from '../content/strains.ts';
import type { ThemeId } from '../content/themes.ts';
import type { TraitId } from '../content/traits.ts';
import type { Weather } from '../content/waves.ts';

export interface SquadBreed {
  /** Its leader, or null. */
  stud: number | null;
  /** What its slimes are now, and what they will be from the next break. */
  worn: Looks;
  chosen: Looks;
  /** The essence that a leader costs whose genome is neither of those. */
  price: number;
}

export interface HerdView {
  studs: Stud[];
  room: number;
  /** Those that are open. */
  nests: Nest[];
  /** For `oddsOf`. */
  luck: Luck;
  /** The first of the wild slimes that wait at the gate, as the genomes to choose between. */
  wild: { from: WildSource; genomes: Genome[]; waiting: number } | null;
  /** For each strain that runs wild in this run, the wave in which the trait that it answers first comes. */
  firstNeeded: Partial<Record<StrainId, number>>;
  /** One for each squad that the player may have. */
  squads: SquadBreed[];
  /** What each one that is not kept pays. */
  partingTokens: number;
  /** Those who would survive a new life now, and how many may. */
  heirs: number[];
  heirRoom: number;
  /** The best rank ever kept of each breed, 0 for one never found. */
  book: Record<BreedId, number>;
  coats: CoatId[];
}

/** What meets a trait: its strain, only its second answer, or neither. */
export type Readiness = 'strain' | 'second' | 'none';

export interface LaneForecast {
  /** An index into the lanes of the wave's site. */
  lane: number;
  /** Null in the first waves, in a trial, and for a lane that only a stray takes. */
  theme: ThemeId | null;
  /** The most numerous first. */
  roster: { kind: EnemyKind; trait: TraitId | null; also?: TraitId; count: number }[];
  /** The squads that stand on it now. */
  squads: number[];
  /** The trait that it brings, and what those who stand on it have against that. */
  question: { trait: TraitId; readiness: Readiness } | null;
  /** Where its bearers have two traits: their name, and the same for the second. */
  combination: { id: CombinationId; trait: TraitId; readiness: Readiness } | null;
}

export interface WaveForecast {
  wave: number;
  /** The ground as it is expected to lie then. */
  site: Site;
  boss: BossKind | null;
  weather: Weather | null;
  lanes: LaneForecast[];
}
