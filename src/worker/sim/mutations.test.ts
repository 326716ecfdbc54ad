import { describe, expect, it } from 'vitest';
import { within } from '../../content/geometry.ts';
import { MUTATION_IDS, MUTATIONS } from '../../content/mutations.ts';
import { SLIMES } from '../../content/slimes.ts';
import { BASE_STATS } from '../../content/stats.ts';
import { viewOf } from '../view/index.ts';
import {
  arena,
  babyWorth,
  biteOn,
  castNow,
  hpLost,
  kill,
  next,
  ONE_TICK,
  only,
  order,
  pickupsOf,
  play,
  putBystander,
  putDummy,
  putEnemy,
  putSlime,
  readyToCast,
} from './testing/index.ts';
import { MEADOW } from './testing/meadow.ts';

/** A measure of play without a mutation and with it. */
const around = (mutation, measure, open = arena) =>
  [[], [mutation]].map((mutations) => measure(open({ profile: { mutations } })));

describe('mutations', () => {
  it('are at least six', () => {
    expect(MUTATION_IDS.length).toBeGreaterThanOrEqual(6);
  });

  it('Mother Knows Best: Breeders fight, without leaving the pen', () => {
    const fights = (world) => {
      const breeder = putSlime(world, 'breeder', 320, 340);
      const dummy = putDummy(world, 320, 200);
      play(world, 3);
      return [hpLost(world, dummy) > 0, within(MEADOW.pens[0], world.slimes.x[breeder], world.slimes.y[breeder])];
    };
    expect(around('fightingBreeders', fights)).toEqual([
      [false, true],
      [true, true],
    ]);
  });

  it('Frostbite: every tenth hit freezes its target, unless that is a boss', () => {
    const freezes = (kind) => (world) => {
      putSlime(world, 'crystal');
      putDummy(world, 400, 160, kind);
      const log = play(world, 22 / SLIMES.crystal.hitsPerSecond);
      const hits = only(log, 'enemyHit', 'enemyCrit');
      return only(log, 'enemyFrozen').map(({ seconds }) => hits.findIndex((hit) => hit.seconds === seconds) + 1);
    };
    expect(around('frostbite', freezes('spider'))).toEqual([[], [10, 20]]);
    expect(around('frostbite', freezes('slimeKing'))).toEqual([[], []]);
  });

  it('Last Gasp: a fallen slime explodes', () => {
    const blast = (world) => {
      const dummy = putDummy(world);
      world.slimes.health[putBystander(world, 'warrior')] = 0;
      play(world, ONE_TICK);
      return hpLost(world, dummy);
    };
    expect(around('lastGasp', blast)).toEqual([0, 15 * MUTATIONS.lastGasp.triggers[0].effect.share]);
  });

  it('Sweet Tooth: every attack heals', () => {
    const healed = (world) => {
      const slime = putSlime(world, 'rancher');
      world.slimes.health[slime] = 0.5;
      putDummy(world);
      next(world, 'slimeAttacks');
      return world.slimes.health[slime] - 0.5;
    };
    expect(around('vampiric', healed)).toEqual([0, expect.closeTo(MUTATIONS.vampiric.modifiers[0].add)]);
  });

  it('Echo: a cast shortens the wait of the other abilities', () => {
    const wait = (world) => {
      order(world, { type: 'learn', ability: 'slam' });
      putDummy(world, 760, 380);
      play(world, ONE_TICK);
      castNow(world, 'sentry');
      const before = viewOf(world).abilities.sentry.secondsLeft;
      castNow(world, 'slam');
      return before - viewOf(world).abilities.sentry.secondsLeft;
    };
    const { seconds } = MUTATIONS.echo.triggers[0].effect;
    expect(around('echo', wait, (setting) => readyToCast('sentry', 0, setting))).toEqual([0, seconds]);
  });

  it('Living House: one sentry stands through the whole wave', () => {
    const lateFire = (world) => {
      putSlime(world, 'elite', 760, 420);
      putDummy(world, 300, 250);
      play(world, BASE_STATS.sentrySeconds * 2);
      return [world.structures.count, only(play(world, 2), 'enemyHit').length > 0];
    };
    expect(around('livingHouse', lateFire)).toEqual([
      [0, false],
      [1, true],
    ]);
  });

  it('Baby Boom: one kill in three frees a baby, and babies are worth four times as much', () => {
    const freed = (world) => {
      for (let kills = 0; kills < 9; kills++) kill(world, putEnemy(world, 'spider'));
      return pickupsOf(world, 'baby', 'goldenBaby').length;
    };
    expect(around('babyBoom', freed)).toEqual([0, 3]);
    expect(around('babyBoom', (world) => babyWorth(world))).toEqual([5, 20]);
  });

  it('Prickles: a biter is hurt by its bite', () => {
    const pricked = (world) => {
      biteOn(world, 'warrior');
      return hpLost(world, 0);
    };
    expect(around('thorns', pricked)).toEqual([0, 15 * MUTATIONS.thorns.modifiers[0].add]);
  });
});
