import { HERO } from './hero.ts';
import type { IconName } from './icons.ts';
import { type Goal, goal, type StatisticId } from './statistics.ts';
import type { UnlockId } from './unlocks.ts';

/** The first that is open is offered. Banners and the herd cannot wait for a lesson that has been left lying. */
// biome-ignore format: one line
export const LESSON_IDS = ['hero', 'banner', 'wild', 'keep', 'pair', 'lead', 'baby', 'buy', 'drag', 'mark', 'collect', 'skill', 'pen', 'evolve', 'train', 'outpost', 'tower', 'cast'] as const;
export type LessonId = (typeof LESSON_IDS)[number];

/** A contract that is offered once ever, to teach one thing. */
export interface LessonSpec {
  name: string;
  task: string;
  icon: IconName;
  /** On the lifetime count, so that nobody is taught what they have already done. */
  goal: Goal;
  tokens: number;
  /** It waits until this is unlocked. */
  needs?: UnlockId;
  /** It is offered only while the herd has this. */
  whileHerdHas?: 'wild' | 'mates' | 'clutch' | 'youngster';
}

// biome-ignore format: a table reads best one row to an entry
export const LESSONS: Record<LessonId, LessonSpec> = {
  hero: { name: 'Walkies', task: `Steer ${HERO.name}: drag it, and it runs after you.`, icon: 'hero-face', goal: goal('steers', 1), tokens: 150, needs: 'hero' },
  banner: { name: 'Hold the Line', task: 'Plant a spare banner on a path, in front of its outpost.', icon: 'banner-1', goal: goal('bannersPlanted', 1), tokens: 150, needs: 'banners' },
  wild: { name: 'Who Goes There?', task: 'Take in a wild slime from the gate.', icon: 'ui-pen', goal: goal('wildsKept', 1), tokens: 20, whileHerdHas: 'wild' },
  keep: { name: 'Crack On', task: 'Hatch the eggs, and keep a baby.', icon: 'ui-egg', goal: goal('babiesKept', 1), tokens: 40, whileHerdHas: 'clutch' },
  pair: { name: 'Matchmaker', task: 'Keep another stud, and pair them. Their babies take after both.', icon: 'ui-nest', goal: goal('pairings', 1), tokens: 30, whileHerdHas: 'mates' },
  lead: { name: 'Follow the Leader', task: 'Have your young stud lead, and its squad takes its breed.', icon: 'banner-0', goal: goal('leaders', 1), tokens: 50, whileHerdHas: 'youngster' },
  baby: { name: 'Mind the Baby', task: 'Catch a baby before it escapes.', icon: 'pickup-baby', goal: goal('babies', 1), tokens: 5 },
  buy: { name: 'Help Wanted', task: 'Buy a Rancher. They work for jelly.', icon: 'slime-rancher', goal: goal('slimesBought', 1), tokens: 5 },
  drag: { name: 'Places, Please', task: 'Drag a slime to a new post.', icon: 'ui-flag', goal: goal('moves', 1), tokens: 5 },
  mark: { name: 'That One', task: 'Mark an enemy, and your slimes turn on it.', icon: 'ui-target', goal: goal('marks', 1), tokens: 10 },
  collect: { name: 'Waste Not', task: 'Collect the essence that an enemy drops.', icon: 'pickup-essence', goal: goal('essenceDrops', 1), tokens: 10 },
  skill: { name: 'Evening Classes', task: 'Spend Slime Points on a skill.', icon: 'ui-skill', goal: goal('skills', 1), tokens: 25, needs: 'skills' },
  pen: { name: 'Elbow Room', task: 'Enlarge the pen. None of them has elbows, but still.', icon: 'ui-pen', goal: goal('penLevel', 1), tokens: 30, needs: 'pen1' },
  evolve: { name: 'Growing Pains', task: 'Feed a slime until it is a Veteran.', icon: 'slime-veteran', goal: goal('evolutions', 1), tokens: 50, needs: 'veteran' },
  train: { name: 'Basic Training', task: 'Buy a level of training for the whole army.', icon: 'training-damage', goal: goal('trainingLevels', 1), tokens: 60, needs: 'pen2' },
  outpost: { name: 'Fixer-Upper', task: 'Restore an outpost. It pays for each wave that does not reach it.', icon: 'structure-mill', goal: goal('outpostsRestored', 1), tokens: 100, needs: 'banners' },
  tower: { name: 'Room with a View', task: 'Build a tower on a stone pad.', icon: 'structure-arrowTower', goal: goal('towersBuilt', 1), tokens: 55, needs: 'towers' },
  cast: { name: 'Party Trick', task: 'Cast an ability with enemies close by.', icon: 'ability-slam', goal: goal('casts', 1), tokens: 100, needs: 'abilities' },
};

// biome-ignore format: one line
export const CONTRACT_IDS = ['spiders', 'cull', 'babies', 'essence', 'marked', 'flawless', 'early', 'recruit', 'wolves', 'boars', 'moths', 'gnats', 'champions', 'evolve', 'casts', 'hatch', 'hybrids', 'ranked', 'undo', 'reactions'] as const;
export type ContractId = (typeof CONTRACT_IDS)[number];

