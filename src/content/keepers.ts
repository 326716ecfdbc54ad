// The figures of the black market, the witch and their quiz. The words are with the cellar's screens, which load later.

import { idsOf } from './catalogue.ts';
import type { Bonus } from './stats.ts';

/** In corks, which buy nothing upstairs. */
type Ware = Bonus & { price: number };

/** The last modifier of each is its drawback. */
// biome-ignore format: a table reads best one row to an entry
export const MARKET_WARES = {
  knuckles: { price: 6, modifiers: [{ stat: 'critChance', add: 0.1 }, { stat: 'range', percent: -10 }] },
  fuse: { price: 10, modifiers: [{ stat: 'abilitySeconds', percent: -30 }, { stat: 'health', percent: -15 }] },
  pedigree: { price: 12, modifiers: [{ stat: 'riseChance', percent: 100 }, { stat: 'nestWarmth', percent: -20 }] },
  tonic: { price: 20, modifiers: [{ stat: 'income', percent: 12 }, { stat: 'damage', percent: 12 }, { stat: 'enemyDamage', percent: 20 }] },
  saw: { price: 25, modifiers: [{ stat: 'kingHealth', percent: -25 }, { stat: 'enemySpeed', percent: 10 }] },
  permit: { price: 30, modifiers: [{ stat: 'sparePad', add: 1 }, { stat: 'waveReward', percent: -10 }] },
} satisfies Record<string, Ware>;

// biome-ignore format: a table reads best one row to an entry
export const MACHINES = {
  kettle: { price: 6, triggers: [{ on: 'kill', every: 25, effect: { type: 'smite', share: 3 } }] },
  ladle: { price: 10, triggers: [{ on: 'fall', every: 5, effect: { type: 'heal', share: 0.3 } }] },
  hen: { price: 12, triggers: [{ on: 'wave', every: 2, effect: { type: 'warmth', amount: 0.5 } }] },
  winder: { price: 20, triggers: [{ on: 'cast', every: 6, effect: { type: 'recharge', seconds: 10 } }] },
  bellows: { price: 25, triggers: [{ on: 'kill', every: 60, effect: { type: 'chill', seconds: 2 } }] },
  mint: { price: 30, triggers: [{ on: 'wave', every: 3, effect: { type: 'wages', seconds: 60 } }] },
} satisfies Record<string, Ware>;
export const MACHINE_IDS = idsOf(MACHINES);

export const KEEPERS_WARES = { ...MARKET_WARES, ...MACHINES };
export type KeepersWareId = keyof typeof KEEPERS_WARES;

/** After every so many `misses` the keepers ask nothing until another wave has been cleared. */
export const QUIZ = { questions: 48, choices: 4, misses: 3 };
