import { expect, test } from 'vitest';
import { checkFairness, coverOf } from './fairness.ts';

const ours = { name: 'Ours', cover: 0.5, filter: 'LINEAR_MIPMAP_NEAREST' };
const beside = (peer) => () => checkFairness([ours, { ...ours, name: 'Peer', ...peer }]);

test('neither a white page nor a black canvas counts as drawn', () => {
  expect(coverOf({ data: [255, 255, 255, 255, 0, 0, 0, 255, 0, 0, 0, 255, 90, 200, 60, 255] })).toBe(0.25);
});

test('a peer must draw as much as ours does, with the same filter', () => {
  expect(beside({ cover: 0.52 })).not.toThrow();
  expect(beside({ cover: 0 })).toThrow('Peer covered only 0%');
  expect(beside({ cover: 0.4 })).toThrow('Peer covered 40% of the screen, and Ours 50%');
  expect(beside({ filter: 'NEAREST_MIPMAP_NEAREST' })).toThrow('Peer filters by NEAREST');
});
