import { expect, test } from 'vitest';
import { plannedCount, withoutSkill, withSkill } from './plans.ts';

test('a planned skill comes after everything that it needs, and nothing comes twice', () => {
  expect(withSkill(['thickSkin'], 'warEconomy')).toEqual([
    'thickSkin',
    'heavyHitter',
    'bountifulHarvest',
    'warEconomy',
  ]);
});

test('a skill leaves a plan together with all that depends on it', () => {
  const order = withSkill(withSkill([], 'warEconomy'), 'autoRanch');
  expect(withoutSkill(order, 'thickSkin')).toEqual(['bountifulHarvest', 'autoRanch']);
});

test('whatever is typed becomes a count that a plan can hold', () => {
  expect([Number.NaN, -4, 2.6, 1e9].map(plannedCount)).toEqual([0, 0, 3, 500]);
});