export interface ContractSpec {
  name: string;
  /** `#` stands for the amount, which is never below two. */
  task: string;
  icon: IconName;
  statistic: StatisticId;
  /** It asks for `base`, and `perWave` more for each wave: about two waves' work. */
  base: number;
  perWave: number;
  fromWave: number;
  needs?: UnlockId;
  pays: 'tokens' | 'essence';
}

// biome-ignore format: a table reads best one row to an entry
export const CONTRACTS: Record<ContractId, ContractSpec> = {
  spiders: { name: 'Pest Control', task: 'Defeat # spiders', icon: 'enemy-spider', statistic: 'kills.spider', base: 2, perWave: 2, fromWave: 1, pays: 'tokens' },
  cull: { name: 'Spring Cleaning', task: 'Defeat # enemies', icon: 'ui-swords', statistic: 'kills', base: 0, perWave: 3.5, fromWave: 4, pays: 'essence' },
  babies: { name: 'Childcare', task: 'Catch # babies', icon: 'pickup-baby', statistic: 'babies', base: 2, perWave: 0.6, fromWave: 1, pays: 'tokens' },
  essence: { name: 'Bottled Gloom', task: 'Collect # drops of essence', icon: 'pickup-essence', statistic: 'essenceDrops', base: 3, perWave: 1.2, fromWave: 1, pays: 'tokens' },
  marked: { name: 'Nothing Personal', task: 'Defeat # marked enemies', icon: 'ui-target', statistic: 'markedKills', base: 3, perWave: 0.25, fromWave: 2, pays: 'tokens' },
  flawless: { name: 'Safe as Houses', task: 'Clear # waves with no heart lost', icon: 'ui-house', statistic: 'flawlessWaves', base: 2, perWave: 0, fromWave: 3, pays: 'essence' },
  early: { name: 'No Time for Tea', task: 'Call # waves early', icon: 'ui-rush', statistic: 'wavesCalledEarly', base: 2, perWave: 0, fromWave: 4, pays: 'tokens' },
  recruit: { name: 'Now Hiring', task: 'Buy # slimes', icon: 'slime-warrior', statistic: 'slimesBought', base: 2, perWave: 0.3, fromWave: 6, pays: 'essence' },
  wolves: { name: 'Cry Wolf', task: 'Defeat # Shadow Wolves', icon: 'enemy-wolf', statistic: 'kills.wolf', base: 1, perWave: 0.3, fromWave: 5, pays: 'tokens' },
  boars: { name: 'A Crashing Boar', task: 'Defeat # Thorn Boars', icon: 'enemy-boar', statistic: 'kills.boar', base: 1, perWave: 0.5, fromWave: 7, pays: 'essence' },
  moths: { name: 'Mothballs', task: 'Defeat # Mender Moths', icon: 'enemy-moth', statistic: 'kills.moth', base: 0, perWave: 0.25, fromWave: 11, pays: 'tokens' },
  gnats: { name: 'Small Fry', task: 'Swat # gnats', icon: 'enemy-gnat', statistic: 'kills.gnat', base: 0, perWave: 2.5, fromWave: 13, pays: 'tokens' },
  champions: { name: 'Tall Poppies', task: 'Defeat # champions', icon: 'ui-trophy', statistic: 'champions', base: 0, perWave: 0.25, fromWave: 15, pays: 'essence' },
  evolve: { name: 'Finishing School', task: 'Evolve # slimes', icon: 'slime-veteran', statistic: 'evolutions', base: 1, perWave: 0.2, fromWave: 6, needs: 'veteran', pays: 'tokens' },
  casts: { name: 'Showing Off', task: 'Cast # abilities', icon: 'ability-slam', statistic: 'casts', base: 2, perWave: 0.15, fromWave: 1, needs: 'abilities', pays: 'essence' },
  hatch: { name: 'Counting Chickens', task: 'Hatch and keep # babies', icon: 'ui-egg', statistic: 'babiesKept', base: 2, perWave: 0, fromWave: 7, pays: 'tokens' },
  hybrids: { name: 'Mixed Blessings', task: 'Hatch and keep # hybrids', icon: 'ui-nest', statistic: 'hybridsKept', base: 2, perWave: 0, fromWave: 7, pays: 'essence' },
  ranked: { name: 'Best in Show', task: 'Hatch and keep # above the first rank', icon: 'ui-up', statistic: 'rankedKept', base: 2, perWave: 0, fromWave: 13, pays: 'essence' },
  undo: { name: 'Quite Undone', task: 'Undo # traits with their strains', icon: 'trait-shielded', statistic: 'traitsUndone', base: 0, perWave: 0.7, fromWave: 7, pays: 'tokens' },
  reactions: { name: 'Good Chemistry', task: 'Set off # reactions or signatures', icon: 'strain-volt', statistic: 'breedMoves', base: 0, perWave: 0.8, fromWave: 9, pays: 'tokens' },
};

export const CONTRACT_RULES = {
  /** Of the pay of the wave in which it was drawn. */
  tokenShare: 0.3,
  essencePerWave: 1.5,
  /** One that has hung about for this many waves gives way to another. */
  lapseWaves: 4,
  /** Waves bring no more bodies after about this one, so contracts ask for no more. */
  lastGrowingWave: 30,
  /** Some bearers fall before their trait is off, so the waves must bring this many for each one asked. */
  bearersEach: 1.5,
  /** A hatchling is asked for only if some pair of the studs has it in a clutch at least this often. */
  leastClutchChance: 0.5,
};
