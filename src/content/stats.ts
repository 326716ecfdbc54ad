import type { RunCurrency } from './economy.ts';
import type { SlimeKind } from './slimes.ts';

/** The kinds of ground that change a slime's figures. `ZONES` says how. */
export const ZONE_KINDS = ['open', 'trench', 'knoll', 'pen', 'nursery', 'cliff', 'shallows', 'ferry'] as const;
export type Zone = (typeof ZONE_KINDS)[number];

/** Factors on a slime's own figures. A modifier may limit these to one kind, or to one zone. */
export const BASE_SLIME_STATS = {
  health: 1,
  damage: 1,
  attackRate: 1,
  range: 1,
  moveSpeed: 1,
  damageTaken: 1,
  /** For one that breeds: how fast its babies come, and what it pays. */
  breeding: 1,
  pay: 1,
  /** Damage added before any multiplier. */
  flatDamage: 0,
  /** 1 when regeneration goes on during a fight. */
  regeneratesInCombat: 0,
};

/** Every number that a bonus can change, at its value with no bonus. A switch is 0 or 1. */
export const BASE_STATS = {
  critChance: 0.04,
  critFactor: 3,
  dodgeChance: 0,
  /** Damage for each neighbouring slime. */
  packDamage: 0,
  /** Share of full HP healed each second. */
  regeneration: 0,
  /** Share of full HP that a fallen slime rises with. */
  reviveShare: 0,
  legionPerSlime: 0,
  homing: 0,
  /** Share of full HP that a slime regains with each attack. */
  lifeSteal: 0,
  /** Multiple of a slime's damage dealt to whatever strikes it. */
  thorns: 0,
  /** 1 when the house always has a sentry during a wave. */
  houseSentry: 0,
  evolveDelay: 1,
  /** Share more damage that the marked enemy takes. */
  markExposure: 0,
  /** Share more damage for each point of streak above one, and for each heart that the house lacks. */
  streakDamage: 0,
  lostHeartDamage: 0,
  breakHealing: 1,

  abilityPower: 1,
  abilitySeconds: 30,
  shoveForce: 80,
  shoveExposure: 0,
  shoveFreezeSeconds: 0,
  bubbleSeconds: 4,
  bubbleReflects: 0,
  bubbleBursts: 0,
  chargeSeconds: 0.5,
  chargeBurns: 0,
  chargeCount: 1,
  slamRadius: 100,
  slamSlowSeconds: 0,
  slamFrozenFactor: 1,
  frostRadius: 100,
  frostSeconds: 4,
  frostExposure: 0,
  vortexRadius: 120,
  vortexExposure: 0,
  vortexMovesBosses: 0,
  sentrySeconds: 12,
  sentryRate: 4,
  sentryPierce: 0,

  /** In the King's Trial, multiply a tap's damage and the time that an attack is seen coming. */
  trialTap: 1,
  trialWarning: 1,

  capacity: 0,
  capacityFactor: 1,
  /** Multiplies every token and essence earned. */
  income: 1,
  passiveIncome: 1,
  flatIncome: 0,
  babyValue: 1,
  breedSeconds: 30,
  /** Age at which a baby collects itself; 0 for never. */
  babyAutoSeconds: 0,
  babyMagnet: 0,
  essenceMagnetRadius: 0,
  autoCollect: 0,
  essenceDrop: 1,
  /** Multiplies how long babies and essence lie. */
  dropLife: 1,
  /** Collecting by hand also takes whatever is this close. */
  scoopRadius: 0,
  goldenBabyLuck: 1,
  goldenSlimeWait: 1,
  /** Multiplies how long a golden slime's boost lasts. */
  boostLength: 1,
  waveReward: 1,
  earlyPay: 1,
  penCost: 1,
  barrierCost: 1,
  /** How many may stand at once. */
  barriers: 40,
  /** 1 when the map has its spare pad, from the next break. */
  sparePad: 0,
  extraCrowns: 0,
  crownFactor: 1,
  geneGain: 1,
  /** 0 when the Pedlar stays away. */
  pedlarCalls: 1,
  relicsShown: 3,
  /** 1 when a relic outlives a prestige. */
  keepsakes: 0,
  forecastWaves: 3,
  /** In a fight on an opened map, a slime leaps no farther than this, and marches beyond it. */
  longestLeap: 200,
  /** Multiplies a tower's share of the army's damage. */
  towerPower: 1,

  /** Room for studs, the nests before the valley opens, and the studs that survive a new life at first. */
  studs: 8,
  nests: 1,
  heirlooms: 1,
  nestWarmth: 1,
  clutchSize: 3,
  riseChance: 0.2,
  mutationChance: 1 / 12,
  coatChance: 0.01,
  leadCost: 1,
  /** Multiply the potency of every strain, and the chance of every reaction and signature. */
  potency: 1,
  moveChance: 1,
  purebredPotency: 1,
  hybridPotency: 1,
  /** 1 when the last wild slime to call brings a friend, of a strain that does not run wild. */
  farWilds: 0,
  /** Multiplies how often an arc leaps; and it passes over enemies nearer than this. */
  leaps: 1,
  shortestLeap: 0,

  /** How many powers the hero is offered at its first choice, and at its second. */
  earlyPowers: 3,
  latePowers: 3,

  enemyHealth: 1,
  enemyDamage: 1,
  enemySpeed: 1,
  kingHealth: 1,
  /** 1 when enemies ignore slimes and make straight for the house. */
  stampede: 0,

  startingSlimes: 0,
  startingElites: 0,
  startingPoints: 0,
  skippedWaves: 0,
};

