import { expect, test } from 'vitest';
import { selection, tool } from '../game.ts';
import { followPinned, jumpToNext, moveCursor, tapAtCursor, toggleBox } from './cursor.ts';
import { createGlide } from './glide.ts';
import { createMagnet } from './magnet.ts';
import { setTable } from './testing/table.ts';

const RANCH = {
  1: ['rancher', 100, 250],
  2: ['rancher', 390, 250],
  3: ['rancher', 700, 250],
  4: ['spider', 400, 100],
  5: ['wolf', 100, 250],
};

test('the next slime is the nearest, and then each of the others in turn', () => {
  const { hand } = setTable(RANCH);
  expect([1, 2, 3, 4].map(() => jumpToNext(hand, 'slime')?.id)).toEqual([2, 3, 1, 2]);
  expect(jumpToNext(hand, 'pickup')).toBeUndefined();
});

test('the cursor follows its enemy and marks it, even under a slime', async () => {
  const { hand, picks, sent } = setTable(RANCH);
  expect([1, 2].map(() => jumpToNext(hand, 'enemy')?.id)).toEqual([4, 5]);
  picks[4].x = 105;
  followPinned(hand);
  await tapAtCursor(hand, false);
  expect([hand.cursor?.x, sent]).toEqual([105, [{ type: 'mark', id: 5 }]]);
});

test('a box is drawn between two presses, and the cursor stays on the field', async () => {
  const { hand, sent } = setTable(RANCH);
  toggleBox(hand, false);
  moveCursor(hand, -1000, 60);
  toggleBox(hand, false);
  expect(selection.value).toEqual([1, 2]);
  moveCursor(hand, 50, 0);
  await tapAtCursor(hand, false);
  expect(sent).toEqual([{ type: 'move', ids: [1, 2], to: { x: 50, y: 300 } }]);
});

test('nothing is put down before the cursor has been seen', async () => {
  const { hand, sent } = setTable(RANCH);
  tool.value = { type: 'flag' };
  await tapAtCursor(hand, false);
  expect(sent).toEqual([]);
});

test('an arrow steps once, glides while it is held, and stops when focus is lost', () => {
  let x = 0;
  const glide = createGlide((dx) => (x += dx));
  glide.press('ArrowRight', { x: 1, y: 0 });
  glide.advance(100);
  expect(x).toBe(10);
  glide.advance(100);
  const glided = x;
  expect(glided).toBeGreaterThan(20);
  glide.releaseAll();
  expect([glide.advance(100), x]).toEqual([false, glided]);
});

test('a magnet hears of the hand five times a second, in whole numbers, and only while it wants to', () => {
  const told = [];
  const tell = createMagnet(({ at }) => told.push(at));
  for (let ms = 0; ms < 1000; ms += 10) tell({ x: ms / 3, y: 0.4 }, ms);
  expect(told).toEqual([0, 67, 133, 200, 267].map((x) => ({ x, y: 0 })));
  told.length = 0;
  for (const [place, ms] of [
    [{ x: 268, y: 0 }, 2000],
    [null, 3000],
    [null, 4000],
    [undefined, 5000],
  ])
    tell(place, ms);
  expect(told).toEqual([null]);
});
