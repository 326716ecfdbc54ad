import { expect, test } from 'vitest';
import type { Area } from '../../../content/geometry.ts';
import { around, type Sight, type SightKind } from '../../camera/sight.ts';
import { boxAt, touches } from '../signs/placement.ts';
import { createBerths, MARKER, type Marker, markersOf } from './layout.ts';

const seen = { left: 0, top: 0, right: 320, bottom: 320 };
const sight = (kind: SightKind, x: number, y: number): Sight => ({
  kind,
  area: around([{ x, y }], 10),
  weight: 1,
  marker: { icon: 'ui-swords', name: kind, count: 2 },
});

function lay(sights: Sight[], keptClear: Area[] = [], before: Marker[] = []) {
  const outlook = { sights, keptClear, seen, scale: 1 };
  return markersOf(outlook, createBerths(outlook, []), before);
}

test('only what is out of view is marked, on the side where it lies', () => {
  const [marker, ...more] = lay([sight('fight', 100, 100), sight('boss', 900, 160)]);
  expect([marker.kind, marker.at.x, marker.angle, more]).toEqual(['boss', 295, 0, []]);
});

test('enemies in one direction share a marker', () => {
  const markers = lay([sight('fight', 900, 150), sight('fight', 600, 190), sight('fight', -300, 160)]);
  expect(markers.map(({ count }) => count).sort()).toEqual([2, 4]);
});

test('a small view keeps the most pressing three, apart from each other', () => {
  const markers = lay((['lane', 'herd', 'pickup', 'boss', 'house'] as const).map((kind) => sight(kind, 900, 160)));
  expect(markers.map(({ kind }) => kind)).toEqual(['house', 'boss', 'pickup']);
  const boxes = markers.map(({ at }) => boxAt(at, MARKER));
  for (const box of boxes) expect(boxes.filter((other) => touches(box, other))).toEqual([box]);
});

test('a marker steps aside for what matters, and is left out where there is no room', () => {
  const house = { left: 240, top: 110, right: 340, bottom: 200 };
  const [{ at }] = lay([sight('boss', 900, 160)], [house]);
  expect(touches(boxAt(at, MARKER), house)).toBe(false);
  expect(lay([sight('boss', 900, 160)], [seen])).toEqual([]);
});

test('a marker holds still for a finger while its subject shifts a little', () => {
  const before = lay([sight('fight', 900, 160)]);
  expect(lay([sight('fight', 880, 185)], [], before)).toMatchObject([{ key: before[0].key, at: before[0].at }]);
});