export type SlimeStats = typeof BASE_SLIME_STATS;
export type Stats = typeof BASE_STATS;

/** At level n a modifier adds n × `add`, then multiplies by 1 + n × `percent` / 100. */
export type Modifier = { add?: number; percent?: number } & (
  | { stat: keyof Stats; kind?: undefined; zone?: undefined }
  | { stat: keyof SlimeStats; kind?: SlimeKind; zone?: Zone }
);

// biome-ignore format: one line
export const OCCASIONS = ['hit', 'kill', 'markedKill', 'pickup', 'baby', 'wave', 'call', 'fall', 'land', 'cast', 'raid'] as const;
export type Occasion = (typeof OCCASIONS)[number];

/**
 * What a trigger does. A `share` of damage is of the hit, the fallen enemy's full HP, the damage of the slime
 * that fell or landed, or else a second of the whole army's.
 */
export type Effect =
  | { type: 'gain'; currency: RunCurrency; amount: number }
  | { type: 'babies'; count: number }
  | { type: 'chain'; share: number; radius: number }
  | { type: 'burst'; share: number; radius: number }
  | { type: 'freeze'; seconds: number }
  | { type: 'recharge'; seconds: number }
  | { type: 'smite'; share: number } // Strikes the enemy nearest the house.
  | { type: 'chill'; seconds: number } // Freezes the whole field.
  | { type: 'heal'; share: number } // Of every slime's full HP.
  | { type: 'hearts'; amount: number }
  | { type: 'recruit'; kind: SlimeKind }
  | { type: 'wages'; seconds: number } // Of passive income.
  | { type: 'warmth'; amount: number } // For every nest with a pair.
  | { type: 'bounty'; share: number } // Of the wave's reward.
  | { type: 'interest'; share: number }; // Of the tokens held.

export interface Trigger {
  on: Occasion;
  /** Fires with this probability; always if absent. */
  chance?: number;
  /** Fires on every nth occasion in the run. */
  every?: number;
  effect: Effect;
}

/** Skills, genes, training, mastery, mutations, relics, Oaths, synergies and weather are all of this one shape. */
export interface Bonus {
  modifiers?: readonly Modifier[];
  triggers?: readonly Trigger[];
}
