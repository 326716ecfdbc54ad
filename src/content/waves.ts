import { withFigures } from './blurbs.ts';
import type { Described } from './catalogue.ts';
import { ENEMIES, ENEMY_KINDS, type EnemyKind } from './enemies.ts';
import { compound } from './growth.ts';
import type { Bonus } from './stats.ts';

export const WAVE_TIMING = {
  openingSeconds: 30,
  breakSeconds: 10,
  countdownSeconds: 3,
  gapSeconds: 2,
  windowSeconds: 60,
  /** Between one of a pack and the next: in a first clearing, and on a long lane. */
  huddleSeconds: 0.15,
  fileSeconds: 0.55,
};
export const MAX_BODIES = 80;
export const PACKS_FROM_WAVE = 6;
/** Until the first King a pack keeps its time, for there is much to learn. After him it comes as soon as the field is clear. */
export const UNHURRIED_UNTIL_WAVE = 10;
/** Waves stop growing here, long after any army has fallen, so that every figure stays finite. */
export const LAST_GROWING_WAVE = 150;

export const strengthOf = (wave: number): number =>
  Math.floor(3 * compound(1.2, Math.min(wave, LAST_GROWING_WAVE) - 1));

/** Strength beyond the bodies that come goes into each of them. */
export const surplusOf = (wave: number): number => Math.max(1, strengthOf(wave) / MAX_BODIES);

/**
 * HP grows with the square of the wave, and over each of these stretches it compounds as well: as breeds come into their
 * own, then towers and outposts, and last against genes. Before the last it levels off, so that a good decision is worth waves.
 * After the victory it gives a little back, since `surplusOf` still compounds, and blows take over.
 */
export const HEALTH_CURVE = {
  squareScale: 15,
  steps: [
    { after: 10, until: 16, factor: 1.25 },
    { after: 16, until: 28, factor: 1.075 },
    { after: 31, until: 40, factor: 1.34 },
    { after: 40, until: LAST_GROWING_WAVE, factor: 0.93 },
  ],
};

type Stretch = { after: number; until: number; factor: number };

const along = (stretches: readonly Stretch[], wave: number, from: number): number =>
  stretches.reduce(
    (product, { after, until, factor }) => product * compound(factor, Math.min(wave, until) - after),
    from,
  );

export const healthFactorOf = (wave: number): number =>
  along(HEALTH_CURVE.steps, wave, 1 + ((wave - 1) * (wave - 1)) / HEALTH_CURVE.squareScale);

/** Blows compound over these stretches too. A wave that is hard by its HP alone drags on, and nobody falls. */
export const FEROCITY = [
  { after: 18, until: 30, factor: 1.06 },
  { after: 36, until: LAST_GROWING_WAVE, factor: 1.155 },
];

/** Multiplies every blow of a wave, a boss's included, and a barrier's HP. */
export const damageFactorOf = (wave: number): number =>
  along(FEROCITY, wave, (1 + (wave - 1) / 11) * Math.sqrt(surplusOf(wave)));

/**
 * In order of arrival, so that a seed's waves do not depend on the catalogue's order. Wolves are counted, not drawn:
 * one for every five waves.
 */
export const ARRIVALS = ENEMY_KINDS.flatMap((kind) => {
  const { arrives } = ENEMIES[kind];
  return arrives ? [{ kind, ...arrives }] : [];
}).sort((a, b) => (a.world ?? -1) - (b.world ?? -1) || a.fromWave - b.fromWave || (a.kind < b.kind ? -1 : 1));

export interface Trial extends Described, Bonus {
  /** Repeated to fill the wave. */
  pattern: readonly EnemyKind[];
  packSize: number;
  /** Only this many come, and each is a champion. */
  champions?: number;
  everyLane?: true;
}

// biome-ignore format: a table reads best one row to an entry
export const TRIALS: Record<number, Trial | undefined> = {
  8: { name: 'Trial of Tusks', blurb: 'Maddened boars trample a crowd of weak slimes.', modifiers: [{ stat: 'enemyDamage', percent: 70 }], pattern: ['boar', 'boar', 'wolf', 'boar', 'boar'], packSize: 10 },
  12: { name: 'Trial of Stone', blurb: 'Golems crush a few strong slimes.', pattern: ['golem', 'spider'], packSize: 6 },
  33: { name: 'Trial of Champions', blurb: 'Few come, and every one is a champion. Mark them in turn.', pattern: ['boar', 'wolf', 'wolf'], packSize: 6, champions: 11 },
  38: { name: 'Trial of the Compass', blurb: 'They come by every path at once. Plant every banner.', pattern: ['spider', 'wolf', 'spider', 'spider', 'boar', 'spider', 'spitter'], packSize: 12, everyLane: true },
};

export const WEATHER_IDS = ['fog', 'rush', 'stampede'] as const;
export type Weather = (typeof WEATHER_IDS)[number];
export const WEATHER_RULES = { fromWave: 4, chance: 0.25 };

// biome-ignore format: a table reads best one row to an entry
export const WEATHER: Record<Weather, Described & Bonus> = withFigures({
  fog: { name: 'Fog', blurb: 'Slimes have {range} less range.', modifiers: [{ stat: 'range', percent: -30 }] },
  rush: { name: 'Rush', blurb: 'Enemies are {enemySpeed} faster, and the wave pays {waveReward} more.', modifiers: [{ stat: 'enemySpeed', percent: 25 }, { stat: 'waveReward', percent: 25 }] },
  stampede: { name: 'Stampede', blurb: 'Enemies are {enemySpeed} faster and run straight for the house, but have {enemyHealth} less HP.', modifiers: [{ stat: 'enemyHealth', percent: -50 }, { stat: 'enemySpeed', percent: 30 }, { stat: 'stampede', add: 1 }] },
});

/** A fight that has lasted this long turns into a stampede, so that no wave can be stalled for ever. */
export const OVERTIME_SECONDS = 150;
/** From then on nothing freezes, stuns, pushes or blocks an enemy, or an army that cannot win could still hold them off. */
export const RELENTLESS_SECONDS = 195;

/** After the victory, HP counts for an effect that takes a share of it only up to this many seconds of the army's damage. */
export const MOST_SHARED_SECONDS = 8;

export const RALLY = { afterSeconds: 90, seconds: 30, restSeconds: 180 };
export const RALLY_BONUS: Bonus = { modifiers: [{ stat: 'damage', percent: 50 }] };

export const DAYLIGHTS = ['dawn', 'day', 'dusk', 'night'] as const;
/** An index into `DAYLIGHTS`: one step every five waves. */
export const daylightOf = (wave: number): number => Math.floor((wave - 1) / 5) % DAYLIGHTS.length;
