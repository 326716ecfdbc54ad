import { describe, expect, it } from 'vitest';
import { BREED_IDS, breedOf } from '../../content/breeds.ts';
import { BOSS_KINDS } from '../../content/enemies.ts';
import { PLAYED_MAPS } from '../../content/maps/catalogue/index.ts';
import { HOUSE } from '../../content/ranch.ts';
import { ticks } from '../../content/time.ts';
import { SANDBOX, SUMMONED_KINDS } from '../../protocol/sandbox.ts';
import { RanchEngine } from '../engine.ts';
import { createScenario } from '../origins/scenarios.ts';
import { saveOf } from '../save/testing/games.ts';
import { apply } from '../sim/commands/apply.ts';
import { hashOf } from '../sim/state/hash.ts';
import * as t from '../sim/testing/index.ts';
import { viewOf } from '../view/index.ts';
import { openSandbox } from './index.ts';

const ranch = createScenario('biome1', 1);
const text = saveOf(ranch);
const foes = (kind, count = 1, trait = null, lane = null) => ({ type: 'spawnFoes', kind, trait, lane, count });
const ORDERS = [
  foes('wolf'),
  { type: 'clearFoes' },
  { type: 'spawnSlimes', kind: 'elite', squad: 0, count: 5 },
  { type: 'clearSlimes' },
  { type: 'setBreed', squad: 0, breed: null },
  { type: 'setStage', map: 'rootcoil', wave: 30 },
];

function opened(...orders) {
  const sandbox = openSandbox(text);
  for (const order of orders) expect(sandbox.apply(order), order.type).toEqual({ ok: true });
  return sandbox;
}

function finishBout({ world, step }) {
  for (let tick = 0; tick < ticks(300) && world.run.phase !== 'break'; tick++) step();
  expect(world.run.phase).toBe('break');
  return world.run.summary;
}

describe('the sandbox', () => {
  it.each(ORDERS)('obeys $type, which a real ranch refuses', (order) => {
    opened(order);
    const before = hashOf(ranch);
    expect([apply(ranch, order).ok, hashOf(ranch)]).toEqual([false, before]);
  });

  it('begins with the ranch’s army, and sends nobody unasked', () => {
    const { world, step } = opened();
    for (let tick = 0; tick < ticks(40); tick++) step();
    expect([world.slimes.count, world.enemies.count]).toEqual([ranch.slimes.count + ranch.run.fallen.length, 0]);
    expect([viewOf(world).rewards.contract, world.profile.cellar.found]).toEqual([null, false]);
  });

  it('is neither saved nor recorded, even when asked to be', async () => {
    const engine = new RanchEngine();
    await engine.completeScene();
    const first = await engine.open({ type: 'sandbox', text }, 'unkept');
    expect(engine.send(foes('wolf'))).toEqual({ ok: true });
    engine.step(5);
    expect(engine.status().enemies).toBe(1);
    for (const saved of [first, engine.save()]) expect([saved.text, saved.chapters]).toEqual([null, undefined]);
    expect(opened(foes('wolf')).takeSaveUpdate(true)).toBeNull();
  });

  it.each(SUMMONED_KINDS)('spawns %s, and clears it away', (kind) => {
    const { world, step, apply } = opened(foes(kind, 3));
    expect(t.enemiesOf(world, kind)).toHaveLength(BOSS_KINDS.includes(kind) ? 1 : 3);
    for (let tick = 0; tick < 20; tick++) step();
    apply({ type: 'clearFoes' });
    step();
    expect([world.enemies.count, viewOf(world).boss, world.run.phase]).toEqual([0, null, 'break']);
  });

  it('gives a trait, and has room for one boss only', () => {
    const { world, apply } = opened(foes('boar', 1, 'armoured'), foes('slimeKing'));
    expect(world.enemies.armoured[t.enemiesOf(world, 'boar')[0]]).toBeGreaterThan(0);
    expect(apply(foes('frostKing')).ok).toBe(false);
  });

  it('sends a crowd by the lane that is asked for, or by all', () => {
    const lanesTaken = (lane) => {
      const { world } = opened(foes('wolf', 12, null, lane));
      return [...new Set(t.enemiesOf(world, 'wolf').map((row) => world.enemies.lane[row]))];
    };
    const all = [...opened().world.field.lanes.keys()];
    expect([1, null, 200].map(lanesTaken)).toEqual([[1], all, all]);
  });

  it('dresses a squad in any known breed, and in no other', () => {
    const { world, apply } = opened();
    const [known, unknown] = [true, false].map((is) =>
      BREED_IDS.findLast((id) => ranch.profile.herdBook[id] > 0 === is),
    );
    expect([unknown, known].map((breed) => apply({ type: 'setBreed', squad: 0, breed }).ok)).toEqual([false, true]);
    expect(breedOf(world.run.herd.leaders[0].worn.genome)).toBe(known);
  });

  it.each(PLAYED_MAPS)('takes the army to %s, and sends the wave that was set', (map) => {
    const { world, step } = opened(
      { type: 'setStage', map, wave: SANDBOX.lastWave },
      { type: 'setStage', map, wave: 22 },
      { type: 'callWave' },
    );
    for (let tick = 0; tick < 30; tick++) step();
    expect([world.field.site.map, world.plan.wave]).toEqual([map, 22]);
    expect(Math.min(world.enemies.count, world.slimes.count)).toBeGreaterThan(0);
  });

  it('reports a win, and stays on its wave', () => {
    const army = { type: 'spawnSlimes', kind: 'elite', squad: 0, count: 30 };
    const sandbox = opened({ type: 'setStage', map: 'millbrook', wave: 3 }, army, { type: 'callWave' });
    expect(finishBout(sandbox)).toMatchObject({ kills: sandbox.world.plan.spawns.length, heartsLost: 0 });
    expect(sandbox.world.run.wave).toBe(3);
  });

  it('reports a loss, and has the house and the fallen ready for another go', () => {
    const sandbox = opened({ type: 'setStage', map: 'millbrook', wave: 60 });
    const { world } = sandbox;
    const army = world.slimes.count;
    sandbox.apply(foes('wolf', 30));
    const { heartsLost, slimesLost } = finishBout(sandbox);
    expect([heartsLost, slimesLost > 0]).toEqual([HOUSE.hearts, true]);
    expect([world.run.hearts, world.slimes.count >= army, world.enemies.count]).toEqual([HOUSE.hearts, true, 0]);
  });

  it('begins no new life, and takes no nonsense', () => {
    const { apply } = opened();
    for (const input of [{ type: 'prestige' }, { type: 'away', seconds: 9 }, null, foes('decoy'), foes('wolf', 1e9)])
      expect(apply(input).ok).toBe(false);
  });
});
