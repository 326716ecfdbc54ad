import { expect, test } from 'vitest';
import { sameData } from './same-data.ts';

test('a copy of a View’s part is the same data', () => {
  const part = { roster: [{ kind: 'wolf', count: 2 }], boss: null, rate: Number.NaN };
  expect(sameData(part, structuredClone(part))).toBe(true);
});

test.each([
  [{ roster: [{ count: 2 }] }, { roster: [{ count: 3 }] }],
  [[1], [1, 2]],
  [{ a: undefined }, { b: undefined }],
  [{}, null],
  [0, false],
])('%j differs from %j', (a, b) => {
  expect([sameData(a, b), sameData(b, a)]).toEqual([false, false]);
});
