import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDuration, formatFigure, formatHealth, formatNumber, formatPrice, percentOf } from './format.ts';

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

test('a purse just short of a price does not read the same', () => {
  expect([formatNumber(31_960, 'scientific'), formatPrice(32_000, 'scientific')]).toEqual(['3.19e4', '3.20e4']);
});

test('a price that is rounded up may reach the next unit', () => {
  expect([999_999.5, 1_000_001, 999_999_999].map((price) => formatPrice(price, 'standard'))).toEqual([
    '1M',
    '1.1M',
    '1B',
  ]);
  expect(formatPrice(99_950, 'scientific')).toBe('1.00e5');
});

test('what is held is never rounded up, nor a price down, and neither by more than a tenth', () => {
  const read = (text) => Number(text.replaceAll(',', '').replace('M', 'e6').replace('B', 'e9').replace('T', 'e12'));
  const nearPowerOfTen = fc
    .tuple(fc.integer({ min: 1, max: 15 }), fc.integer({ min: -1, max: 1 }))
    .map(([power, off]) => 10 ** power + off);
  const anySum = fc.oneof(fc.nat(), fc.nat(1e6), fc.maxSafeNat(), nearPowerOfTen);
  fc.assert(
    fc.property(anySum, fc.constantFrom('standard', 'scientific'), (sum, notation) => {
      const [held, price] = [read(formatNumber(sum, notation)), read(formatPrice(sum, notation))];
      return held <= sum && sum <= price && price - held <= sum / 10;
    }),
    { seed: 1, numRuns: 2000 },
  );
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

test('health reads full when nothing is lost, and never 0 while any is left', () => {
  expect(formatHealth(942_875.4, 942_875.4, 'standard')).toBe('942,876 / 942,876');
  expect(formatHealth(0.2, 40, 'standard')).toBe('1 / 40');
});
