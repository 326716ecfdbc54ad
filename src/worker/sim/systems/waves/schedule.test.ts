import { describe, expect, it } from 'vitest';
import { WAVE_PAY } from '../../../../content/economy.ts';
import { TEMPO } from '../../../../content/prestige.ts';
import { BREAK_HEAL_SHARE, SLIMES } from '../../../../content/slimes.ts';
import { ticks } from '../../../../content/time.ts';
import { OVERTIME_SECONDS } from '../../../../content/waves.ts';
import { rowsOf } from '../../state/table.ts';
import {
  arena,
  atBreak,
  blowOf,
  gainIn,
  gapsOf,
  kill,
  newRun,
  next,
  only,
  order,
  play,
  playUntil,
  putArmy,
  putDummy,
  putEnemy,
  putSlime,
  putTough,
  refusal,
  winWave,
} from '../../testing/index.ts';

const until = (world, phase) => playUntil(world, () => world.run.phase === phase, 200);

describe('the timetable', () => {
  it('starts wave 1 at 0:30', () => {
    expect(next(newRun(), 'enemySpawns', 40).seconds).toBeCloseTo(30, 1);
  });

  it('puts a 10 s break and a 3 s countdown between waves', () => {
    const world = arena();
    winWave(world);
    expect([until(world, 'countdown'), until(world, 'fight')]).toEqual([10, 3]);
  });

  it('does not end a wave while enemies are alive or still to come', () => {
    const world = atBreak();
    order(world, { type: 'callWave' });
    for (let spider = 0; spider < 3; spider++) {
      expect(world.run.phase).toBe('fight');
      next(world, 'enemySpawns');
      kill(world, ...rowsOf(world.enemies));
    }
    expect([world.run.phase, world.run.wave]).toEqual(['break', 2]);
  });

  it('pays for each second saved by calling a wave early, once', () => {
    const world = atBreak({ wave: 6 });
    play(world, 3);
    const paid = gainIn(world, 'tokens', () => order(world, { type: 'callWave' }));
    expect(paid).toBe(Math.floor(300 * WAVE_PAY.earlySharePerSecond * 10));
    expect(refusal(world, { type: 'callWave' })).toBe('notNow');
  });
});

describe('a cleared wave', () => {
  it('pays 50 × w tokens and a point, and one time in five 50% more tokens', () => {
    const paid = Array.from({ length: 100 }, (_, seed) => {
      const world = arena({ wave: 3, seed });
      const tokens = gainIn(world, 'tokens', () => winWave(world));
      expect(world.run.purse.points).toBe(1);
      return tokens;
    });
    expect(new Set(paid)).toEqual(new Set([150, 225]));
    expect(Math.abs(paid.filter((tokens) => tokens === 225).length - 20)).toBeLessThan(10);
  });

  it('heals the slimes', () => {
    const world = arena();
    world.slimes.health[putSlime(world, 'rancher')] = 0.125;
    winWave(world);
    expect(world.slimes.health[0]).toBeCloseTo(Math.min(1, 0.125 + BREAK_HEAL_SHARE));
  });

  it('40 is the victory, and play goes on', () => {
    const world = arena({ wave: 39 });
    winWave(world);
    expect(world.profile.victorious).toBe(false);
    winWave(world);
    expect(world.notices.filter(({ type }) => type === 'victory')).toHaveLength(1);
    expect([world.profile.victorious, world.run.wave, world.run.phase]).toEqual([true, 41, 'break']);
  });
});

describe('Rally', () => {
  function draggingOn(wave, allOut = true) {
    const world = arena({ wave });
    if (allOut) world.run.spawned = world.plan.spawns.length;
    putDummy(world, 60, 80);
    return world;
  }

  it('comes 90 s into a wave, and adds 50% damage for 30 s', () => {
    const world = draggingOn(3);
    expect(next(world, 'rally', 100).seconds).toBeCloseTo(90);
    expect(blowOf(world)).toBe(SLIMES.rancher.damage * 1.5);
    playUntil(world, () => world.run.fightTicks === ticks(118));
    expect(next(world, 'enemyHit').value).toBe(SLIMES.rancher.damage * 1.5);
    play(world, 3);
    expect(next(world, 'enemyHit').value).toBe(SLIMES.rancher.damage);
  });

  it('comes at most every 3 minutes', () => {
    expect(gapsOf(only(play(draggingOn(3), 280), 'rally'))).toEqual([180]);
  });

  it('does not come in a boss’s wave, or before all the enemies are out', () => {
    expect(only(play(draggingOn(10), 100), 'rally')).toEqual([]);
    expect(only(play(draggingOn(3, false), 100), 'rally')).toEqual([]);
  });
});

describe('a fight that would never end', () => {
  it('turns into a stampede', () => {
    const world = arena();
    const slime = putSlime(world, 'rancher', 400, 260);
    putTough(world, 'spitter', 400, 150);
    putTough(world, 'moth', 440, 200);
    const seconds = playUntil(
      world,
      () => {
        world.slimes.health[slime] = 1;
        return world.enemies.count === 0;
      },
      OVERTIME_SECONDS + 30,
    );
    expect(seconds).toBeGreaterThan(OVERTIME_SECONDS);
  });
});

describe('tempo', () => {
  const hurry = (world) => 13 / until(world, 'fight');

  it.each([0, 1, 2, 3, 7])('divides the waiting after %d prestiges', (prestiges) => {
    const divisor = TEMPO.divisors[Math.min(prestiges, 3)];
    expect(until(newRun({ prestiges }), 'fight')).toBeCloseTo(30 / divisor, 0.8);
    const world = atBreak({ prestiges, wave: 10 });
    order(world, { type: 'callWave' });
    expect(until(world, 'fight')).toBeCloseTo(5 / divisor, 1);
    const opening = atBreak({ prestiges });
    order(opening, { type: 'callWave' });
    expect(gapsOf(only(play(opening, 5), 'enemySpawns'))[0]).toBeCloseTo(2 / divisor, 1);
  });

  it('lasts to wave 20, or to ten short of the best wave if that is later', () => {
    const hurried = (wave, bestWave) => {
      const world = atBreak({ prestiges: 1, wave });
      world.profile.statistics.bestWave = bestWave;
      return until(world, 'countdown') < 9;
    };
    expect([hurried(20, 22), hurried(21, 22), hurried(25, 35), hurried(26, 35)]).toEqual([true, false, true, false]);
  });

  it('stands the formation forward', () => {
    const frontY = (prestiges) => {
      const world = atBreak({ prestiges });
      return world.slimes.y[putArmy(world, { rancher: 3 })[0]];
    };
    expect(frontY(1)).toBeLessThan(frontY(0) - 30);
  });

  it('can be switched off', () => {
    const world = atBreak({ prestiges: 3 });
    order(world, { type: 'tempo', on: false });
    expect(hurry(world)).toBe(1);
  });

  it('is switched off by a lost heart', () => {
    const world = arena({ prestiges: 3 });
    putEnemy(world, 'spider', 400, 340);
    next(world, 'houseHit');
    winWave(world);
    expect(hurry(world)).toBe(1);
  });
});
