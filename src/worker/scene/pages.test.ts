import { expect, it } from 'vitest';
import { ENEMIES } from '../../content/enemies.ts';
import { PAGES } from '../../content/sprites/pages.ts';
import { beginBreak } from '../sim/systems/waves/break.ts';
import { openStudio } from './testing/studio.ts';

const pagesOf = ({ publish, frame }) => {
  publish();
  return PAGES.filter((_, page) => frame.pages[page]);
};

it("a frame asks for its own world's page of the atlas, and no other world's", () => {
  expect(pagesOf(openStudio())).toEqual(['common', 'world0']);
  const worlds = pagesOf(openStudio({ type: 'scenario', scenario: 'biome2', seed: 1 }));
  expect(worlds.filter((page) => page.startsWith('world'))).toEqual(['world2']);
});

it("a boss's page is asked for from the wave before its own, until that is over", () => {
  const studio = openStudio();
  const asked = [8, 9, 10, 11].map((wave) => {
    studio.world.run.wave = wave;
    return pagesOf(studio).includes('slimeKing');
  });
  expect(asked).toEqual([false, true, true, false]);
});

it("a world's own enemies are asked for in the break before they come", () => {
  const studio = openStudio();
  const { fromWave } = ENEMIES.doorman.arrives;
  const asked = [fromWave - 1, fromWave].map((wave) => {
    beginBreak(studio.world, wave, 10);
    return pagesOf(studio).filter((page) => page.startsWith('natives'));
  });
  expect(asked).toEqual([[], ['natives0']]);
});
