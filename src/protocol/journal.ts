import type { AchievementId } from '../content/achievements.ts';
import type { ContractId, LessonId } from '../content/contracts.ts';
import type { Reward } from '../content/economy.ts';
import type { EnemyKind } from '../content/enemies.ts';
import type { FusionId } from '../content/fusions.ts';
import type { ChallengeId } from '../content/honours/challenges.ts';
import type { MedalId } from '../content/honours/medals.ts';
import type { OathId } from '../content/oaths.ts';
import type { PrizeId, StandingOrder } from '../content/prizes.ts';
import type { RelicId } from '../content/relics.ts';
import type { SlimeKind } from '../content/slimes.ts';
import type { SynergyId } from '../content/synergies.ts';
import type { TaleId } from '../content/tales.ts';
import type { TraitId } from '../content/traits.ts';
import type { CosmeticId, Outfit } from '../content/wardrobe.ts';

export type ContractView = { reward: Reward } & (
  | { type: 'lesson'; id: LessonId }
  | { type: 'contract'; id: ContractId; done: number; amount: number; canSwap: boolean }
);

export interface PedlarView {
  /** Calls so far in this run, and how many of them still wait for an answer. */
  calls: number;
  waiting: number;
  /** Whether he stands by the pond. */
  here: boolean;
  relics: RelicId[];
  cosmetics: { id: CosmeticId; tokens: number }[];
  /** An index into `RIDDLES`. */
  riddle: number | null;
}

/** The chronicle keeps this many of the latest waves. */
export const CHRONICLE_WAVES = 40;

/** One cleared wave, with the break before it. */
export interface ChronicleEntry {
  wave: number;
  /** From the start of the run to the end of the wave. */
  atSeconds: number;
  tokens: number;
  essence: number;
  /** By `SLIME_KINDS`. */
  army: number[];
  /** By `SLIME_KINDS`, then everything else together. */
  damage: number[];
}

export interface JournalView {
  achievements: AchievementId[];
  bestiary: EnemyKind[];
  traitsKnown: TraitId[];
  relicsKnown: RelicId[];
  fusionsKnown: FusionId[];
  tales: TaleId[];
  synergiesKnown: SynergyId[];
  wardrobe: CosmeticId[];
  outfits: Record<SlimeKind, Outfit>;
  chronicle: ChronicleEntry[];
  /** Who took the latest hearts. */
  raiders: EnemyKind[];
  /** The trait that got each of them there, if any did. */
  raiderTraits: (TraitId | null)[];
  /** Slimes that have fallen in this wave. */
  fallen: number;
  /** The kinds among all the fallen that have not been replaced. */
  fallenKinds: SlimeKind[];
}

/** What the run holds beyond its army and purse. */
export interface RewardsView {
  daily: boolean;
  /** The daily run or a challenge, in which nothing lasts. */
  fixedTerms: boolean;
  medals: MedalId[];
  /** The one being played. */
  challenge: { id: ChallengeId; won: boolean } | null;
  challengesWon: ChallengeId[];
  prizes: PrizeId[];
  standingOrders: StandingOrder[];
  contract: ContractView | null;
  pedlar: PedlarView;
  relics: RelicId[];
  synergies: SynergyId[];
  /** Null until the first prestige. */
  oaths: OathId[] | null;
  journal: JournalView;
}
