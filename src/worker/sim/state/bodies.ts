import { numbered, recordOf } from '../../../content/catalogue.ts';
import { SLIME_KINDS } from '../../../content/slimes.ts';
import { TOWER_SHOTS } from '../../../content/towers.ts';
import { TRAIT_IDS } from '../../../content/traits.ts';
import { createTable, MAX_ROWS, type Table } from './table.ts';

// Every `…Ticks` column counts down to 0 unless it says otherwise. Positions are multiples of 1/32.

export const PASTIMES = ['none', 'stroll', 'play', 'chase', 'nap'] as const;
export const PASTIME = numbered(PASTIMES);

const SLIME_LAYOUT = {
  kind: Uint8Array,
  x: Float32Array,
  y: Float32Array,
  /** Share of full HP, so that a bonus to HP needs no bookkeeping. */
  health: Float32Array,
  postX: Float32Array,
  postY: Float32Array,
  /** 1 for a post set by hand, 0 for a place in the formation. */
  posted: Uint8Array,
  /** Where it is leaping, dashing or idling to. */
  goalX: Float32Array,
  goalY: Float32Array,
  target: Int32Array,
  /** Progress to its next attack; ready at 1. A lob leaves it below 0. */
  readiness: Float32Array,
  /** A Breeder's progress to its next baby; born at 1. */
  brood: Float32Array,
  leapTicks: Uint8Array,
  /** After Scatter it keeps its ground, and so does not walk back under the blow. */
  holdTicks: Uint16Array,
  dashTicks: Uint8Array,
  stunTicks: Uint8Array,
  slowTicks: Uint8Array,
  evolveTicks: Uint8Array,
  /** Until it counts as out of combat. */
  combatTicks: Uint8Array,
  bubbleTicks: Uint16Array,
  reviveTicks: Uint16Array,
  pastime: Uint8Array,
  pastimeTicks: Uint16Array,
  /** Index into `ZONE_KINDS`. */
  zone: Uint8Array,
  /** Neighbours counted for Pack Tactics. */
  pack: Uint8Array,
  /** Percentages from the structures around it. */
  damageBoost: Uint8Array,
  breedingBoost: Uint8Array,
  payBoost: Uint8Array,
  /** 0 for none, else the squad's index plus one. */
  squad: Uint8Array,
  /** Whose squad it is in. The `squad` above is only a group that a number key selects. */
  banner: Uint8Array,
  /** The squad whose genome it has, plus one; 0 for none. In a fight that may still be the squad that it has left. */
  breed: Uint8Array,
  venomTicks: Uint8Array,
  /** 1 while it is on its way to a distant post, and stops for nobody. */
  marching: Uint8Array,
  /** The tower that it crews, or 0. */
  tower: Int32Array,
  /** The `SYNERGY` that it helps to form. */
  synergy: Uint8Array,
  /** The tokens it cost before any evolution. */
  price: Uint8Array,
};

export const STANCES = [
  'walking',
  'windup',
  'charging',
  'resting',
  'entering',
  'leaping',
  'burrowed',
  'fleeing',
] as const;
export const STANCE = numbered(STANCES);

const ENEMY_LAYOUT = {
  kind: Uint8Array,
  x: Float32Array,
  y: Float32Array,
  /** Its own last step, which shots lead. */
  stepX: Float32Array,
  stepY: Float32Array,
  hp: Float64Array,
  maxHp: Float64Array,
  damage: Float32Array,
  essence: Float32Array,
  /** Multiplies its radius and its picture. */
  size: Float32Array,
  champion: Uint8Array,
  /** How many times a Corrupted Slime's line has split. */
  splits: Uint8Array,
  /** What is left of each trait, under its own name; 0 if it has none. See `WEAR`. */
  ...recordOf(TRAIT_IDS, () => Uint8Array),
  /** Damage that it has still to take from fire, and its progress to being frozen by Rime. */
  burn: Float64Array,
  chill: Float32Array,
  /** For how long ordinary hits have held it up, counting up. See `NUMBING`. */
  heldTicks: Uint8Array,
  lane: Uint8Array,
  /** 1 once it has met a slime, and 1 once it has feasted at an outpost. */
  met: Uint8Array,
  gorged: Uint8Array,
  /** 1 once it has been pushed into water or lava, which hurts it only once. */
  sunk: Uint8Array,
  /** Who struck it last, by `SHOT_KINDS`. */
  lastBlow: Uint8Array,
  /** A slime or a barrier. */
  target: Int32Array,
  stance: Uint8Array,
  stanceTicks: Uint8Array,
  /** Where a boar's charge or a King's leap ends, or which way a Doorman holds its door. */
  aimX: Float32Array,
  aimY: Float32Array,
  attackTicks: Uint8Array,
  /** Until it next heals or hatches. */
  specialTicks: Uint8Array,
  /** What a thief's baby is worth, and, counting up, how long it has skirted slimes or fled, or a crow has perched. How often a lobber has thrown, or a Charm Eater fed. */
  loot: Float64Array,
  runTicks: Uint16Array,
  lobs: Uint8Array,
  frozenTicks: Uint16Array,
  stunTicks: Uint16Array,
  slowTicks: Uint16Array,
  /** It takes `exposure` more damage while `exposedTicks` last. */
  exposure: Float32Array,
  exposedTicks: Uint16Array,
  /** A shove or a pull, per tick. */
  pushX: Float32Array,
  pushY: Float32Array,
  pushTicks: Uint8Array,
};

