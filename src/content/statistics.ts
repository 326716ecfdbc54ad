import { ENEMY_KINDS } from './enemies.ts';
import { EVOLVED_KINDS } from './slimes.ts';

/** Counted twice over: for the run, and for the player's lifetime. */
export const STATISTIC_IDS = [
  'kills',
  'champions',
  'kings',
  'hits',
  'slimesBought',
  'slimesLost',
  'evolutions',
  'merges',
  'moves',
  'marks',
  'casts',
  'built',
  'bannersPlanted',
  'towersBuilt',
  'outpostsRestored',
  'obstaclesBroken',
  'pickups',
  'babies',
  'goldenBabies',
  'goldenSlimes',
  'essenceDrops',
  'tokensEarned',
  'essenceGathered',
  'crownsGathered',
  'heartsLost',
  'wavesCleared',
  'wavesCalledEarly',
  'defeats',
  'victories',
  'prestiges',
  'genesEarned',
  'markedKills',
  'flawlessWaves',
  'closeShaves',
  'contracts',
  'riddles',
  'codeWords',
  'wildsMet',
  'wildsKept',
  'pairings',
  'clutches',
  'babiesKept',
  'hybridsKept',
  'mutantsKept',
  'rankedKept',
  'leaders',
  'hybridsLeading',
  'pets',
  'traitsUndone',
  'breedMoves',
  // Records keep the highest value seen.
  'bestWave',
  'openings',
  'peakSlimes',
  'penLevel',
  'peakTokens',
  'bestStreak',
  'skills',
  'trainingLevels',
  'relics',
  'curses',
  'cosmetics',
  'synergies',
  'oathsKept',
  'peakStuds',
  'bestRank',
  'bestGeneration',
  'breedsKnown',
  'coatsKnown',
  'mutations',
  ...ENEMY_KINDS.map((kind) => `kills.${kind}` as const),
  ...EVOLVED_KINDS.map((kind) => `evolved.${kind}` as const),
] as const;

export type StatisticId = (typeof STATISTIC_IDS)[number];
export type Statistics = Record<StatisticId, number>;

export interface Goal {
  statistic: StatisticId;
  atLeast: number;
}

export const goal = (statistic: StatisticId, atLeast: number): Goal => ({ statistic, atLeast });
