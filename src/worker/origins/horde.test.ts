import { describe, expect, test } from 'vitest';
import { ENEMY } from '../../content/enemies.ts';
import { PLAIN } from '../../content/genomes.ts';
import { genomeFrom, HORDE, HORDE_ARMY, hordeIsOpen, lineupFrom, SHOW_LINEUP } from '../../content/horde.ts';
import { ticks } from '../../content/time.ts';
import { createSaveRecorder } from '../replay/save-recorder.ts';
import { MOVES } from '../replay/testing/moves.ts';
import { openStudio } from '../scene/testing/studio.ts';
import { settle } from '../sim/effects/settle.ts';
import { spawnEnemy } from '../sim/effects/spawn.ts';
import { hurtSlime } from '../sim/effects/wounds.ts';
import { surgeAt, tideBy } from '../sim/formulas/tide.ts';
import { distanceTo, place } from '../sim/maths/geometry.ts';
import { hashOf } from '../sim/state/hash.ts';
import { createProfile } from '../sim/state/profile.ts';
import { clearTable, rowsOf } from '../sim/state/table.ts';
import type { World } from '../sim/state/world.ts';
import { separateBodies } from '../sim/systems/combat/crowding.ts';
import { ONE_TICK, order, play, refusal } from '../sim/testing/index.ts';
import { hordeView } from '../view/horde.ts';
import { createHorde } from './horde.ts';

const begin = (lineup = SHOW_LINEUP) => createHorde(lineup, HORDE.seed, 0);

function viewOf(world: World) {
  const view = hordeView(world);
  if (!view) throw new Error('This is no Horde.');
  return view;
}

function skipToSurge(world: World): void {
  world.run.scheduleTicks = ticks(HORDE.surgeSeconds) - 1;
  play(world, ONE_TICK);
}

test('the second King opens it', () => {
  const { statistics } = createProfile();
  expect(hordeIsOpen({ ...statistics, bestWave: HORDE.opensAfterWave - 1 })).toBe(false);
  expect(hordeIsOpen({ ...statistics, bestWave: HORDE.opensAfterWave })).toBe(true);
});

describe('the lineup', () => {
  const book = { 'ember+plain': 1, 'volt+volt': 3 };

  test('keeps a wish that is in the herd book, and deals the strongest breeds for the rest', () => {
    const { squads } = lineupFrom(book, ['rime+gale', null, 'ember+plain']);
    expect(squads.slice(0, 3)).toEqual(['volt+volt', 'ember+plain', 'ember+plain']);
  });

  test('is what the squads wear', () => {
    const lineup = lineupFrom(book, ['ember+plain', 'volt+volt']);
    const world = begin(lineup);
    for (const row of rowsOf(world.slimes)) {
      const { genome } = world.breeds[world.slimes.breed[row]];
      expect(genome).toEqual(genomeFrom(book, lineup.squads[world.slimes.banner[row]]));
      expect(genome).not.toEqual(PLAIN);
    }
    const perSquad = Object.values(HORDE_ARMY.squad).reduce((sum, count) => sum + count);
    expect(world.slimes.count).toBe(perSquad * HORDE_ARMY.posts.length);
  });

  test('cannot bring a breed that was never bred', () => {
    expect(genomeFrom(book, 'rime+gale')).toEqual(PLAIN);
  });
});

test('the tide comes ever faster up to its full rate, and ever tougher', () => {
  const rateAt = (seconds: number) => tideBy(seconds + 1) - tideBy(seconds);
  expect(rateAt(30)).toBeGreaterThan(rateAt(0));
  expect(surgeAt(200).health).toBeGreaterThan(surgeAt(100).health);
  expect(surgeAt(1e9).health).toBeLessThan(3e38);
  expect(surgeAt(HORDE.surgeSeconds).crossing).not.toBe(surgeAt(0).crossing);
});

test('those who are already on the field harden with the rest', () => {
  const world = begin();
  const row = world.enemies.end - 1;
  const hp = world.enemies.maxHp[row];
  play(world, 2);
  expect(world.enemies.maxHp[row] / hp).toBeCloseTo(surgeAt(2).health / surgeAt(0).health);
});

