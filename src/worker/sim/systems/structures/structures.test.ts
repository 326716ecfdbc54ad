import { describe, expect, it } from 'vitest';
import { WAVE_PAY } from '../../../../content/economy.ts';
import { FEAST, OUTPOST_PAY } from '../../../../content/fixtures.ts';
import { lengthOfPath } from '../../../../content/geometry.ts';
import { STRUCTURE } from '../../../../content/structures.ts';
import { TOWERS } from '../../../../content/towers.ts';
import { addStructure } from '../../effects/structures.ts';
import { squadRows } from '../../formulas/squads.ts';
import { plotOf } from '../../formulas/structures.ts';
import { structureWare } from '../../formulas/wares.ts';
import { SHOT_KIND } from '../../state/bodies.ts';
import { rowOf, rowsOf } from '../../state/table.ts';
import { step } from '../../step.ts';
import * as t from '../../testing/index.ts';

const PAD = { x: 330, y: 26 };
const rowOfKind = ({ structures }, kind) => rowsOf(structures).find((row) => structures.kind[row] === STRUCTURE[kind]);
const crewOf = ({ slimes }) => rowsOf(slimes).filter((row) => slimes.tower[row] !== 0);

/** A tower on the pad by the bridge, with the army far away. */
function towered(kind, army = { rancher: 1, elite: 5 }) {
  const world = t.valley({ purse: { tokens: 1e5 } });
  t.order(world, { type: 'flag', to: { x: 800, y: 400 } });
  t.putArmy(world, army);
  t.order(world, { type: 'build', kind, at: { x: PAD.x + 10, y: PAD.y } });
  t.play(world, 1);
  return world;
}

describe('a tower', () => {
  it('snaps to a free pad, and goes nowhere else', () => {
    const world = towered('arrowTower');
    expect(plotOf(world, rowOfKind(world, 'arrowTower'))).toMatchObject(PAD);
    for (const at of [PAD, { x: 300, y: 300 }])
      expect(t.refusal(world, { type: 'build', kind: 'frostTower', at })).toBe('badGround');
    expect(t.refusal(world, { type: 'build', kind: 'toy', at: { x: 478, y: 26 } })).toBe('badGround');
  });

  it('is sold out for want of a pad, once every pad has one', () => {
    const world = t.valley({ purse: { tokens: 1e7 } });
    for (const at of world.field.pads) t.order(world, { type: 'build', kind: 'arrowTower', at });
    expect(structureWare(world, 'frostTower')).toMatchObject({ limit: 0, soldOut: 'noPad' });
  });

  it('is crewed by the weakest slime, until another is put there or it is sold', () => {
    const world = towered('arrowTower');
    expect(crewOf(world)).toEqual(t.slimesOf(world, 'rancher'));
    const [elite] = t.slimesOf(world, 'elite');
    t.order(world, { type: 'move', ids: [world.slimes.id[elite]], to: PAD });
    expect(crewOf(world)).toEqual([elite]);
    t.order(world, { type: 'sell', id: world.structures.id[rowOfKind(world, 'arrowTower')] });
    step(world);
    expect([crewOf(world).length, squadRows(world).length]).toEqual([0, 6]);
  });

  it('does not fire without a crew, whom nothing can hurt', () => {
    const [empty, crewed] = [towered('arrowTower', {}), towered('arrowTower')];
    for (const world of [empty, crewed]) t.putTough(world, 'wolf', PAD.x + 25, PAD.y);
    expect(t.only(t.play(empty, 2), 'towerFires')).toEqual([]);
    expect(new Set(t.only(t.play(crewed, 2), 'towerFires', 'slimeHit').map(({ kind }) => kind))).toEqual(
      new Set(['towerFires']),
    );
  });

  it.each([1, 2, 3])('at level %i deals its share of the whole army’s damage', (level) => {
    const world = towered('cannonTower');
    world.structures.level[rowOfKind(world, 'cannonTower')] = level;
    t.putDummy(world, 300, 60);
    const { reloadSeconds, armyShare } = TOWERS.cannonTower;
    t.next(world, 'towerFires');
    const log = t.play(world, 20.5 * reloadSeconds);
    expect(t.only(log, 'towerFires')).toHaveLength(20);
    const hits = t.only(log, 'enemyHit').filter(({ detail }) => detail === SHOT_KIND.cannonball);
    expect(hits.length + t.only(log, 'enemyCrit').length).toBeGreaterThanOrEqual(20);
    for (const { value } of hits) expect(value / reloadSeconds / world.armyDamage).toBeCloseTo(armyShare[level - 1], 4);
  });

  it('of cannon bursts on a crowd, and of frost slows', () => {
    const [cannon, frost] = [towered('cannonTower'), towered('frostTower')];
    const crowd = [270, 300, 200].map((x) => t.putDummy(cannon, x, 70));
    const chilled = t.putDummy(frost, 300, 70);
    for (const world of [cannon, frost]) t.play(world, 2);
    expect(crowd.map((row) => t.hpLost(cannon, row) > 0)).toEqual([true, true, false]);
    expect(frost.enemies.slowTicks[chilled]).toBeGreaterThan(0);
  });
});

