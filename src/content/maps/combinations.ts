import { idsOf } from '../catalogue.ts';
import type { TraitId } from '../traits.ts';
import type { MapId } from './spec.ts';

/** After the victory, a lane's bearers may have two traits. A hybrid of both answers undoes both. */
export interface Combination {
  name: string;
  /** A theme of the first brings the second as well. */
  traits: readonly [TraitId, TraitId];
  /** It comes alone in this wave, and by chance after it. */
  wave: number;
  /** The only map that it comes to. Each has two of its own, so that each is worth taking past the victory. */
  map?: MapId;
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
  nettleBeetles: { name: 'Nettle Beetles', traits: ['armoured', 'venomous'], wave: 47, map: 'millbrook' },
  soapBubbles: { name: 'Soap Bubbles', traits: ['flying', 'shielded'], wave: 54, map: 'millbrook' },
  batteringRams: { name: 'Battering Rams', traits: ['swift', 'armoured'], wave: 47, map: 'drovers' },
  marchHares: { name: 'March Hares', traits: ['regenerating', 'swift'], wave: 54, map: 'drovers' },
  nightshade: { name: 'Nightshade', traits: ['hidden', 'venomous'], wave: 47, map: 'witchRing' },
  broomsticks: { name: 'Broomsticks', traits: ['flying', 'regenerating'], wave: 54, map: 'witchRing' },
  earthworms: { name: 'Earthworms', traits: ['burrowing', 'regenerating'], wave: 47, map: 'rootcoil' },
  pangolins: { name: 'Pangolins', traits: ['burrowing', 'armoured'], wave: 54, map: 'rootcoil' },
  pondSnails: { name: 'Pond Snails', traits: ['regenerating', 'shielded'], wave: 47, map: 'ebbingFords' },
  jellyfish: { name: 'Jellyfish', traits: ['venomous', 'shielded'], wave: 54, map: 'ebbingFords' },
  marshMist: { name: 'Marsh Mist', traits: ['hidden', 'regenerating'], wave: 47, map: 'twoLanterns' },
  adders: { name: 'Adders', traits: ['venomous', 'swift'], wave: 54, map: 'twoLanterns' },
  shootingStars: { name: 'Shooting Stars', traits: ['flying', 'swift'], wave: 47, map: 'wanderingGates' },
  trapdoors: { name: 'Trapdoors', traits: ['hidden', 'burrowing'], wave: 54, map: 'wanderingGates' },
  oldGuard: { name: 'The Old Guard', traits: ['armoured', 'shielded'], wave: 47, map: 'lastSpans' },
  blackKnights: { name: 'Black Knights', traits: ['hidden', 'armoured'], wave: 54, map: 'lastSpans' },
} as const satisfies Record<string, Combination>;

export type CombinationId = keyof typeof ENTRIES;
export const COMBINATIONS: Record<CombinationId, Combination> = ENTRIES;
export const COMBINATION_IDS = idsOf(COMBINATIONS);

export const combinationsBy = (wave: number, map: MapId): CombinationId[] =>
  COMBINATION_IDS.filter((id) => COMBINATIONS[id].wave <= wave && (COMBINATIONS[id].map ?? map) === map);

export const debutAt = (wave: number, map: MapId): CombinationId | undefined =>
  combinationsBy(wave, map).find((id) => COMBINATIONS[id].wave === wave);

/** That a lane whose trait begins a known combination has it. */
export const COMBINATION_CHANCE = 0.7;
