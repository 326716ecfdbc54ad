import type { AbilityId } from '../content/abilities.ts';
import type { Currency, Price } from '../content/economy.ts';
import type { BossKind, EnemyKind } from '../content/enemies.ts';
import type { OutpostKind } from '../content/fixtures.ts';
import type { GeneId, Path } from '../content/genes.ts';
import type { Genome } from '../content/genomes.ts';
import type { Area, Point } from '../content/geometry.ts';
import type { KeystoneId } from '../content/keystones.ts';
import type { MapId, Site } from '../content/maps/spec.ts';
import type { MilestoneId } from '../content/milestones.ts';
import type { MutationId } from '../content/mutations.ts';
import type { GeneSum } from '../content/prestige.ts';
import type { ArenaId } from '../content/regent.ts';
import type { RelicId } from '../content/relics.ts';
import type { SkillId } from '../content/skills.ts';
import type { EvolvedKind, Recruit, SlimeKind, TargetingRule } from '../content/slimes.ts';
import type { Statistics } from '../content/statistics.ts';
import type { Zone } from '../content/stats.ts';
import type { BuildableKind, StructureKind } from '../content/structures.ts';
import type { Refusal } from '../content/text.ts';
import type { TrainingId } from '../content/training.ts';
import type { TraitId } from '../content/traits.ts';
import type { UnlockId } from '../content/unlocks.ts';
import type { Weather } from '../content/waves.ts';
import type { Cellar } from './cellar.ts';
import type { Plan } from './commands.ts';
import type { WaveSummary } from './events.ts';
import type { HerdView, WaveForecast } from './herd.ts';
import type { HeroView } from './hero.ts';
import type { RewardsView } from './journal.ts';

/** `break` includes the opening; `warning` is a boss's; in `lab` the next run waits for `beginRun`. */
export const PHASES = ['break', 'countdown', 'warning', 'fight', 'defeat', 'lab'] as const;
export type Phase = (typeof PHASES)[number];

/** What a click would buy: `count` is at least 1, even when that one cannot be afforded. */
export interface Lot {
  count: number;
  amount: number;
}

/** Anything with a price. */
export interface Offer {
  currency: Currency;
  one: Lot;
  ten: Lot;
  max: Lot;
  /** How many the player has, or its level. */
  owned: number;
  /** Why one cannot be bought just now, or null if it can. */
  refusal: Refusal | null;
  /** The unlock that it still waits for. */
  lockedBy: UnlockId | null;
}

export interface Offers {
  recruits: Record<Recruit, Offer>;
  evolutions: Record<EvolvedKind, Offer>;
  structures: Record<BuildableKind, Offer>;
  training: Record<TrainingId, Offer>;
  abilities: Record<AbilityId, Offer>;
  skills: Record<SkillId, Offer>;
  genes: Record<GeneId, Offer>;
  paths: Record<Path, Offer>;
  food: Offer;
  pen: Offer;
  slot: Offer;
}

/** A slime's figures with every bonus counted: the same ones that combat reads. */
export interface Figures {
  hp: number;
  damage: number;
  hitsPerSecond: number;
  range: number;
  speed: number;
}

/** A lane of the wave, on an opened map. */
export interface LaneView {
  /** An index into the field's lanes. */
  lane: number;
  /** The first at which its enemies would feast. */
  outpost: OutpostKind | null;
  /** Whether enough slimes are posted on it, short of that outpost. */
  guarded: boolean;
  /** A place from which it can be held. */
  stand: Point;
}

export interface StructureView extends Point {
  id: number;
  kind: StructureKind;
  level: number;
  /** Whether it is an outpost that an enemy has reached in this wave. */
  reached: boolean;
}

export interface WaveView {
  /** The wave being fought, or coming next. */
  number: number;
  phase: Phase;
  /** Until the wave starts, or until the boss enters. */
  secondsLeft: number;
  /** What calling the wave now would pay. */
  earlyTokens: number;
  /** Indices into the field's lanes. */
  lanes: number[];
  /** Empty until the valley opens. */
  watch: LaneView[];
  roster: { kind: EnemyKind; count: number }[];
  /** Enemies alive, or still to come. */
  remaining: number;
  weather: Weather | null;
  boss: BossKind | null;
  rallySeconds: number;
  /** The last wave's, during the break after it. */
  summary: WaveSummary | null;
}

export interface BossView {
  kind: BossKind;
  hp: number;
  maxHp: number;
  /** Share of the shield that is left. */
  shield: number;
  /** How much stands of the ward of a world's boss, from 0 to 1. */
  ward: number;
  /** An index into the boss's phases. */
  phase: number;
  enraged: boolean;
  /** What the Regent has done to the ground, and how many fighters that has in its grip. */
  arena: ArenaId | null;
  stranded: number;
}

export interface RestockBill {
  slimes: number;
  tokens: number;
  essence: number;
}

