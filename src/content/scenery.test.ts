import { expect, test } from 'vitest';
import { HOUSE, PENS, within } from './field.ts';
import { FENCE, fenceOf, sceneryOf } from './scenery.ts';

const LARGEST_PEN = PENS.length - 1;

test.each([...PENS.keys()])('the fence of pen %i runs all the way round but for the gate', (penLevel) => {
  const { left, top, right, bottom } = PENS[penLevel].area;
  const fence = fenceOf(0, penLevel);
  const runsAt = (y) => fence.filter((piece) => piece.sprite === 'fenceRun.0' && piece.y === y);
  const length = (runs) => runs.reduce((sum, piece) => sum + piece.scaleX * FENCE.runLength, 0);
  expect(length(runsAt(bottom))).toBeCloseTo(right - left);
  expect(length(runsAt(top))).toBeCloseTo(right - left - FENCE.gateHalfWidth * 2);
  for (const { x, scaleX } of runsAt(top)) {
    expect(Math.abs(x - HOUSE.x) - (scaleX * FENCE.runLength) / 2).toBeGreaterThan(FENCE.gateHalfWidth - 0.01);
  }
});

test('nothing grows where the largest pen will stand', () => {
  const plants = sceneryOf(0, 0).filter(({ sprite }) => /Tree|tuft|reeds|mill/.test(sprite));
  expect(plants.length).toBeGreaterThan(0);
  expect(plants.filter(({ x, y }) => within(PENS[LARGEST_PEN].area, x, y))).toEqual([]);
});

test('a ranch has fewer than fifty props, fence and all, since each costs fill rate', () => {
  for (const penLevel of PENS.keys()) expect(sceneryOf(0, penLevel).length).toBeLessThan(50);
});
