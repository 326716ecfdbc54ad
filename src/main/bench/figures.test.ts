import { expect, test } from 'vitest';
import { figuresOf } from './figures.ts';

const frames = (count, sample = {}) =>
  Array(count).fill({ frameMs: 10, mainMs: 0.1, gpuMs: null, tickMs: 2, ticks: 0.3, instances: 700, ...sample });

test('hitches show in the rate and the p99, and leave the medians alone', () => {
  const figures = figuresOf([...frames(98), ...frames(2, { frameMs: 510, mainMs: 400 })]);
  expect(figures).toEqual({
    fps: 50,
    frameMsP99: 510,
    mainCpuMs: 0.1,
    tickMs: 2,
    gpuMs: null,
    instances: 700,
    pace: 0.5,
  });
});

test('GPU time comes from the frames that were timed', () => {
  expect(figuresOf([...frames(9), ...frames(1, { gpuMs: 3 })]).gpuMs).toBe(3);
});

test('no frames give zeros', () => {
  expect(figuresOf([])).toMatchObject({ fps: 0, frameMsP99: 0, pace: 0 });
});
