import { expect, test } from 'vitest';
import { FULL_TILT } from '../../content/hero.ts';
import { tool } from '../game.ts';
import { keepCursorInView } from '../input/edges.ts';
import { setTable } from '../input/testing/table.ts';
import { glideCursor, settleCursor, sweep } from './sticks.ts';

const VIEW = { x: 0, y: 0, width: 800, height: 450 };

test('half a tilt moves the cursor a quarter as fast', () => {
  const { hand } = setTable({});
  const [slow, fast] = [0.5, 1].map((x) => {
    hand.cursor = { x: 100, y: 200 };
    glideCursor(hand, { x, y: 0 }, VIEW, 100);
    return hand.cursor.x - 100;
  });
  expect(fast).toBeGreaterThan(0);
  expect(slow).toBeCloseTo(fast / 4);
});

test('the cursor settles on a near miss, but not while a place is being picked', () => {
  const { hand } = setTable({ 1: ['rancher', 300, 200] });
  hand.cursor = { x: 330, y: 200 };
  tool.value = { type: 'flag', squad: 0 };
  settleCursor(hand);
  expect(hand.pinned).toBe(0);
  tool.value = null;
  settleCursor(hand);
  expect(hand.pinned).toBe(1);
});

test('a sweep takes each pickup on its way once', () => {
  const { hand, sent } = setTable({ 1: ['baby', 200, 200], 2: ['baby', 200, 300] });
  const taken = new Set<number>();
  hand.cursor = { x: 300, y: 200 };
  for (const _ of [1, 2]) sweep(hand, { x: 100, y: 200 }, taken);
  expect(sent).toEqual([{ type: 'collect', ids: [1] }]);
});

test('a view that has moved on brings the cursor with it', () => {
  const { hand, camera } = setTable({});
  hand.cursor = { x: 20, y: 200 };
  camera.zoomBy(2, 700, 200);
  keepCursorInView(hand, VIEW);
  expect(camera.toClient(hand.cursor.x, hand.cursor.y).x).toBeGreaterThan(0);
});

test('the hero runs as far as the stick leans, is not told of a tremor, and stops with it', () => {
  const { hand, view, sent } = setTable({});
  Object.assign(view, { hero: { downSeconds: 0 }, tick: 0 });
  for (const x of [0, 0.5, 0.52, 1, 0, 0]) hand.reins.lean({ x, y: 0 });
  expect(sent).toEqual([
    { type: 'steer', along: { x: FULL_TILT / 2, y: 0 } },
    { type: 'steer', along: { x: FULL_TILT, y: 0 } },
    { type: 'steer' },
  ]);
});