test('it is the same every time', () => {
  const [first, second] = [begin(), begin()];
  for (const world of [first, second]) play(world, 3);
  expect(hashOf(first)).toBe(hashOf(second));
});

test('it is only steered, and never saved', () => {
  const world = begin();
  expect(refusal(world, { type: 'callWave' })).toBe('horde');
  expect(refusal(world, { type: 'flag', squad: 3, to: world.field.yard })).toBeNull();
  const recorder = createSaveRecorder(world, null, MOVES);
  recorder.step();
  expect([recorder.save().text, recorder.takeSaveUpdate(true)]).toEqual([null, null]);
});

test('the fallen come back with the next surge', () => {
  const world = begin();
  const army = world.slimes.count;
  for (const row of rowsOf(world.slimes).slice(0, 7)) hurtSlime(world, row, 1e9);
  play(world, ONE_TICK);
  expect([world.slimes.count, viewOf(world).fallen]).toEqual([army - 7, 7]);
  skipToSurge(world);
  expect([world.slimes.count, viewOf(world).fallen]).toEqual([army, 0]);
});

test('a bridge takes its column with it, and rises with the next surge', () => {
  const world = begin();
  const { scale } = world.field;
  const column = rowsOf(world.enemies).slice(0, 40);
  for (const [at, row] of column.entries()) place(world.enemies, row, (790 + at / 2) * scale, 150 * scale);
  const [north] = viewOf(world).bridges;
  expect(north.enemies).toBe(column.length);
  order(world, { type: 'dropBridge', id: north.winch ?? 0 });
  play(world, ONE_TICK);
  expect(world.run.tally.kills).toBeGreaterThanOrEqual(column.length);
  expect(viewOf(world).bridges.map(({ winch }) => winch !== null)).toEqual([false, true]);
  skipToSurge(world);
  expect(viewOf(world).bridges.map(({ winch }) => winch !== null)).toEqual([true, true]);
});

test('in a throng a giant pushes aside the small on every side of it', () => {
  const world = begin();
  const { enemies, enemyGrid } = world;
  clearTable(enemies);
  const add = (kind: number, x: number, y: number, size: number) => {
    const row = spawnEnemy(world, kind, x, y, 0);
    place(enemies, row, x, y);
    enemies.size[row] = size;
    return row;
  };
  for (let at = 0; at < 1200; at++) add(ENEMY.spider, 20 + (at % 30) * 20, 200 + Math.floor(at / 30) * 20, 0.5);
  const giant = add(ENEMY.golem, 900, 600, 3);
  settle(world);
  const reach = enemyGrid.radius[giant] - 2;
  // biome-ignore format: four sides
  const small = [[1, 0], [-1, 0], [0, 1], [0, -1]].map(([x, y]) => add(ENEMY.spider, 900 + x * reach, 600 + y * reach, 0.5));
  settle(world);
  separateBodies(world);
  for (const row of small) expect(distanceTo(enemies, row, 900, 600)).toBeGreaterThan(reach + 1);
});

test('the clock stops when the house falls', () => {
  const world = begin();
  play(world, 1);
  for (const row of rowsOf(world.enemies).slice(0, world.run.hearts))
    place(world.enemies, row, world.field.house.x, world.field.house.y);
  play(world, 2);
  expect(world.run.phase).toBe('defeat');
  expect(viewOf(world)).toMatchObject({ whole: true, seconds: expect.closeTo(1, 0) });
});

test('in the thick of it there are ten thousand, all drawn, and no record to be set', () => {
  const origin = { type: 'horde', lineup: SHOW_LINEUP, seed: HORDE.seed, seconds: HORDE.thickSeconds } as const;
  const { world, frame, publish } = openStudio(origin, 1000, HORDE.mostEnemies);
  publish();
  expect(world.enemies.count).toBeGreaterThan(HORDE.mostEnemies * 0.95);
  expect(world.enemies.count).toBeLessThanOrEqual(HORDE.mostEnemies);
  expect(frame.pickCount).toBeGreaterThanOrEqual(world.enemies.count + world.slimes.count);
  expect([frame.dropped, viewOf(world).whole]).toEqual([0, false]);
});