/** Whose damage it is. The slime kinds come first, at the same indices. */
export const SHOT_KINDS = [...SLIME_KINDS, 'sentry', 'spore', 'ability', 'effect', ...TOWER_SHOTS] as const;
export const SHOT_KIND = numbered(SHOT_KINDS);

const SHOT_LAYOUT = {
  kind: Uint8Array,
  x: Float32Array,
  y: Float32Array,
  stepX: Float32Array,
  stepY: Float32Array,
  damage: Float64Array,
  lifeTicks: Uint8Array,
  pierce: Uint8Array,
  /** As its shooter's, and 1 if that stood on high ground. */
  breed: Uint8Array,
  high: Uint8Array,
  target: Int32Array,
  lastHit: Int32Array,
};

const PICKUP_LAYOUT = {
  kind: Uint8Array,
  x: Float32Array,
  y: Float32Array,
  stepX: Float32Array,
  stepY: Float32Array,
  value: Float64Array,
  /** Counts up; it is gone at `lifeTicks`, which stays fixed. */
  ageTicks: Uint16Array,
  lifeTicks: Uint16Array,
};

const STRUCTURE_LAYOUT = {
  kind: Uint8Array,
  x: Float32Array,
  y: Float32Array,
  level: Uint8Array,
  /** A barrier's or an obstacle's share of full HP. An outpost's is 0 once an enemy has reached it in this wave. */
  health: Float32Array,
  /** Its place in the map's list of fixtures, plus one; 0 if it is none. */
  fixture: Uint8Array,
  /** A sentry's time left, and its or a tower's progress to the next shot. */
  lifeTicks: Uint16Array,
  readiness: Float32Array,
};

/** A boss's telegraphed blow and what it leaves behind, or a Charge's fire. `HAZARDS` has their sizes and times. */
const HAZARD_LAYOUT = {
  kind: Uint8Array,
  x: Float32Array,
  y: Float32Array,
  /** A beam starts at (x, y); its far end sweeps from `from` to `to`. A strip ends at `to`. Anything thrown comes from `from`. */
  fromX: Float32Array,
  fromY: Float32Array,
  toX: Float32Array,
  toY: Float32Array,
  damage: Float64Array,
  warnTicks: Uint8Array,
  /** Counts down once `warnTicks` is 0. */
  liveTicks: Uint16Array,
};

export type Slimes = Table<typeof SLIME_LAYOUT>;
export type Enemies = Table<typeof ENEMY_LAYOUT>;

export const TABLE_NAMES = ['slimes', 'enemies', 'shots', 'pickups', 'structures', 'hazards'] as const;
export type TableName = (typeof TABLE_NAMES)[number];

export const MOST_SLIMES = 400;
export const MOST_ENEMIES = 400;

/** `room` is 1 for the game; the benchmark asks for more, and the Horde for more enemies alone. */
export function createBodies(room: number, enemies = MOST_ENEMIES) {
  const rows = (count: number) => Math.min(MAX_ROWS, Math.ceil(count * room));
  return {
    slimes: createTable(SLIME_LAYOUT, 1, rows(MOST_SLIMES)),
    enemies: createTable(ENEMY_LAYOUT, 2, rows(enemies)),
    shots: createTable(SHOT_LAYOUT, 3, rows(800)),
    pickups: createTable(PICKUP_LAYOUT, 4, 400),
    structures: createTable(STRUCTURE_LAYOUT, 5, 192),
    hazards: createTable(HAZARD_LAYOUT, 6, 64),
  };
}

export type Bodies = ReturnType<typeof createBodies>;