describe('an outpost', () => {
  function paid(raided) {
    const world = t.valley();
    const patch = rowOfKind(world, 'patch');
    t.order(world, { type: 'upgrade', id: world.structures.id[patch] });
    if (raided) {
      const enemy = t.putDummy(world, 400, 124);
      t.play(world, 1);
      t.kill(world, enemy);
    }
    world.run.spawned = world.plan.spawns.length;
    const pay = t.only(t.play(world, 0.1), 'outpostPays').map(({ value }) => value);
    expect(world.structures.health[patch]).toBe(1);
    return pay;
  }

  it('pays once restored, for a wave in which no enemy reached it', () => {
    expect(paid(false)).toEqual([19 * WAVE_PAY.tokensPerWave * OUTPOST_PAY.patch.byLevel[0]]);
    expect(paid(true)).toEqual([]);
  });

  it('feeds an enemy that reaches it, once, but not a boss', () => {
    const world = t.valley();
    const [near, far, king] = [
      t.putDummy(world, 400, 124),
      t.putDummy(world, 300, 124),
      t.putDummy(world, 500, 124, 'slimeKing'),
    ];
    t.play(world, 2);
    const { maxHp, damage } = world.enemies;
    expect([near, far, king].map((row) => maxHp[row] / t.TOUGH_HP)).toEqual([FEAST.health, 1, 1]);
    expect(damage[near] / damage[far]).toBeCloseTo(FEAST.damage);
  });
});

describe('an obstacle', () => {
  function broken(kind) {
    const world = t.valley();
    const row = addStructure(world, kind, { x: 250, y: 300 }, 1);
    const id = world.structures.id[row];
    expect(t.refusal(world, { type: 'mark', id })).toBe('tooFar');
    t.putSlime(world, 'elite', 150, 300);
    t.order(world, { type: 'mark', id });
    const seen = t.play(world, 6);
    expect(rowOf(world.structures, id)).toBe(-1);
    return { world, seen };
  }

  it('that is marked is broken, and gives up its tokens or its slime', () => {
    expect(t.only(broken('chest').seen, 'bountyTokens').map(({ value }) => value)).toEqual([
      19 * WAVE_PAY.tokensPerWave,
    ]);
    expect(broken('cage').world.run.herd.wilds).toEqual([...t.valley().run.herd.wilds, 'cage']);
  });

  it('that a golem breaks opens a short cut', () => {
    const world = t.valley();
    const before = lengthOfPath(world.ways[0]);
    t.putTough(world, 'golem', -175, 195);
    t.play(world, 20);
    expect(rowOfKind(world, 'log')).toBeUndefined();
    expect(lengthOfPath(world.ways[0])).toBeLessThan(before - 50);
  });
});
