import type { Described } from './catalogue.ts';
import { alike, idsOf, idsWith, numbered, recordOf } from './catalogue.ts';
import type { Point } from './geometry.ts';
import { clamp } from './growth.ts';

export const TARGETING_RULES = ['nearest', 'house', 'strongest', 'support'] as const;
export type TargetingRule = (typeof TARGETING_RULES)[number];

export const TARGETING_NAMES: Record<TargetingRule, string> = {
  nearest: 'Nearest',
  house: 'Closest to the house',
  strongest: 'Strongest',
  support: 'Support first',
};

export interface Evolution<Kind extends string = string> {
  /** The essence that the food costs, by the kind that eats it, cheapest first. */
  from: Partial<Record<Kind, number>>;
  seconds: number;
}

export type SlimeSpec<Voice = string> = Traits<Voice> & ({ tokens: number } | { evolves: Evolution });

interface Traits<Voice> extends Described {
  hp: number;
  damage: number;
  hitsPerSecond: number;
  /** From the slime's centre to its target's edge. */
  range: number;
  speed: number;
  radius: number;
  melee: boolean;
  pierce: number;
  /** In a squad it may stand on the lane. */
  blocks?: true;
  /** The chance that its hit holds a walker still. */
  holds?: number;
  /** Its hit does this many times as much to a swift enemy. */
  trips?: number;
  /** Its blow stops an enemy from regenerating. */
  heavy?: true;
  /** It hits flyers squarely, but does only these shares to armour, and to anything within `within`. */
  brittle?: { armour: number; close: number; within: number };
  /** It has babies, and earns tokens. */
  breeds?: true;
  /** It never leaves the pen, and so has no place in the formation. */
  penOnly?: true;
  /** Place in the formation; 0 is the front. */
  rank: number;
  targeting: TargetingRule;
  /** Restock replaces the higher first. */
  seniority: number;
  colour: number;
  /** It is seen to swing, where others spit. */
  armed?: true;
  /** Where a hat's base sits, in field units from its origin. */
  hatSeat: Point;
  /** The compiler asks the sound for each name that an entry uses. */
  voice: Voice;
}

// biome-ignore format: words, figures, source and look, a line to each
const ENTRIES = {
  rancher: {
    name: 'Rancher', blurb: 'Cheap, cheerful, and hits often.',
    hp: 50, damage: 2, hitsPerSecond: 2.5, range: 60, speed: 30, radius: 13, melee: false, pierce: 0, rank: 4, targeting: 'nearest',
    tokens: 20, seniority: 0,
    colour: 0x4a90e2, hatSeat: { x: 0, y: -20.5 }, voice: 'bloop',
  },
  breeder: {
    name: 'Breeder', blurb: 'Earns tokens, raises babies.',
    hp: 30, damage: 0, hitsPerSecond: 1, range: 90, speed: 20, radius: 13, melee: false, pierce: 0, breeds: true, penOnly: true, rank: 6, targeting: 'nearest',
    tokens: 50, seniority: 1,
    colour: 0xff69b4, hatSeat: { x: 0, y: -20 }, voice: 'bubble',
  },
  warrior: {
    name: 'Warrior', blurb: 'Holds enemies still, and trips the swift.',
    hp: 100, damage: 15, hitsPerSecond: 1, range: 50, speed: 25, radius: 14, melee: false, pierce: 0, blocks: true, holds: 0.12, trips: 2, rank: 3, targeting: 'nearest',
    tokens: 100, seniority: 2,
    colour: 0xe74c3c, armed: true, hatSeat: { x: 0, y: -22 }, voice: 'plop',
  },
  veteran: {
    name: 'Veteran', blurb: 'Holds enemies still, and hits harder.',
    hp: 150, damage: 25, hitsPerSecond: 1, range: 50, speed: 25, radius: 14, melee: false, pierce: 0, blocks: true, holds: 0.12, rank: 1, targeting: 'nearest',
    evolves: { from: { warrior: 20, rancher: 50 }, seconds: 1 }, seniority: 3,
    colour: 0xe8642c, armed: true, hatSeat: { x: 0, y: -23.5 }, voice: 'thump',
  },
  elite: {
    name: 'Elite', blurb: 'Tough, hits very hard, finds more essence.',
    hp: 250, damage: 80, hitsPerSecond: 0.6, range: 60, speed: 25, radius: 16, melee: false, pierce: 0, blocks: true, heavy: true, rank: 0, targeting: 'nearest',
    evolves: { from: { veteran: 200 }, seconds: 1.5 }, seniority: 4,
    colour: 0xffd700, armed: true, hatSeat: { x: 0, y: -28 }, voice: 'gong',
  },
  crystal: {
    name: 'Crystal', blurb: 'Pierces from afar. Poor up close.',
    hp: 150, damage: 37, hitsPerSecond: 0.7, range: 100, speed: 25, radius: 14, melee: false, pierce: 1, brittle: { armour: 0.5, close: 0.5, within: 40 }, rank: 5, targeting: 'support',
    evolves: { from: { veteran: 100 }, seconds: 1.2 }, seniority: 5,
    colour: 0x5fdcf0, hatSeat: { x: 0, y: -20.5 }, voice: 'chime',
  },
  shadow: {
    name: 'Shadow', blurb: 'Dives at armour and healers.',
    hp: 170, damage: 52, hitsPerSecond: 1, range: 38, speed: 55, radius: 14, melee: true, pierce: 0, blocks: true, rank: 2, targeting: 'nearest',
    evolves: { from: { veteran: 100 }, seconds: 1.2 }, seniority: 6,
    colour: 0x8a55d8, armed: true, hatSeat: { x: 0, y: -21 }, voice: 'whoosh',
  },
} as const satisfies Record<string, SlimeSpec>;

