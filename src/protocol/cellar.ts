import type { CabinetId } from '../content/arcade.ts';
import type { CellarWareId } from '../content/cellar.ts';

/** What the player has done and won under the house. It outlives a prestige and an Ascension. */
export interface Cellar {
  /** The King's Trial: its level is one more than the wins, and the next may begin at this tick. */
  trialWins: number;
  trialTick: number;
  trophies: number;
  /** Bought in any of its shops. */
  wares: CellarWareId[];
  /** Those of them that are switched off. */
  off: CellarWareId[];
  /** Whether the door has creaked open. */
  found: boolean;
  /** Won less spent, which `corksOf` adds to what the Kings have paid. */
  corks: number;
  /** The quiz: the questions got right, the wrong answers, and the lifetime waves to be cleared before it goes on. */
  answered: number[];
  misses: number;
  sulk: number;
  /** The best score on each of the arcade's cabinets. */
  bests: Record<CabinetId, number>;
}
