import { expect, it } from 'vitest';
import { longestDullWaves, longestWaitMinutes } from './long-play.ts';

const at = (wave, more = {}) => ({ sort: 'enemy', frontier: true, wave, seconds: 0, ...more });

it('a dull stretch is mended only by what its waves bring, the first time through', () => {
  const but = (...waves) =>
    Array.from({ length: 40 }, (_, index) => at(index + 1)).filter(({ wave }) => !waves.includes(wave));
  const gap = but(31, 32, 33, 34, 35);
  const mended = (more) => longestDullWaves([...gap, at(33, more)]);
  expect([mended(), mended({ sort: 'medal' }), mended({ frontier: false })]).toEqual([2, 5, 5]);
  expect(longestDullWaves(but(38, 39, 40))).toBe(3);
});

it('the wait after the last new thing counts as a gap', () => {
  const firsts = [10, 30].map((minutes) => at(1, { seconds: minutes * 60 }));
  expect([longestWaitMinutes(firsts, 0.6), longestWaitMinutes(firsts, 2)]).toEqual([20, 90]);
});
