import { VICTORY_WAVE } from '../bosses.ts';
import { idsOf } from '../catalogue.ts';
import type { MapId } from '../maps/spec.ts';
import type { Bonus, Modifier, Trigger } from '../stats.ts';

export const METALS = ['bronze', 'silver', 'gold'] as const;
export type Metal = (typeof METALS)[number];

/** Gold asks for silver's wave, and either no heart lost or this many Oaths. */
export const MEDAL_TERMS = { bronzeWave: 20, silverWave: VICTORY_WAVE, goldOaths: 2 };

const gives = (...modifiers: Modifier[]): Bonus => ({ modifiers });
const sets = (trigger: Trigger): Bonus => ({ triggers: [trigger] });

/** What each is worth on every map, for good. Its words are in `medal-words.ts`, which loads later. */
// biome-ignore format: a table reads best one row to an entry
const BONUSES = {
  'millbrook.bronze': gives({ stat: 'passiveIncome', percent: 5 }),
  'millbrook.silver': gives({ stat: 'damage', zone: 'knoll', percent: 25 }, { stat: 'damage', zone: 'cliff', percent: 25 }),
  'millbrook.gold': gives({ stat: 'waveReward', percent: 25 }),
  'drovers.bronze': gives({ stat: 'barrierCost', percent: -20 }),
  'drovers.silver': gives({ stat: 'moveSpeed', percent: 20 }),
  'drovers.gold': gives({ stat: 'capacity', add: 10 }),
  'witchRing.bronze': gives({ stat: 'abilityPower', percent: 10 }),
  'witchRing.silver': gives({ stat: 'abilitySeconds', percent: -15 }),
  'witchRing.gold': gives({ stat: 'moveChance', percent: 30 }),
  'rootcoil.bronze': gives({ stat: 'breakHealing', percent: 25 }),
  'rootcoil.silver': gives({ stat: 'thorns', add: 0.5 }),
  'rootcoil.gold': sets({ on: 'wave', every: 3, effect: { type: 'hearts', amount: 1 } }),
  'ebbingFords.bronze': gives({ stat: 'dropLife', percent: 25 }),
  'ebbingFords.silver': gives({ stat: 'essenceDrop', percent: 20 }),
  'ebbingFords.gold': gives({ stat: 'enemySpeed', percent: -8 }),
  'twoLanterns.bronze': gives({ stat: 'nestWarmth', percent: 10 }),
  'twoLanterns.silver': gives({ stat: 'leadCost', percent: -40 }),
  'twoLanterns.gold': gives({ stat: 'riseChance', add: 0.1 }),
  'wanderingGates.bronze': gives({ stat: 'earlyPay', percent: 25 }),
  'wanderingGates.silver': gives({ stat: 'dodgeChance', add: 0.08 }),
  'wanderingGates.gold': gives({ stat: 'goldenSlimeWait', percent: -50 }),
  'lastSpans.bronze': gives({ stat: 'markExposure', add: 0.1 }),
  'lastSpans.silver': gives({ stat: 'lostHeartDamage', add: 0.05 }),
  'lastSpans.gold': gives({ stat: 'kingHealth', percent: -15 }),
} satisfies Partial<Record<`${MapId}.${Metal}`, Bonus>>;

export type MedalId = keyof typeof BONUSES;
export const MAP_MEDALS: Record<MedalId, Bonus> = BONUSES;
export const MEDAL_IDS = idsOf(MAP_MEDALS);

export const mapOfMedal = (id: MedalId) => id.split('.')[0] as MapId;
export const metalOf = (id: MedalId) => id.split('.')[1] as Metal;
export const medalsOf = (map: MapId): MedalId[] => MEDAL_IDS.filter((id) => mapOfMedal(id) === map);

/** How far one run has come, and at what cost. */
export interface Feat {
  wave: number;
  heartsLost: number;
  oaths: number;
}

export function medalsFor(map: MapId, { wave, heartsLost, oaths }: Feat): MedalId[] {
  const silver = wave >= MEDAL_TERMS.silverWave;
  const gold = silver && (heartsLost === 0 || oaths >= MEDAL_TERMS.goldOaths);
  const won = { bronze: wave >= MEDAL_TERMS.bronzeWave, silver, gold };
  return medalsOf(map).filter((id) => won[metalOf(id)]);
}
