import { expect, test } from 'vitest';
import { HERO } from '../../../../content/hero.ts';
import { accepted } from '../../testing/games.ts';
import { fixture, savesOf } from '../../testing/released.ts';

test('a released save has the hero if it is past the Brood Mother, and so has its checkpoint', () => {
  const runs = savesOf(1).flatMap((path) => {
    const { run, checkpoint } = accepted(fixture(path)).snapshot;
    return checkpoint ? [run, checkpoint.run] : [run];
  });
  const past = runs.map(({ statistics }) => statistics.bestWave >= HERO.wave);
  expect(new Set(past).size).toBe(2);
  expect(runs.map(({ hero }) => hero !== null)).toEqual(past);
});
