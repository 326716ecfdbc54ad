import { describe, expect, it } from 'vitest';
import { CHAMPION } from '../../../content/enemies.ts';
import { COMPOSING, STRAY_THREATS } from '../../../content/themes.ts';
import { ticks } from '../../../content/time.ts';
import {
  DAYLIGHTS,
  daylightOf,
  MAX_BODIES,
  strengthOf,
  UNHURRIED_UNTIL_WAVE,
  WAVE_TIMING,
} from '../../../content/waves.ts';
import { viewOf } from '../../view/index.ts';
import {
  arena,
  atBreak,
  loseWave,
  only,
  order,
  paceOf,
  play,
  putArmy,
  putBystander,
  putTough,
  reachOf,
  winWave,
} from '../testing/index.ts';
import { MEADOW } from '../testing/meadow.ts';
import { weightOf } from './composing.ts';
import { planWave } from './wave-plan.ts';

const SEEDS = Array.from({ length: 200 }, (_, index) => index);
const plansOf = (wave, biome = 0) => SEEDS.map((seed) => planWave(seed, wave, biome, MEADOW));
const kindsIn = (plans) => new Set(plans.flatMap(({ spawns }) => spawns.map(({ kind }) => kind)));
const shareOf = (items, test) => items.filter(test).length / items.length;

describe('a wave', () => {
  it('out of the bag brings floor(3 × 1.2^(w − 1)) bodies', () => {
    expect([1, 2, 3, 4, 5, 6].map((wave) => planWave(1, wave, 0, MEADOW).spawns.length)).toEqual([3, 3, 4, 5, 6, 7]);
  });

  it.each([4, 5, 6])('%d, out of the bag, has floor(w / 5) wolves', (wave) => {
    const wolves = plansOf(wave).map(({ spawns }) => spawns.filter(({ kind }) => kind === 'wolf').length);
    expect(new Set(wolves)).toEqual(new Set([Math.floor(wave / 5)]));
  });

  it.each([10, 15, 20, 30, 500])('%d, being composed, weighs as much as its bodies would, up to a limit', (wave) => {
    const spawns = plansOf(wave).flatMap((plan) => plan.spawns);
    const bodies = spawns.reduce((sum, { kind }) => sum + weightOf(kind), 0) / COMPOSING.bodyHp / SEEDS.length;
    expect(bodies / Math.min(MAX_BODIES, strengthOf(wave))).toBeCloseTo(1, 1);
  });

  it('sends its enemies 2 s apart, or closer so that all are out in time', () => {
    expect(planWave(1, 3, 0, MEADOW).spawns.map(({ tick }) => tick)).toEqual([0, 60, 120, 180]);
    const due = planWave(1, 35, 0, MEADOW).spawns.map(({ tick }) => tick);
    expect(due).toEqual(due.toSorted((a, b) => a - b));
    expect(due.at(-1)).toBeLessThanOrEqual(ticks(WAVE_TIMING.windowSeconds));
  });

  it('uses one to three lanes, and only a stray comes by one that it does not show', () => {
    const plans = [...plansOf(2), ...plansOf(9), ...plansOf(22)];
    expect(new Set(plans.map(({ lanes }) => lanes.length))).toEqual(new Set([1, 2, 3]));
    for (const { wave, lanes, spawns } of plans) {
      expect(spawns.map(({ lane }) => lane)).toEqual(expect.arrayContaining(lanes));
      const astray = spawns.filter(({ lane }) => !lanes.includes(lane)).map(({ kind }) => kind);
      const strays = STRAY_THREATS.flatMap(({ kind, fromWave, moreFromWaves = [] }) =>
        [fromWave, ...moreFromWaves].filter((from) => from <= wave).map(() => kind),
      );
      expect(astray.toSorted()).toEqual(strays.filter((kind) => astray.includes(kind)).sort());
    }
  });

  it.each([
    ['wolf', 5],
    ['boar', 6],
    ['moth', 9],
    ['gnat', 11],
    ['golem', 12],
    ['spitter', 13],
    ['broodSac', 16],
  ])('first brings a %s in wave %d', (kind, wave) => {
    expect(kindsIn(plansOf(wave - 1))).not.toContain(kind);
    expect(shareOf(plansOf(wave), (plan) => kindsIn([plan]).has(kind))).toBe(1);
  });

  it('brings Corrupted Slimes only in the Dark Swamp, and Stalkers only in the Shadow Realm', () => {
    const natives = (biome) => ['corruptedSlime', 'stalker'].filter((kind) => kindsIn(plansOf(18, biome)).has(kind));
    expect([1, 2, 3].map(natives)).toEqual([[], ['corruptedSlime'], ['stalker']]);
  });

  it('8 is wolves and boars, and 12 is full of Golems', () => {
    expect(kindsIn(plansOf(8))).toEqual(new Set(['wolf', 'boar']));
    expect(shareOf(planWave(1, 12, 0, MEADOW).spawns, ({ kind }) => kind === 'golem')).toBeGreaterThan(0.3);
  });

  it('has champions only from their wave on', () => {
    const share = (wave) =>
      shareOf(
        plansOf(wave).flatMap(({ spawns }) => spawns.filter(({ kind }) => kind !== 'gnat')),
        ({ champion }) => champion,
      );
    expect(share(CHAMPION.fromWave - 1)).toBe(0);
    expect(Math.abs(share(CHAMPION.fromWave) - CHAMPION.chance)).toBeLessThan(0.015);
  });

  it('has weather one time in four from wave 4, if it is an ordinary one', () => {
    const share = (...waves) =>
      shareOf(
        waves.flatMap((wave) => plansOf(wave)),
        ({ weather }) => weather !== null,
      );
    expect(share(1, 2, 3, 8, 10, 12, 15)).toBe(0);
    expect(Math.abs(share(4, 5, 6, 7, 9) - 0.25)).toBeLessThan(0.04);
  });

  it('moves the light one step every five waves', () => {
    expect([1, 5, 6, 11, 16, 21].map((wave) => DAYLIGHTS[daylightOf(wave)])).toEqual([
      'dawn',
      'dawn',
      'day',
      'dusk',
      'night',
      'dawn',
    ]);
  });

  it.each([
    [UNHURRIED_UNTIL_WAVE - 1, 'at the same times', ({ seconds, detail }) => [seconds, detail]],
    [UNHURRIED_UNTIL_WAVE + 4, 'in the same order', ({ detail }) => detail],
  ])('%d brings the same enemies %s whatever the player does, and on a retry', (wave, _, noted) => {
    const arrivals = (world) => {
      order(world, { type: 'callWave' });
      return only(play(world, 20), 'enemySpawns').slice(0, 7).map(noted);
    };
    const idle = arrivals(atBreak({ wave }));
    expect(idle).toHaveLength(7);
    const busy = atBreak({ wave });
    putArmy(busy, { elite: 20, breeder: 5 });
    play(busy, 3);
    expect(arrivals(busy)).toEqual(idle);
    loseWave(busy);
    order(busy, { type: 'retry' });
    expect(arrivals(busy)).toEqual(idle);
    expect(arrivals(atBreak({ wave, seed: 50 }))).not.toEqual(idle);
  });
});

