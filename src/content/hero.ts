import { numbered } from './catalogue.ts';

export const HERO = {
  name: 'Bramble',
  /** The fall of this wave's boss frees it. */
  wave: 15,
  radius: 17,
  speed: 165,
  /** The share of the gap to the wanted speed that it makes up in a tick. */
  grip: 0.55,
  /** Left alone it goes at this share of its speed, and no farther than `leash` from its place. */
  amble: 0.6,
  leash: 100,
  aloneSeconds: 10,
  /** A direction that is not sent again lapses, so that a lost key does not hold it against a wall. */
  holdSeconds: 3,
  downSeconds: 20,
  /** Shares of the whole army's damage and HP, so that it keeps pace with it; and the least of each. */
  damageShare: 0.16,
  healthShare: 0.2,
  leastDamage: 20,
  leastHp: 200,
  hitsPerSecond: 2.5,
  /** From its middle to the edge of what it strikes, blocks and sweeps up. */
  reach: 34,
  blockReach: 24,
  sweepReach: 36,
  /** How many it holds up, and how many one swing strikes. */
  blocks: 3,
  /** Shares of its full HP: the least that a bite takes, a boss's bite or a blow on the ground, and a second's rest. */
  leastBite: 0.02,
  heavyBlow: 0.2,
  mending: 0.06,
};

/** The length of `along` in a `steer` that asks for full speed. */
export const FULL_TILT = 100;

/** The stat says how many of the powers are offered. */
export const POWER_CHOICES = [
  { wave: 22, stat: 'earlyPowers', powers: ['bowl', 'trail', 'flop', 'conker'] },
  { wave: 35, stat: 'latePowers', powers: ['lasso', 'cheer', 'giant', 'whip'] },
] as const;

export const HERO_POWERS = POWER_CHOICES.flatMap(({ powers }) => powers);
export type HeroPower = (typeof HERO_POWERS)[number];
export const HERO_POWER = numbered(HERO_POWERS);

// Each `damage` is in seconds of the hero's own.
export const POWERS = {
  bowl: { runUpSeconds: 0.6, speed: 1.4, grip: 0.16, damage: 1.5, push: 60 },
  trail: { radius: 16, damage: 0.5 },
  flop: { runUpSeconds: 0.4, airSeconds: 0.3, restSeconds: 3, radius: 70, damage: 1.5, stunSeconds: 1 },
  conker: { string: 58, radius: 13, leastSpeed: 90, damage: 0.7 },
  lasso: { gap: 26, leastArea: 2000, damage: 3, stunSeconds: 2.5 },
  cheer: { radius: 40, heals: 0.12 },
  giant: { stillSeconds: 1, size: 1.9, blocks: 9, damageTaken: 0.4, damage: 1.5 },
  whip: { runUpSeconds: 0.3, restSeconds: 1, length: 190, width: 26, damage: 1.6 },
} satisfies Record<HeroPower, Record<string, number>>;

/** The marks that it leaves for its trail and its rope. */
export const TRACKS = { spacing: 14, seconds: 5, most: 64 };
