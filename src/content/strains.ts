import { type Described, idsOf, numbered } from './catalogue.ts';
import type { Bonus } from './stats.ts';

export interface StrainSpec extends Described, Bonus {
  colour: number;
}

/** A strain's modifiers count once for each point of potency. */
// biome-ignore format: a table reads best one row to an entry
const ENTRIES = {
  ember: { name: 'Ember', blurb: 'Sets its victims alight. Weak in water.', colour: 0xff6a2a },
  rime: { name: 'Rime', blurb: 'Slows its victims, then freezes them.', colour: 0xcdeeff, modifiers: [{ stat: 'damage', percent: 22 }] },
  volt: { name: 'Volt', blurb: 'Arcs to its victim’s neighbours, and farther through water.', colour: 0xffe63c },
  acid: { name: 'Acid', blurb: 'Softens its victims for every blow, and leaves puddles.', colour: 0x8fe622 },
  stone: { name: 'Stone', blurb: 'Endures, and stops even those that stop for nobody.', colour: 0xa59aa0, modifiers: [{ stat: 'health', percent: 35 }, { stat: 'damage', percent: 25 }] },
  honey: { name: 'Honey', blurb: 'Heals a hurt neighbour with every attack.', colour: 0xffa733, modifiers: [{ stat: 'damage', percent: 15 }] },
  gale: { name: 'Gale', blurb: 'Shoots farther and faster, and blows its victims back.', colour: 0x3ce0c0, modifiers: [{ stat: 'range', percent: 12 }, { stat: 'attackRate', percent: 25 }] },
  moon: { name: 'Moon', blurb: 'Sees in the dark, and hits critically.', colour: 0x8f7cff },
} as const satisfies Record<string, StrainSpec>;

export type StrainId = keyof typeof ENTRIES;
export const STRAINS: Record<StrainId, StrainSpec> = ENTRIES;
export const STRAIN_IDS = idsOf(STRAINS);
export const STRAIN = numbered(STRAIN_IDS);

/** What one gene adds to its strain's potency, by rank. A wild purebred has 1. */
export const RANK_POTENCY = [0, 0.5, 0.8, 1.2];

// Shares and chances are for each point of potency.

/** A hit leaves `share` of itself to burn, and each pulse takes `pulseShare` of what is left. */
export const EMBER = { share: 0.35, pulseShare: 0.35, wetFactor: 0.3 };
export const RIME = { slowSeconds: 1, hitsToFreeze: 24, bossFactor: 10, freezeSeconds: 1 };
export const VOLT = { share: 0.22, leaps: 2, reach: 60, wetLeaps: 5, wetReach: 100 };
export const ACID = { exposure: 0.25, seconds: 3, puddleChance: 0.5, puddleShare: 1, mostPuddles: 16 };
export const STONE = { reach: 75, stunSeconds: 1.5 };
export const HONEY = { healShare: 0.012, reach: 50 };
export const GALE = { pushChance: 0.04, push: 26 };
export const MOON = { critChance: 0.2, sight: 130 };
