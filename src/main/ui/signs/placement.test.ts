import { expect, test } from 'vitest';
import { boxAt, isFree, spotFor, touches } from './placement.ts';

const SIZE = { width: 100, height: 50 };
const room = { left: 0, top: 0, right: 800, bottom: 400 };
const GATE = { x: 400, y: 30 };
const gate = boxAt(GATE, { width: 60, height: 40 });

test('with nothing in the way a box stands where it wants to, or as near as the room allows', () => {
  const around = { room, barred: [] };
  expect(spotFor(SIZE, { x: 333, y: 111 }, around, [])).toEqual({ x: 333, y: 111 });
  expect(spotFor(SIZE, { x: -500, y: 900 }, around, [])).toEqual({ x: 50, y: 375 });
});

test('it stands beside what is barred, and never on it', () => {
  const around = { room, barred: [gate] };
  const spot = spotFor(SIZE, GATE, around, []);
  expect(isFree(boxAt(spot, SIZE), around)).toBe(true);
  expect(Math.hypot(spot.x - GATE.x, spot.y - GATE.y)).toBeLessThan(60);
});

test('it keeps off a path if that is not much farther, but would rather cover one than a gate', () => {
  const path = { left: 385, top: 50, right: 415, bottom: 400, cost: 100 };
  const placedAmong = (shunned) => boxAt(spotFor(SIZE, GATE, { room, barred: [gate] }, shunned), SIZE);
  expect(touches(placedAmong([]), path)).toBe(true);
  expect(touches(placedAmong([path]), path)).toBe(false);
  expect(touches(placedAmong([{ ...room, cost: 5000 }]), gate)).toBe(false);
});

test('a box that sticks out of the room is not free', () => {
  expect(isFree(boxAt({ x: 40, y: 100 }, SIZE), { room, barred: [] })).toBe(false);
});
