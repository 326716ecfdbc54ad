import { type BossKind, ENEMIES, type EnemyKind } from '../../../content/enemies.ts';
import type { CombinationId } from '../../../content/maps/combinations.ts';
import type { ThemeId } from '../../../content/themes.ts';
import type { TraitId } from '../../../content/traits.ts';
import type { Weather } from '../../../content/waves.ts';

export interface Spawn {
  /** From the start of the fight, before tempo. */
  tick: number;
  kind: EnemyKind;
  trait: TraitId | null;
  /** The second trait of a combination. */
  also?: TraitId;
  lane: number;
  /** Across the lane, from the middle of its mouth. */
  aside: number;
  champion: boolean;
}

/** A wave is a function of these three and the field alone, so that neither play nor a retry can change it. */
export interface WavePlan {
  seed: number;
  wave: number;
  biome: number;
  /** Those of its columns, and the theme of each if it is composed. A stray may take another. */
  lanes: number[];
  themes: ThemeId[];
  combinations: (CombinationId | null)[];
  weather: Weather | null;
  boss: BossKind | null;
  spawns: Spawn[];
  /** Copied from a replay under older rules, whose next waves today's rules cannot tell. */
  archived?: true;
}

export const bodiesIn = (spawns: Spawn[]): number =>
  spawns.reduce((sum, { kind }) => sum + (ENEMIES[kind].pack ?? 1), 0);
