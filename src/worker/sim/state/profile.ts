import { ABILITY_IDS, type AbilityId } from '../../../content/abilities.ts';
import type { AchievementId } from '../../../content/achievements.ts';
import type { BreedId } from '../../../content/breeds.ts';
import { BREED_IDS } from '../../../content/breeds.ts';
import { recordOf } from '../../../content/catalogue.ts';
import { LESSON_IDS, type LessonId } from '../../../content/contracts.ts';
import type { EnemyKind } from '../../../content/enemies.ts';
import type { FusionId } from '../../../content/fusions.ts';
import { GENE_IDS, type GeneId, type Path } from '../../../content/genes.ts';
import type { CoatId } from '../../../content/herd.ts';
import type { ChallengeId } from '../../../content/honours/challenges.ts';
import type { MedalId } from '../../../content/honours/medals.ts';
import type { KeystoneId } from '../../../content/keystones.ts';
import type { CombinationId } from '../../../content/maps/combinations.ts';
import type { MilestoneId } from '../../../content/milestones.ts';
import type { MutationId } from '../../../content/mutations.ts';
import { FOREMAN_PLANS } from '../../../content/prestige.ts';
import type { StandingOrder } from '../../../content/prizes.ts';
import type { RelicId } from '../../../content/relics.ts';
import { SLIME_KINDS, SLIMES, type SlimeKind, type TargetingRule } from '../../../content/slimes.ts';
import { STATISTIC_IDS, type Statistics } from '../../../content/statistics.ts';
import type { SynergyId } from '../../../content/synergies.ts';
import type { TaleId } from '../../../content/tales.ts';
import type { TraitId } from '../../../content/traits.ts';
import type { CosmeticId, Outfit } from '../../../content/wardrobe.ts';
import type { Cellar } from '../../../protocol/cellar.ts';
import type { Plan } from '../../../protocol/commands.ts';
import { createCellar } from './cellar.ts';

/** What outlives a run. */
export interface Profile {
  genes: number;
  geneLevels: Record<GeneId, number>;
  /** Since the last Ascension; `statistics.prestiges` counts them all. */
  prestiges: number;
  /** Whether wave 40 has been beaten since the last Ascension. */
  victorious: boolean;
  slots: (GeneId | null)[];
  paths: Path[];
  cores: number;
  mutations: MutationId[];
  masteryXp: Record<AbilityId, number>;
  milestones: MilestoneId[];
  bestiary: EnemyKind[];
  traitsKnown: TraitId[];
  /** Story lines up to this wave's have been told. */
  storyWave: number;
  tales: TaleId[];
  combinationsKnown: CombinationId[];
  keystone: KeystoneId | null;
  /** The relic that the player would keep through a prestige. */
  keepsake: RelicId | null;
  fusionsKnown: FusionId[];
  statistics: Statistics;
  plans: (Plan | null)[];
  activePlan: number | null;
  targeting: Record<SlimeKind, TargetingRule>;
  autoRestock: boolean;
  /** The only abilities that a run may have; all of them if it is empty. */
  loadout: AbilityId[];
  /** Lessons done or skipped. */
  lessons: LessonId[];
  achievements: AchievementId[];
  /** The last rank announced, as an index into `RANKS`. */
  rank: number;
  relicsKnown: RelicId[];
  synergiesKnown: SynergyId[];
  /** The best rank ever kept of each breed. */
  herdBook: Record<BreedId, number>;
  coatsKnown: CoatId[];
  wardrobe: CosmeticId[];
  outfits: Record<SlimeKind, Outfit>;
  cellar: Cellar;
  medals: MedalId[];
  challengesWon: ChallengeId[];
  standingOrders: StandingOrder[];
  /** The one that this profile was made for. Like the daily run's, it lasts one life. */
  challenge: ChallengeId | null;
  /** A daily run's profile lasts one life, and earns no genes, achievements or pay for time away. */
  daily: boolean;
}

export const createStatistics = (): Statistics => recordOf(STATISTIC_IDS, () => 0);

export function createProfile(): Profile {
  return {
    genes: 0,
    geneLevels: recordOf(GENE_IDS, () => 0),
    prestiges: 0,
    victorious: false,
    slots: [],
    paths: [],
    cores: 0,
    mutations: [],
    masteryXp: recordOf(ABILITY_IDS, () => 0),
    milestones: [],
    bestiary: [],
    traitsKnown: [],
    storyWave: 0,
    tales: [],
    combinationsKnown: [],
    keystone: null,
    keepsake: null,
    fusionsKnown: [],
    statistics: createStatistics(),
    plans: Array.from({ length: FOREMAN_PLANS }, () => null),
    activePlan: null,
    targeting: recordOf(SLIME_KINDS, (kind) => SLIMES[kind].targeting),
    autoRestock: false,
    loadout: [],
    lessons: [],
    achievements: [],
    rank: 0,
    relicsKnown: [],
    synergiesKnown: [],
    herdBook: recordOf(BREED_IDS, () => 0),
    coatsKnown: [],
    wardrobe: [],
    outfits: recordOf(SLIME_KINDS, () => ({ hat: null, tint: null })),
    cellar: createCellar(),
    medals: [],
    challengesWon: [],
    standingOrders: [],
    challenge: null,
    daily: false,
  };
}

export const createDailyProfile = (): Profile => ({ ...createProfile(), lessons: [...LESSON_IDS], daily: true });

/** The daily run and the challenges are the same for everybody: nothing from a ranch counts, and nothing lasts. */
export const isOnFixedTerms = (profile: Profile): boolean => profile.daily || profile.challenge !== null;
