import { numbered } from './catalogue.ts';
import { BOSS_KINDS, type BossKind } from './enemies.ts';

export type BossAttack = 'slam' | 'gooRing' | 'webs' | 'eggs' | 'iceWalls' | 'shards' | 'beam' | 'decoys';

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
  /** Its own, up to the victory's. */
  wave: number;
  /** A King calls minions, pays Slime Points and drops crowns; the Brood Mother is none. */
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
};

export const VICTORY_WAVE = 40;

const ENDLESS_KINGS: readonly BossKind[] = ['oozeRegent', 'slimeKing', 'frostKing', 'shadowKing'];

export function bossOf(wave: number): BossKind | null {
  if (wave <= VICTORY_WAVE) return BOSS_KINDS.find((kind) => BOSSES[kind].wave === wave) ?? null;
  return wave % 10 === 0 ? ENDLESS_KINGS[(wave / 10) % ENDLESS_KINGS.length] : null;
}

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
] as const;
export type HazardKind = (typeof HAZARD_KINDS)[number];
export const HAZARD = numbered(HAZARD_KINDS);

export interface HazardSpec {
  /** Half the width of a 2:1 ellipse; for a beam, half its thickness. */
  radius: number;
  warnSeconds: number;
  liveSeconds: number;
  /** Multiples of a slam's damage: once on landing, and each second while it lasts. */
  blow: number;
  burn: number;
  slows: boolean;
  /** The slimes made it, and it hurts enemies. */
  friendly?: true;
}

export const HAZARDS: Record<HazardKind, HazardSpec> = {
  slam: { radius: 100, warnSeconds: 2, liveSeconds: 0, blow: 1, burn: 0, slows: false },
  gooRing: { radius: 150, warnSeconds: 2, liveSeconds: 4, blow: 0.25, burn: 0.12, slows: true },
  web: { radius: 70, warnSeconds: 1.8, liveSeconds: 7, blow: 0.2, burn: 0, slows: true },
  egg: { radius: 52, warnSeconds: 2, liveSeconds: 0, blow: 0.8, burn: 0, slows: false },
  iceWall: { radius: 26, warnSeconds: 1.6, liveSeconds: 5, blow: 0.6, burn: 0, slows: false },
  shard: { radius: 48, warnSeconds: 2, liveSeconds: 0, blow: 1, burn: 0, slows: false },
  beam: { radius: 16, warnSeconds: 2.2, liveSeconds: 2, blow: 0, burn: 2.5, slows: false },
  decoy: { radius: 75, warnSeconds: 2, liveSeconds: 0, blow: 0.8, burn: 0, slows: false },
  fire: { radius: 34, warnSeconds: 0, liveSeconds: 3, blow: 0, burn: 1, slows: false, friendly: true },
  puddle: { radius: 32, warnSeconds: 0, liveSeconds: 4, blow: 0, burn: 1, slows: false, friendly: true },
  splash: { radius: 56, warnSeconds: 1.8, liveSeconds: 0, blow: 1, burn: 0, slows: false },
};
export const HAZARD_SPECS = HAZARD_KINDS.map((kind) => HAZARDS[kind]);

/** The share of a goo ring's radius that is safe, at its middle. */
export const GOO_RING_HOLE = 0.45;
