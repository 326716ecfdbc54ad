import { expect, it } from 'vitest';
import { COMBINATIONS } from '../../../../content/maps/combinations.ts';
import { MUTATION_IDS } from '../../../../content/mutations.ts';
import { TALE_IDS, TALES } from '../../../../content/tales.ts';
import * as t from '../../testing/index.ts';
import { beginBreak } from './break.ts';

it.each(TALE_IDS)('the tale %s is told at its moment, once', (tale) => {
  const { biome = 0, wave = 2, mutations = 0 } = TALES[tale];
  const world = t.newRun();
  const isTold = () => {
    world.notices.length = 0;
    beginBreak(world, wave, 10);
    return world.notices.some((notice) => notice.tale === tale);
  };
  world.run.biome = mutations ? 0 : (biome + 1) % 4;
  expect(isTold()).toBe(false);
  world.run.biome = biome;
  world.profile.mutations = MUTATION_IDS.slice(0, mutations);
  expect([isTold(), isTold()]).toEqual([true, false]);
});

it('a map’s own combination is announced once, however far other maps have been taken', () => {
  const world = t.newRun({ profile: { storyWave: 60 } });
  const announced = () => {
    world.notices.length = 0;
    beginBreak(world, COMBINATIONS.nettleBeetles.wave, 10);
    return world.notices.flatMap((notice) => notice.combination ?? []);
  };
  expect([announced(), announced()]).toEqual([['nettleBeetles'], []]);
});
