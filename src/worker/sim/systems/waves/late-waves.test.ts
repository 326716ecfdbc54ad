import { describe, expect, it } from 'vitest';
import { VICTORY_WAVE } from '../../../../content/bosses.ts';
import { ticks } from '../../../../content/time.ts';
import { MOST_SHARED_SECONDS, OVERTIME_SECONDS, RELENTLESS_SECONDS, TRIALS } from '../../../../content/waves.ts';
import { freezeEnemy, pushEnemy, stunEnemy } from '../../effects/damage.ts';
import { refresh } from '../../effects/settle.ts';
import { answerTrait } from '../../effects/traits.ts';
import { hurryOn } from '../../formulas/tempo.ts';
import { putBearer } from '../../testing/breeding.ts';
import * as t from '../../testing/index.ts';

describe('a fight that outlasts the stampede', () => {
  it('cannot be held by frost, stuns or pushes', () => {
    const hearts = [OVERTIME_SECONDS, RELENTLESS_SECONDS].map((seconds) => {
      const world = t.arena();
      world.run.fightTicks = ticks(seconds);
      refresh(world);
      const row = t.putTough(world, 'golem', world.field.house.x, world.field.house.y - 120);
      t.play(world, 30, () => {
        freezeEnemy(world, row, 1);
        stunEnemy(world, row, 1);
        if (world.tick % 30 === 0) pushEnemy(world, row, 0, -3);
      });
      return world.run.statistics.heartsLost;
    });
    expect(hearts).toEqual([0, 1]);
  });

  it('cannot be held by a wall of bodies', () => {
    const shoved = [OVERTIME_SECONDS, RELENTLESS_SECONDS].map((seconds) => {
      const world = t.arena();
      world.run.fightTicks = ticks(seconds);
      const row = t.putDummy(world, 400, 200);
      t.putBystander(world, 'elite', 400, 205);
      t.play(world, 0.2);
      return world.enemies.y[row] < 200;
    });
    expect(shoved).toEqual([true, false]);
  });
});

it('after the victory, a share of an enemy’s HP is bounded by the army’s damage', () => {
  const [before, after] = [VICTORY_WAVE - 1, VICTORY_WAVE + 1].map((wave) => {
    const world = t.arena({ wave });
    t.putArmy(world, { warrior: 3 });
    const row = putBearer(world, 'armoured');
    answerTrait(world, row, 'armoured', 9);
    return t.hpLost(world, row) / world.armyDamage;
  });
  expect(before).toBeGreaterThan(MOST_SHARED_SECONDS);
  expect(after).toBeGreaterThan(0);
  expect(after).toBeLessThanOrEqual(MOST_SHARED_SECONDS);
});

it('tempo hurries a column only down a lane that a squad stands on', () => {
  const world = t.valley({ prestiges: 3 });
  world.run.banners[0] = world.ways[0][2];
  expect(world.ways.map((_, lane) => hurryOn(world, lane) > 1)).toEqual(world.ways.map((_, lane) => lane === 0));
});

it('the late trials bring only champions, and every lane at once', () => {
  const waveWith = (term) => t.valley({ wave: Number(Object.keys(TRIALS).find((wave) => TRIALS[wave][term])) });
  const { plan } = waveWith('champions');
  expect(plan.spawns.map(({ champion }) => champion)).toEqual(Array(TRIALS[plan.wave].champions).fill(true));
  const compass = waveWith('everyLane');
  expect(new Set(compass.plan.spawns.map(({ lane }) => lane)).size).toBe(compass.field.lanes.length);
});

it('a moth mends a boar, but not a boss', () => {
  const world = t.arena();
  const patients = [t.putDummy(world, 380, 150, 'boar'), t.putBoss(world, 'slimeKing', 440, 150)];
  for (const row of patients) world.enemies.hp[row] -= 1000;
  t.putEnemy(world, 'moth', 400, 140);
  t.play(world, 1);
  expect(patients.map((row) => t.hpLost(world, row) < 1000)).toEqual([true, false]);
});
