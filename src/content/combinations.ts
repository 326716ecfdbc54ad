import { idsOf } from './catalogue.ts';
import type { TraitId } from './traits.ts';

/** After the victory, a lane's bearers may have two traits. A hybrid of both answers undoes both. */
export interface Combination {
  name: string;
  /** A theme of the first brings the second as well. */
  traits: readonly [TraitId, TraitId];
  /** It comes alone in this wave, and by chance after it. */
  wave: number;
}

// biome-ignore format: a table reads best one row to an entry
const ENTRIES = {
  ironWings: { name: 'Iron Wings', traits: ['flying', 'armoured'], wave: 41 },
  wisps: { name: 'Will-o’-the-Wisps', traits: ['hidden', 'shielded'], wave: 43 },
  bindweed: { name: 'Bindweed', traits: ['regenerating', 'venomous'], wave: 46 },
  moleExpress: { name: 'The Mole Express', traits: ['burrowing', 'swift'], wave: 48 },
  tortoises: { name: 'The Tortoise Club', traits: ['armoured', 'regenerating'], wave: 51 },
  hornets: { name: 'Hornets', traits: ['venomous', 'flying'], wave: 53 },
  cannonballs: { name: 'Cannonballs', traits: ['swift', 'shielded'], wave: 56 },
  sappers: { name: 'Sappers', traits: ['shielded', 'burrowing'], wave: 58 },
  nightOwls: { name: 'Night Owls', traits: ['flying', 'hidden'], wave: 61 },
  rumours: { name: 'Rumours', traits: ['hidden', 'swift'], wave: 63 },
} as const satisfies Record<string, Combination>;

export type CombinationId = keyof typeof ENTRIES;
export const COMBINATIONS: Record<CombinationId, Combination> = ENTRIES;
export const COMBINATION_IDS = idsOf(COMBINATIONS);

/** That a lane whose trait begins a known combination has it. */
export const COMBINATION_CHANCE = 0.7;
