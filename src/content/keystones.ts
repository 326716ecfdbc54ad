import { withFigures } from './blurbs.ts';
import type { Described } from './catalogue.ts';
import type { Bonus } from './stats.ts';

export const KEYSTONE_IDS = ['pureLine', 'hybridVigour', 'bastion', 'theFew', 'thunderhead'] as const;
export type KeystoneId = (typeof KEYSTONE_IDS)[number];

/** A whole way of playing. A run has one at most, chosen in the Gene Lab. */
export interface KeystoneSpec extends Described, Bonus {
  /** What it gives up. */
  cost: string;
  /** It opens for good once this wave has been beaten. */
  wave: number;
}

// biome-ignore format: a table reads best one row to an entry
export const KEYSTONES: Record<KeystoneId, KeystoneSpec> = withFigures({
  pureLine: { name: 'Pure Line', blurb: 'A breed of one strain is {purebredPotency} stronger.', cost: 'Hybrids are {hybridPotency} weaker.', wave: 40, modifiers: [{ stat: 'purebredPotency', percent: 70 }, { stat: 'hybridPotency', percent: -40 }] },
  hybridVigour: { name: 'Hybrid Vigour', blurb: 'Hybrids are {hybridPotency} stronger, and babies mutate {mutationChance:times} as often.', cost: 'A breed of one strain is {purebredPotency} weaker.', wave: 40, modifiers: [{ stat: 'hybridPotency', percent: 60 }, { stat: 'mutationChance', percent: 100 }, { stat: 'purebredPotency', percent: -40 }] },
  bastion: { name: 'Bastion', blurb: 'Towers take {towerPower:times} their share of the army’s damage, and barriers cost {barrierCost} less.', cost: 'Slimes have {range} less range.', wave: 45, modifiers: [{ stat: 'towerPower', percent: 200 }, { stat: 'barrierCost', percent: -75 }, { stat: 'range', percent: -30 }] },
  theFew: { name: 'The Few', blurb: 'Slimes have {health&damage:times} the HP and damage.', cost: 'The pen holds {capacityFactor} fewer.', wave: 50, modifiers: [{ stat: 'health', percent: 200 }, { stat: 'damage', percent: 200 }, { stat: 'capacityFactor', percent: -60 }] },
  thunderhead: { name: 'Thunderhead', blurb: 'Abilities charge {abilitySeconds:often} as fast, and are {abilityPower} stronger.', cost: 'Slimes attack {attackRate} slower.', wave: 55, modifiers: [{ stat: 'abilitySeconds', percent: -75 }, { stat: 'abilityPower', percent: 50 }, { stat: 'attackRate', percent: -35 }] },
});

export const keystonesOpenBy = (bestWave: number): KeystoneId[] =>
  KEYSTONE_IDS.filter((id) => KEYSTONES[id].wave <= bestWave);
