import { describe, expect, it } from 'vitest';
import { ENEMY, MELEE } from '../../../content/enemies.ts';
import { createScenario } from '../../origins/scenarios.ts';
import { restoreWorld } from '../create.ts';
import { LOOK_TICKS } from '../effects/melee.ts';
import { deposit } from '../effects/purse.ts';
import { spawnEnemy } from '../effects/spawn.ts';
import { place } from '../maths/geometry.ts';
import { step } from '../step.ts';
import { arena, kill, newRun, ONE_TICK, play, putBystander, putEnemy } from '../testing/index.ts';
import { hashOf } from './hash.ts';
import { snapshotOf } from './snapshot.ts';

describe('a restored world', () => {
  it('does not differ by the size of a body that once stood in a free row', () => {
    const world = arena();
    putBystander(world, 'rancher', 400 + MELEE.noticeRadius - 3, 160);
    play(world, (LOOK_TICKS - 2) * ONE_TICK);
    kill(world, putEnemy(world, 'golem', 100, 100));
    const restored = restoreWorld(snapshotOf(world));
    for (const each of [world, restored]) {
      spawnEnemy(each, ENEMY.spider, 400, 160, 1);
      step(each);
    }
    expect(hashOf(restored)).toBe(hashOf(world));
  });

  it('shares nothing with its snapshot, or with the original', () => {
    const world = createScenario('biome2', 1);
    const snapshot = snapshotOf(world);
    const [text, hash] = [JSON.stringify(snapshot), hashOf(world)];
    play(restoreWorld(snapshot), 2);
    expect([JSON.stringify(snapshot), hashOf(world)]).toEqual([text, hash]);
  });
});

describe('the hash', () => {
  it.each([
    ['the tick', (world) => world.tick++],
    ['a fraction of essence', (world) => deposit(world, 'essence', 1e-9)],
    ['a slime’s place', (world) => place(world.slimes, 0, world.slimes.x[0] + 1 / 32, world.slimes.y[0])],
    ['mastery', (world) => world.profile.masteryXp.slam++],
    ['the checkpoint', (world) => world.checkpoint.run.hearts--],
  ])('changes with %s', (_, change) => {
    const world = newRun();
    const before = hashOf(world);
    change(world);
    expect(hashOf(world)).not.toBe(before);
  });
});
