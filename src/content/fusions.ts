import { withFigures } from './blurbs.ts';
import type { Described } from './catalogue.ts';
import type { RelicId } from './relics.ts';
import type { Bonus } from './stats.ts';

// biome-ignore format: one line
export const FUSION_IDS = ['sheriffStar', 'gamekeeper', 'pocketTempest', 'luckyFuse', 'hedgehog', 'grannyCure', 'singingKettle', 'grandfatherClock', 'blackSheep'] as const;
export type FusionId = (typeof FUSION_IDS)[number];

/** Two relics that become one. It does all that they did, and this besides. */
export interface FusionSpec extends Described, Bonus {
  of: readonly [RelicId, RelicId];
}

// biome-ignore format: a table reads best one row to an entry
export const FUSIONS: Record<FusionId, FusionSpec> = withFigures({
  sheriffStar: { name: 'Sheriff’s Star', of: ['huntingHorn', 'wantedPoster'], blurb: 'A marked enemy explodes as it falls, for {share:%} of its full HP.', triggers: [{ on: 'markedKill', effect: { type: 'burst', share: 0.6, radius: 80 } }] },
  gamekeeper: { name: 'Gamekeeper’s Whistle', of: ['huntingHorn', 'spyglass'], blurb: 'Each marked enemy that falls takes {seconds} seconds off every ability’s wait.', triggers: [{ on: 'markedKill', effect: { type: 'recharge', seconds: 3 } }] },
  pocketTempest: { name: 'Pocket Tempest', of: ['thunderRattle', 'stormJar'], blurb: 'Every {every:nth} hit throws lightning at a neighbour, for {share:times} its damage.', triggers: [{ on: 'hit', every: 15, effect: { type: 'chain', share: 3, radius: 100 } }] },
  luckyFuse: { name: 'Lucky Fuse', of: ['powderKeg', 'loadedDice'], blurb: 'A falling enemy has a {chance:%} chance of a far larger blast.', triggers: [{ on: 'kill', chance: 0.15, effect: { type: 'burst', share: 0.6, radius: 85 } }] },
  hedgehog: { name: 'Tame Hedgehog', of: ['cactus', 'sandbags'], blurb: 'A fallen slime bursts into spines, for {share:times} its damage.', triggers: [{ on: 'fall', effect: { type: 'burst', share: 10, radius: 55 } }] },
  grannyCure: { name: 'Granny’s Cure', of: ['chickenSoup', 'darningNeedle'], blurb: 'Every cast heals every slime by {share:%}.', triggers: [{ on: 'cast', effect: { type: 'heal', share: 0.08 } }] },
  singingKettle: { name: 'Singing Kettle', of: ['tuningFork', 'stewedTea'], blurb: 'Nests warm as fast as ever again, and arcs leap {leaps:times} as often.', modifiers: [{ stat: 'nestWarmth', percent: 200 / 3 }, { stat: 'leaps', percent: 100 }] },
  grandfatherClock: { name: 'Grandfather Clock', of: ['cuckooClock', 'eggTimer'], blurb: 'Every {every:nth} cast stops time for {seconds} seconds, for all but a boss.', triggers: [{ on: 'cast', every: 4, effect: { type: 'chill', seconds: 2 } }] },
  blackSheep: { name: 'Black Sheep', of: ['oddSock', 'stepladder'], blurb: 'Every clutch has {clutchSize:words} more baby, and rare coats are {coatChance:times} as common.', modifiers: [{ stat: 'clutchSize', add: 1 }, { stat: 'coatChance', percent: 900 }] },
});

/** What these relics have become, given in the order in which they were taken. Each goes into one at most. */
export function fusionsAmong(relics: readonly RelicId[]): FusionId[] {
  const fused: FusionId[] = [];
  let loose: RelicId[] = [];
  for (const relic of relics) {
    loose.push(relic);
    const made = FUSION_IDS.find((id) => FUSIONS[id].of.every((part) => loose.includes(part)));
    if (!made) continue;
    fused.push(made);
    loose = loose.filter((part) => !FUSIONS[made].of.includes(part));
  }
  return fused;
}

/** What taking one more would make, if anything. */
export const fusionWith = (relics: readonly RelicId[], relic: RelicId): FusionId | undefined =>
  relics.includes(relic) ? undefined : fusionsAmong([...relics, relic])[fusionsAmong(relics).length];

export const unfused = (relics: readonly RelicId[]): RelicId[] => {
  const parts = fusionsAmong(relics).flatMap((id) => FUSIONS[id].of);
  return relics.filter((relic) => !parts.includes(relic));
};
