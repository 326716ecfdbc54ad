import { ABILITY_IDS, type AbilityId } from '../../../content/abilities.ts';
import { BANNER_COUNT } from '../../../content/banners.ts';
import { recordOf } from '../../../content/catalogue.ts';
import type { ContractId } from '../../../content/contracts.ts';
import type { RunCurrency } from '../../../content/economy.ts';
import type { EnemyKind } from '../../../content/enemies.ts';
import type { Point } from '../../../content/geometry.ts';
import type { Site } from '../../../content/maps/spec.ts';
import { siteOn } from '../../../content/maps/spec.ts';
import type { MilestoneId } from '../../../content/milestones.ts';
import type { OathId } from '../../../content/oaths.ts';
import { HOUSE } from '../../../content/ranch.ts';
import type { RelicId } from '../../../content/relics.ts';
import type { SkillId } from '../../../content/skills.ts';
import type { SlimeKind } from '../../../content/slimes.ts';
import type { Statistics } from '../../../content/statistics.ts';
import type { SynergyId } from '../../../content/synergies.ts';
import { TRAINING_IDS, type TrainingId } from '../../../content/training.ts';
import type { TraitId } from '../../../content/traits.ts';
import type { UnlockId } from '../../../content/unlocks.ts';
import type { WaveSummary } from '../../../protocol/events.ts';
import type { ChronicleEntry } from '../../../protocol/journal.ts';
import type { Phase } from '../../../protocol/view.ts';
import type { Stream } from '../maths/random.ts';
import { createStream } from '../maths/random.ts';
import { SHOT_KINDS } from './bodies.ts';
import type { Herd } from './herd.ts';
import { createHerd } from './herd.ts';
import type { Hero } from './hero.ts';
import { createStatistics } from './profile.ts';

/** What the Regent has done to the ground. It ends with his fight. */
export interface Arena {
  /** Since he took this body. */
  ticks: number;
  /** Until the next frost or the next rifts. */
  pulseTicks: number;
  /** The middles of the islands, or of the lamplight. */
  refuges: Point[];
}

export interface BossFight {
  id: number;
  phase: number;
  /** How many attacks it has made in this phase. */
  attacks: number;
  attackTicks: number;
  minionTicks: number;
  shieldHp: number;
  /** How much stands of a world's boss's ward, from 0 to 1, and for how long it must stay down. */
  ward: number;
  wardTicks: number;
  /** What the Mire Toad has yet to heal. */
  mendingHp: number;
  arena: Arena | null;
}

export interface AbilityState {
  owned: boolean;
  charges: number;
  chargeTicks: number;
  /** The slime that wears the charged aura, or 0. */
  caster: number;
}

export interface Contract {
  id: ContractId;
  /** How many have been drawn in this run, counting this one. */
  number: number;
  /** The wave, and the count of its statistic, when it was drawn. */
  wave: number;
  from: number;
  amount: number;
}

/** What it takes to bring a slime back as it was. */
export interface Fallen {
  kind: SlimeKind;
  /** As in their columns. */
  squad: number;
  banner: number;
}

/** One life of the ranch, apart from the bodies on the field. */
export interface Run {
  seed: number;
  startedAtTick: number;
  biome: number;
  site: Site;
  combatStream: Stream;
  lootStream: Stream;
  /** For what slimes and babies do when idle, so that no change to that alters a fight's luck. */
  pastimeStream: Stream;

  purse: Record<RunCurrency, number>;
  hearts: number;
  penLevel: number;
  /** Room for the starting slimes that the pen could not hold. */
  extraCapacity: number;
  training: Record<TrainingId, number>;
  skills: SkillId[];
  abilities: Record<AbilityId, AbilityState>;
  unlocks: UnlockId[];
  milestones: MilestoneId[];
  statistics: Statistics;
  /** Damage dealt, by `SHOT_KINDS`. */
  damageDealt: number[];

  contract: Contract | null;
  /** The Pedlar's calls that have been answered, with a relic or without. */
  callsAttended: number;
  relics: RelicId[];
  oaths: OathId[];
  /** Those whose pattern stands on the field now. */
  synergies: SynergyId[];
  chronicle: ChronicleEntry[];
  /** Who took the latest hearts. */
  raiders: EnemyKind[];
  raiderTraits: (TraitId | null)[];

  wave: number;
  phase: Phase;
  /** Left of a break, countdown or warning. Tempo runs it down faster. */
  phaseTicks: number;
  /** The wave's place in its spawn schedule, which tempo also hurries. */
  scheduleTicks: number;
  fightTicks: number;
  spawned: number;
  tempo: boolean;
  boss: BossFight | null;
  /** What has happened in this wave so far, and what happened in the last. */
  tally: WaveSummary;
  summary: WaveSummary | null;
  /** Slimes that fell in this wave, and those that Restock would replace. */
  fallen: Fallen[];
  lost: Fallen[];
  /** The last wave whose boss has paid out. */
  crownedWave: number;
  /** Crowns that drop again at the next break. */
  missedCrowns: number;
  /** A skipped King's crowns, which the next King to fall drops. */
  owedCrowns: number;
  foodBought: number;

  herd: Herd;
  hero: Hero | null;

  /** Where each squad's banner is planted. */
  banners: (Point | null)[];
  recruitTo: number | null;
  cursor: Point | null;
  mark: number;
  markTicks: number;
  scatterTicks: number;
  rallyTicks: number;
  rallyRestTicks: number;
  streak: number;
  streakTicks: number;
  goldenSlimeTicks: number;
  boostTicks: number;
}

export function createTally(wave: number): WaveSummary {
  return { wave, seconds: 0, tokens: 0, lucky: false, points: 0, kills: 0, essence: 0, slimesLost: 0, heartsLost: 0 };
}

/** A run with nothing in it yet; `startRun` stocks it. */
export function createRun(seed: number, startedAtTick: number): Run {
  return {
    seed,
    startedAtTick,
    biome: 0,
    site: siteOn('millbrook'),
    combatStream: createStream(seed, -1),
    lootStream: createStream(seed, -2),
    pastimeStream: createStream(seed, -3),

    purse: { tokens: 0, essence: 0, crowns: 0, points: 0 },
    hearts: HOUSE.hearts,
    penLevel: 0,
    extraCapacity: 0,
    training: recordOf(TRAINING_IDS, () => 0),
    skills: [],
    abilities: recordOf(ABILITY_IDS, () => ({ owned: false, charges: 0, chargeTicks: 0, caster: 0 })),
    unlocks: [],
    milestones: [],
    statistics: createStatistics(),
    damageDealt: SHOT_KINDS.map(() => 0),

    contract: null,
    callsAttended: 0,
    relics: [],
    oaths: [],
    synergies: [],
    chronicle: [],
    raiders: [],
    raiderTraits: [],

    wave: 1,
    phase: 'lab',
    phaseTicks: 0,
    scheduleTicks: 0,
    fightTicks: 0,
    spawned: 0,
    tempo: true,
    boss: null,
    tally: createTally(1),
    summary: null,
    fallen: [],
    lost: [],
    crownedWave: 0,
    missedCrowns: 0,
    owedCrowns: 0,
    foodBought: 0,

    herd: createHerd(),
    hero: null,

    banners: Array.from({ length: BANNER_COUNT }, () => null),
    recruitTo: null,
    cursor: null,
    mark: 0,
    markTicks: 0,
    scatterTicks: 0,
    rallyTicks: 0,
    rallyRestTicks: 0,
    streak: 1,
    streakTicks: 0,
    goldenSlimeTicks: 0,
    boostTicks: 0,
  };
}
