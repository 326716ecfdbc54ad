import { expect, test } from 'vitest';
import { formatDuration, formatFigure, formatNumber, percentOf } from './format.ts';

test.each([
  [0, '0'],
  [742.9, '742'],
  [12_345, '12,345'],
  [999_999, '999,999'],
  [1_500_000, '1.5M'],
  [999_999_999, '999.9M'],
  [42_300_000_000, '42.3B'],
  [1.2e12, '1.2T'],
  [3.21e15, '3.21e15'],
])('%d is written %s, and never rounded up', (value, text) => {
  expect(formatNumber(value, 'standard')).toBe(text);
});

test('scientific notation begins at ten thousand', () => {
  expect(formatNumber(9_999, 'scientific')).toBe('9,999');
  expect(formatNumber(1_500_000, 'scientific')).toBe('1.50e6');
});

test('a small rate keeps one decimal and a large one none', () => {
  expect([0.5, 36, 1234.5].map((rate) => formatFigure(rate, 'standard'))).toEqual(['0.5', '36', '1,235']);
});

test('a duration shows its two largest units', () => {
  expect([45, 59.7, 754, 29_000].map(formatDuration)).toEqual(['45 s', '1 min 0 s', '12 min 34 s', '8 h 3 min']);
});

test('a share reads 100% only when it is complete', () => {
  expect([-1, 0.29, 0.999, 1, 7].map(percentOf)).toEqual([0, 29, 99, 100, 100]);
});
