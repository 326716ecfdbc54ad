import { expect, test } from 'vitest';
import { createPressGuard, QUICK_MS } from './guard.ts';

const [training, confirm] = [0, 1].map(() => ({ control: {}, terms: null }));
const recruit = { control: {}, terms: '20 tokens' };
const at = (timeMs: number, repeat = false) => ({ timeMs, repeat });

test('a second quick press buys nothing, and from the third the player means it', () => {
  const guard = createPressGuard();
  expect([0, 100, 200, 300].map((ms) => guard.allows(training, at(ms)))).toEqual([true, false, true, true]);
});

test('hammering never confirms the question that the first press asked', () => {
  const guard = createPressGuard();
  guard.allows(training, at(0));
  expect([100, 200, 200 + QUICK_MS].map((ms) => guard.allows(confirm, at(ms)))).toEqual([false, false, true]);
});

test('a press after a move is meant, however quick', () => {
  const guard = createPressGuard();
  guard.allows(training, at(0));
  guard.moved();
  expect(guard.allows(confirm, at(50))).toBe(true);
});

test('a held button goes on buying only a recruit, and only at the same price', () => {
  const guard = createPressGuard();
  guard.allows(recruit, at(0));
  expect(guard.allows(recruit, at(0, true))).toBe(true);
  expect(guard.allows({ ...recruit, terms: '25 tokens' }, at(0, true))).toBe(false);
  guard.allows(training, at(1000));
  expect(guard.allows(training, at(1000, true))).toBe(false);
});
