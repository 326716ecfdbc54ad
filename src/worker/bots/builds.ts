import type { SkillId } from '../../content/skills.ts';

export const BOT_NAMES = [
  'balanced',
  'swarm',
  'elite',
  'economy',
  'passive',
  'idle',
  'lazy',
  'blob',
  'plain',
  'blind',
  'bare',
] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** A way to play. */
export interface Build {
  /** Whether it posts squads, scatters, marks and drags the hurt to safety. */
  moves: boolean;
  casts: boolean;
  /** Whether it keeps studs, and whether it reads the forecast's lanes and traits. */
  breeds: boolean;
  reads: boolean;
  /** Whether it has favourite relics, or takes the first that it is shown. */
  picks: boolean;
  /** Whether it builds towers and restores outposts. */
  builds: boolean;
  /** If it keeps the whole army in one squad, which of `blobSpots` that stands on. */
  blobSpot: number | null;
  /** Whether it buys and collects. */
  manages: boolean;
  /** Share of the pen that it fills, and the share of those that are Breeders. */
  fill: number;
  breeders: number;
  /** Until this wave it recruits Ranchers; after it, Warriors. */
  ranchersUntil: number;
  /** While saving for a pen, it still buys training that costs up to this share of the pen's price. */
  trainingShare: number;
  /** The most that it pays for a food, as a share of the price of damage training. */
  foodShare: number;
  /** How it divides its Veterans between the higher kinds. */
  mix: Record<'elite' | 'crystal' | 'shadow', number>;
  /** The most essence, for each slime that it has, that it pays for training while it could evolve instead. */
  drillEssence: number;
  skills: readonly SkillId[];
}

// biome-ignore format: lists read best on one line
const BALANCED: Build = {
  moves: true, casts: true, breeds: true, reads: true, picks: true, builds: true, blobSpot: null, manages: true, fill: 1, breeders: 0.12, ranchersUntil: 2, trainingShare: 0.15, foodShare: 0.05,
  mix: { elite: 2, crystal: 2, shadow: 1 }, drillEssence: 8,
  skills: ['thickSkin', 'heavyHitter', 'rapidBounce', 'packTactics', 'speedDemon', 'chainSpark', 'regeneration', 'secondWind', 'bountifulHarvest', 'warEconomy', 'seeker', 'breedingFrenzy', 'slimeSplit', 'swarmLord', 'autoRanch', 'essenceMagnet', 'splash', 'immortalGuard', 'legion', 'generousSpirit', 'goldenRanch'],
};

// biome-ignore format: lists read best on one line
export const BUILDS: Record<BotName, Build> = {
  balanced: BALANCED,
  swarm: {
    ...BALANCED, breeders: 0.1, ranchersUntil: 8, trainingShare: 0.2, foodShare: 0.035,
    skills: ['rapidBounce', 'packTactics', 'thickSkin', 'heavyHitter', 'breedingFrenzy', 'slimeSplit', 'swarmLord', 'speedDemon', 'seeker', 'chainSpark', 'regeneration'],
  },
  elite: {
    ...BALANCED, fill: 0.7, breeders: 0.1, trainingShare: 0.4, foodShare: 0.15,
    mix: { elite: 6, crystal: 1, shadow: 0.5 }, drillEssence: 2,
    skills: ['thickSkin', 'heavyHitter', 'regeneration', 'chainSpark', 'secondWind', 'immortalGuard', 'rapidBounce', 'speedDemon', 'packTactics', 'bountifulHarvest', 'warEconomy'],
  },
  economy: {
    ...BALANCED, breeders: 0.3, trainingShare: 0.1,
    skills: ['bountifulHarvest', 'autoRanch', 'thickSkin', 'heavyHitter', 'essenceMagnet', 'generousSpirit', 'warEconomy', 'goldenRanch', 'splash', 'chainSpark', 'regeneration'],
  },
  passive: { ...BALANCED, moves: false, casts: false },
  idle: { ...BALANCED, manages: false },
  lazy: { ...BALANCED, moves: false, builds: false, breeds: false, picks: false, mix: { elite: 0, crystal: 1, shadow: 0 } },
  blob: { ...BALANCED, blobSpot: 7 },
  plain: { ...BALANCED, breeds: false },
  blind: { ...BALANCED, reads: false },
  bare: { ...BALANCED, builds: false },
};
