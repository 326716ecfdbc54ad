import { expect, test } from 'vitest';
import { pulsesOf } from './rumble.ts';

test('a pattern keeps its gaps, a longer pulse is heavier, and a tick is long enough to feel', () => {
  const [light, heavy, ...rest] = pulsesOf([60, 40, 200]);
  expect([light.startDelay, heavy.startDelay, rest]).toEqual([0, 100, []]);
  expect(heavy.strongMagnitude).toBe(1);
  expect(light.strongMagnitude).toBeLessThan(1);
  expect(pulsesOf([8])[0].duration).toBeGreaterThan(8);
});