export type SlimeKind = keyof typeof ENTRIES;
export type SlimeVoice = (typeof ENTRIES)[SlimeKind]['voice'];
export const SLIMES: Record<SlimeKind, SlimeSpec<SlimeVoice>> = alike(ENTRIES);
export const SLIME_KINDS = idsOf(SLIMES);
export const SLIME = numbered(SLIME_KINDS);
export const SLIME_SPECS = SLIME_KINDS.map((kind) => SLIMES[kind]);
export const breeds = (kind: number): boolean => SLIME_SPECS[kind].breeds === true;
export const isPenOnly = (kind: number): boolean => SLIME_SPECS[kind].penOnly === true;

export const RECRUITS = idsWith(ENTRIES, 'tokens');
export type Recruit = (typeof RECRUITS)[number];
export const RECRUIT_TOKENS = recordOf(RECRUITS, (kind): number => ENTRIES[kind].tokens);
export const RANCHERS_PER_MERGE = 5;

export const EVOLVED_KINDS = idsWith(ENTRIES, 'evolves');
export type EvolvedKind = (typeof EVOLVED_KINDS)[number];
export const EVOLUTIONS = recordOf(EVOLVED_KINDS, (kind): Evolution<SlimeKind> => ENTRIES[kind].evolves);

/** Hits hold, freeze or push one enemy for no longer than this in all, or a squad could stop a foe of any strength. */
export const NUMBING = { seconds: 4, pushSeconds: 1.5 };
export const HOLDING = { seconds: 0.4 };
export const POST = { reach: 140, markReach: 240, markSeconds: 8, leapSeconds: 0.5 };
export const SHOT = { speed: 200, lifeSeconds: 2, radius: 4, piercedShare: 0.5 };
export const BREAK_HEAL_SHARE = 0.5;
export const NEARBY = 60;
export const SCATTER_SECONDS = 15;
export const SQUAD_COUNT = 10;

/** Bodies shrink as the army grows, so that a full field can still be read. An opened map has room, and they hardly do. */
export const bodyScale = (slimes: number, { stage }: { stage: number }): number =>
  1 - (stage > 0 ? 0.15 : 0.35) * clamp((slimes - 40) / 110, 0, 1);
