import { numbered } from './catalogue.ts';
import { BOSS_KINDS, type BossKind } from './enemies.ts';
import { worldBossOf } from './world-bosses.ts';

export type WorldBossAttack =
  'timber' | 'roots' | 'scythe' | 'pumpkins' | 'tongue' | 'bellyFlop' | 'gallop' | 'eclipse';
export type BossAttack =
  WorldBossAttack | 'slam' | 'gooRing' | 'webs' | 'eggs' | 'iceWalls' | 'shards' | 'beam' | 'decoys';

export interface BossPhase {
  name: string;
  /** The phase begins when the boss's share of HP falls to this. */
  from: number;
  /** Used in turn. */
  attacks: readonly BossAttack[];
  /** A shield worth this share of full HP, which halts income while it stands. */
  shield?: number;
}

export interface BossSpec {
  /** Its own, up to the victory's. A world's boss has none: see `worldBossOf`. */
  wave?: number;
  /** A King calls minions, pays Slime Points and drops crowns; the Brood Mother and the worlds' bosses are none. */
  king: boolean;
  phases: readonly BossPhase[];
}

export const BOSS_RULES = {
  warningSeconds: 5,
  entranceSeconds: 2,
  attackSeconds: 7,
  rageBelow: 0.33,
  rageRate: 1.5,
  /** A slam's damage, as a multiple of the boss's ordinary blow. */
  slamFactor: 20 / 6,
  /** The escort's share of its usual HP, so that the boss is the fight. */
  escortHealth: 0.55,
  heartSeconds: 2,
  minionSeconds: 10,
  maxMinions: 8,
  /** Freezes and stuns last this share as long on a boss. */
  controlShare: 0.4,
};

const RAGE = BOSS_RULES.rageBelow;

export const BOSSES: Record<BossKind, BossSpec> = {
  slimeKing: {
    wave: 10,
    king: true,
    phases: [
      { name: 'Royal Progress', from: 1, attacks: ['slam', 'gooRing'] },
      { name: 'Royal Tantrum', from: RAGE, attacks: ['slam', 'slam', 'gooRing'] },
    ],
  },
  broodMother: {
    wave: 15,
    king: false,
    phases: [
      { name: 'The Spinning', from: 1, attacks: ['webs', 'eggs'] },
      { name: 'Mother’s Fury', from: RAGE, attacks: ['eggs', 'webs', 'eggs'] },
    ],
  },
  frostKing: {
    wave: 20,
    king: true,
    phases: [
      { name: 'Cold Shoulder', from: 1, attacks: ['shards', 'iceWalls'] },
      { name: 'Whiteout', from: RAGE, attacks: ['shards', 'shards', 'iceWalls'] },
    ],
  },
  shadowKing: {
    wave: 30,
    king: true,
    phases: [
      { name: 'Dusk', from: 1, attacks: ['beam', 'decoys'] },
      { name: 'Total Eclipse', from: RAGE, attacks: ['beam', 'beam', 'decoys'] },
    ],
  },
  oozeRegent: {
    wave: 40,
    king: true,
    phases: [
      { name: 'The Amber Crown', from: 1, attacks: ['slam', 'gooRing'] },
      { name: 'The Frozen Crown', from: 0.75, attacks: ['shards', 'iceWalls'] },
      { name: 'The Hollow Crown', from: 0.5, attacks: ['beam', 'decoys'] },
      { name: 'The Royal Levy', from: 0.25, attacks: ['slam', 'shards', 'beam'], shield: 0.12 },
    ],
  },
  elderOak: {
    king: false,
    phases: [
      { name: 'High Summer', from: 1, attacks: ['timber', 'roots'] },
      { name: 'Heartwood', from: 0.5, attacks: ['timber', 'roots'] },
    ],
  },
  reaper: {
    king: false,
    phases: [
      { name: 'The Gleaning', from: 1, attacks: ['scythe', 'pumpkins'] },
      { name: 'Bonfire Night', from: 0.5, attacks: ['pumpkins', 'scythe'] },
    ],
  },
  mireToad: {
    king: false,
    phases: [
      { name: 'Still Waters', from: 1, attacks: ['bellyFlop', 'tongue'] },
      { name: 'Warning Colours', from: 0.5, attacks: ['bellyFlop', 'tongue'] },
    ],
  },
  nightStag: {
    king: false,
    phases: [
      { name: 'New Moon', from: 1, attacks: ['eclipse', 'gallop'] },
      { name: 'The Wild Hunt', from: 0.5, attacks: ['gallop', 'gallop', 'eclipse'] },
    ],
  },
};

export const VICTORY_WAVE = 40;

const ENDLESS_KINGS: readonly BossKind[] = ['oozeRegent', 'slimeKing', 'frostKing', 'shadowKing'];

export function bossOf(wave: number, { seed, biome }: { seed: number; biome: number }): BossKind | null {
  const ofAWorld = worldBossOf(wave, seed, biome);
  if (ofAWorld) return ofAWorld;
  if (wave <= VICTORY_WAVE) return BOSS_KINDS.find((kind) => BOSSES[kind].wave === wave) ?? null;
  return wave % 10 === 0 ? ENDLESS_KINGS[(wave / 10) % ENDLESS_KINGS.length] : null;
}

