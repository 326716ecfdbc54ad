import { expect, test } from 'vitest';
import { nearestTo, neighbourOf } from './neighbours.ts';
import type { Way } from './reading.ts';

const box = (left: number, top: number, width = 100, height = 40) => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
});
const BOXES = {
  close: box(400, 0, 40),
  wide: box(0, 50, 320),
  ...{ a: box(0, 100), b: box(110, 100), c: box(220, 100) },
  ...{ d: box(0, 150), f: box(220, 150) },
  foot: box(0, 400),
};
type Name = keyof typeof BOXES;
const NAMES = Object.keys(BOXES) as Name[];
const go = (from: Name, way: Way) => neighbourOf(BOXES[from], way, NAMES, (name) => BOXES[name]);

test('the focus keeps to its column, and to its row across a gap', () => {
  expect([go('a', 'Down'), go('c', 'Down'), go('f', 'Up')]).toEqual(['d', 'f', 'c']);
  expect([go('a', 'Right'), go('d', 'Right'), go('f', 'Left')]).toEqual(['b', 'f', 'd']);
});

test('from a wide control it goes to the middle of the next row', () => {
  expect(go('wide', 'Down')).toBe('b');
});

test('up and down reach what is out of line, and nothing lies beyond an edge', () => {
  expect([go('wide', 'Up'), go('f', 'Down')]).toEqual(['close', 'foot']);
  expect([go('a', 'Left'), go('foot', 'Down')]).toEqual([undefined, undefined]);
});

test('a control that has gone hands the focus to the nearest', () => {
  expect(nearestTo(box(120, 150), NAMES, (name) => BOXES[name])).toBe('b');
});