describe('weather', () => {
  const under = (weather, measure) => measure(arena({ wave: 4, weather })) / measure(arena({ wave: 4 }));
  const pace = (world) => paceOf(world, 'spider');

  it('Fog takes 30% of the range', () => {
    expect(under('fog', (world) => reachOf(world))).toBeCloseTo(0.7, 1);
  });

  it('Rush adds 25% to speed and to the reward', () => {
    expect(under('rush', pace)).toBeCloseTo(1.25, 1);
    const world = arena({ wave: 4, weather: 'rush' });
    winWave(world);
    expect(world.run.summary.tokens).toBe(world.run.summary.lucky ? 375 : 250);
  });

  it('a Stampede is 30% faster, and makes straight for the house', () => {
    expect(under('stampede', pace)).toBeCloseTo(1.3, 1);
    const bites = (world) => {
      putBystander(world, 'elite', 435, 230);
      putTough(world, 'wolf');
      return only(play(world, 4), 'slimeHit').length;
    };
    expect(under('stampede', bites)).toBe(0);
  });

  it('is announced during the break, and holds off until the fight', () => {
    const world = atBreak({ wave: 4, weather: 'fog' });
    expect(viewOf(world)).toMatchObject({ wave: { weather: 'fog' }, army: { kinds: { rancher: { range: 60 } } } });
  });
});