export interface ArmyView {
  count: number;
  capacity: number;
  kinds: Record<SlimeKind, Figures & { count: number; targeting: TargetingRule }>;
  /** Fighters that hold a post set by hand. */
  posted: number[];
  /** Those in towers, who cast nothing. */
  crews: number[];
  /** Enemies that are underground, where no cast reaches them. */
  burrowed: number[];
  /** The groups on the number keys. */
  squads: number[][];
  /** The first squad's banner. */
  flag: Point | null;
  /** One for each squad that the player may have. */
  banners: { at: Point | null; count: number; ids: number[] }[];
  recruitTo: number | null;
  /** How many fighters are posted where a burrower comes up at the latest. */
  reserve: number;
  scatterSeconds: number;
  /** Whether a telegraphed blow hangs over any slime of the formation. */
  threatened: boolean;
  /** The bill for all the lost, and in `now` for those that purse and pen allow. */
  restock: RestockBill & { now: RestockBill; auto: boolean };
}

/** Those that an ability has, with every bonus counted. `damage` is to each enemy, until a crowd shares it. */
export type AbilityFigures = Partial<
  Record<
    | 'damage'
    | 'shotDamage'
    | 'shotsPerSecond'
    | 'healShare'
    | 'radius'
    | 'range'
    | 'push'
    | 'dash'
    | 'seconds'
    | 'stunSeconds',
    number
  >
>;

export interface AbilityView {
  owned: boolean;
  charges: number;
  secondsLeft: number;
  secondsTotal: number;
  /** The slime that wears the charged aura, or 0. */
  caster: number;
  /** Whether a slime of the kind that casts it is on the ranch. */
  hasCaster: boolean;
  xp: number;
  figures: AbilityFigures;
  /** The next mastery level that brings a perk. */
  nextPerk: { level: number; figures: AbilityFigures } | null;
}

export interface PrestigeView {
  open: boolean;
  prestiges: number;
  sum: GeneSum;
  par: number;
  /** The share of the sum that is lost to par. */
  parCost: number;
  /** What prestige, and starting over, would pay now. */
  genes: number;
  startOverGenes: number;
  /** What prestige would pay at par with this army and pen, and the crowns that Kings will drop on the way. */
  atPar: { genes: number; crownsToCome: number };
  nextBiome: number;
  /** The maps of every world reached so far. */
  maps: MapId[];
  /** Whether the Gene Lab may be visited. */
  lab: boolean;
  slots: (GeneId | null)[];
  keystone: KeystoneId | null;
  /** The relic that a prestige would keep. */
  keepsake: RelicId | null;
  ascension: { open: boolean; cores: number; coresAfter: number; mutations: MutationId[] };
  /** Null until the first prestige. `divisor` is 1 while tempo is not at work. */
  tempo: { on: boolean; divisor: number; untilWave: number } | null;
  foreman: { plans: (Plan | null)[]; active: number | null } | null;
}

export interface HordeView {
  /** How long the house has stood. */
  seconds: number;
  /** False for one that opened under way, whose time is no record. */
  whole: boolean;
  enemies: number;
  /** Until the fallen come back and the bridges rise. */
  surgeSeconds: number;
  fallen: number;
  /** From north to south. One that is down has no winch. */
  bridges: { name: string; winch: number | null; enemies: number }[];
}

/** All that the panels show, sent about ten times a second. */
export interface View {
  tick: number;
  runSeconds: number;
  seed: number;
  biome: number;
  /** `fieldAt` turns it into the ground. */
  site: Site;
  penLevel: number;
  purse: Record<Currency, number>;
  tokensPerSecond: number;
  /** Seconds left of the golden slime's doubled income. */
  boostSeconds: number;
  streak: number;
  hearts: number;
  wave: WaveView;
  horde: HordeView | null;
  boss: BossView | null;
  /** Round each blow that is marked on the ground and has yet to fall. */
  warnings: Area[];
  army: ArmyView;
  herd: HerdView;
  hero: HeroView | null;
  /** This wave, and those after it. A replay under older rules has only the first. */
  forecast: WaveForecast[];
  structures: StructureView[];
  abilities: Record<AbilityId, AbilityView>;
  /** The only abilities that a run may have; all of them if it is empty. */
  loadout: AbilityId[];
  offers: Offers;
  /** Progress from 0 to 1; exactly 1 once unlocked. */
  unlocks: Record<UnlockId, number>;
  milestones: Record<MilestoneId, number>;
  /** In the order bought. */
  skills: SkillId[];
  prestige: PrestigeView;
  rewards: RewardsView;
  cellar: Cellar;
  statistics: { run: Statistics; lifetime: Statistics };
  /** Whether a magnet wants `cursor` commands. */
  wantsCursor: boolean;
}

/** One entity, for its tooltip or its selection card. */
export type Inspection =
  | (Figures & {
      family: 'slime';
      kind: SlimeKind;
      health: number;
      zone: Zone;
      posted: boolean;
      refund: number;
      genome: Genome;
    })
  | {
      family: 'enemy';
      kind: EnemyKind;
      hp: number;
      maxHp: number;
      damage: number;
      champion: boolean;
      feasted: boolean;
      traits: TraitId[];
    }
  | {
      family: 'structure';
      kind: StructureKind;
      level: number;
      health: number;
      upgrade: Price | null;
      refund: Price;
      /** An outpost's, for this wave, by level from 0. */
      pay: Price[] | null;
    };