/** The seed and the world decide which boss comes, but not whether one does. */
export const isBossWave = (wave: number): boolean => bossOf(wave, { seed: 0, biome: 0 }) !== null;

/** 3, 3, 6, 9, and three more for each King after that. */
export const crownsOf = (wave: number): number => (wave % 10 === 0 ? Math.max(3, 3 * (wave / 10 - 1)) : 0);

export const HAZARD_KINDS = [
  'slam',
  'gooRing',
  'web',
  'egg',
  'iceWall',
  'shard',
  'beam',
  'decoy',
  'fire',
  'puddle',
  'splash',
  'timber',
  'root',
  'swath',
  'pumpkin',
  'tongue',
  'flop',
  'mire',
  'gallop',
  'eclipse',
  'rift',
] as const;
export type HazardKind = (typeof HAZARD_KINDS)[number];
export const HAZARD = numbered(HAZARD_KINDS);

export interface HazardSpec {
  /** Half the width of a 2:1 ellipse; for a beam or a strip, half its thickness. */
  radius: number;
  warnSeconds: number;
  liveSeconds: number;
  /** Multiples of a slam's damage: once on landing, and each second while it lasts. */
  blow: number;
  burn: number;
  slows: boolean;
  /** The slimes made it, and it hurts enemies. */
  friendly?: true;
  /** It is a straight strip, from its place to its `to`. */
  strip?: true;
  /** The share of its radius that is safe, at its middle. */
  hole?: number;
  /** The boss leaps to it, or along it. */
  carries?: true;
  /** Those whom it lands on can do nothing for this long. */
  stunSeconds?: number;
}

/** The share of a goo ring's radius that is safe, at its middle. */
export const GOO_RING_HOLE = 0.45;

export const HAZARDS: Record<HazardKind, HazardSpec> = {
  slam: { radius: 100, warnSeconds: 2, liveSeconds: 0, blow: 1, burn: 0, slows: false, carries: true },
  gooRing: { radius: 150, warnSeconds: 2, liveSeconds: 4, blow: 0.25, burn: 0.12, slows: true, hole: GOO_RING_HOLE },
  web: { radius: 70, warnSeconds: 1.8, liveSeconds: 7, blow: 0.2, burn: 0, slows: true },
  egg: { radius: 52, warnSeconds: 2, liveSeconds: 0, blow: 0.8, burn: 0, slows: false },
  iceWall: { radius: 26, warnSeconds: 1.6, liveSeconds: 5, blow: 0.6, burn: 0, slows: false },
  shard: { radius: 48, warnSeconds: 2, liveSeconds: 0, blow: 1, burn: 0, slows: false },
  beam: { radius: 16, warnSeconds: 2.2, liveSeconds: 2, blow: 0, burn: 2.5, slows: false },
  decoy: { radius: 75, warnSeconds: 2, liveSeconds: 0, blow: 0.8, burn: 0, slows: false },
  fire: { radius: 34, warnSeconds: 0, liveSeconds: 3, blow: 0, burn: 1, slows: false, friendly: true },
  puddle: { radius: 32, warnSeconds: 0, liveSeconds: 4, blow: 0, burn: 1, slows: false, friendly: true },
  rift: { radius: 72, warnSeconds: 3, liveSeconds: 7, blow: 0.6, burn: 0.1, slows: true },
  splash: { radius: 56, warnSeconds: 1.8, liveSeconds: 0, blow: 1, burn: 0, slows: false },
  timber: { radius: 27, warnSeconds: 2.2, liveSeconds: 0, blow: 1.2, burn: 0, slows: false, strip: true },
  root: { radius: 44, warnSeconds: 1.8, liveSeconds: 0, blow: 0.4, burn: 0, slows: false, stunSeconds: 2.5 },
  swath: { radius: 22, warnSeconds: 2, liveSeconds: 0, blow: 1.1, burn: 0, slows: false, strip: true },
  pumpkin: { radius: 54, warnSeconds: 2, liveSeconds: 3, blow: 0.5, burn: 0.2, slows: false },
  tongue: { radius: 17, warnSeconds: 1.8, liveSeconds: 0, blow: 0.7, burn: 0, slows: false, strip: true },
  flop: { radius: 92, warnSeconds: 2, liveSeconds: 0, blow: 0.7, burn: 0, slows: false, carries: true },
  mire: { radius: 92, warnSeconds: 0, liveSeconds: 11, blow: 0, burn: 0, slows: true },
  gallop: { radius: 30, warnSeconds: 2, liveSeconds: 0, blow: 1, burn: 0, slows: false, strip: true, carries: true },
  eclipse: { radius: 135, warnSeconds: 2.4, liveSeconds: 3, blow: 0.45, burn: 0, slows: true, hole: 0.42 },
};
export const HAZARD_SPECS = HAZARD_KINDS.map((kind) => HAZARDS[kind]);
