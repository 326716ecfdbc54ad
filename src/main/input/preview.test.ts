import { expect, test } from 'vitest';
import { selection, tool } from '../game.ts';
import { previewOf } from './preview.ts';
import { setTable } from './testing/table.ts';

const RANCH = { 1: ['rancher', 200, 250], 2: ['breeder', 330, 380], 3: ['warrior', 260, 250] };

function dragging(from, to) {
  const { gestures, at, hand } = setTable(RANCH);
  gestures.down(at(from));
  gestures.move(at(to));
  return previewOf(hand);
}

test.each([
  ['open ground', [200, 250], [300, 220], true, ''],
  ['the trench', [200, 250], [300, 180], true, 'Trench: Deals +20%, takes +30%'],
  ['the forest', [200, 250], [300, 139], false, 'Too near the forest.'],
  ['the house', [200, 250], [400, 390], false, 'The house stands here.'],
  ['open ground, for a Breeder', [330, 380], [300, 220], false, 'Breeders stay in the pen.'],
])('the ground under a ghost speaks for %s', (_, from, to, ok, text) => {
  const { overlay, hint } = dragging(from, to);
  expect(hint).toEqual({ ok, text });
  expect(overlay.ground?.allowed).toBe(ok);
  expect(overlay.ghosts).toMatchObject([{ x: expect.closeTo(to[0]), y: expect.closeTo(to[1]) }]);
});

test("a ghost's range grows on a knoll", () => {
  expect(dragging([200, 250], [300, 220]).overlay.ranges?.[0].radius).toBe(60);
  expect(dragging([200, 250], [110, 245]).overlay.ranges?.[0].radius).toBe(84);
});

test('a box rings the slimes that it would take, before it takes them', () => {
  expect(dragging([100, 200], [230, 300]).overlay.selected).toEqual(new Set([1]));
  expect(selection.value).toEqual([]);
});

test('a structure that cannot be afforded is red on any ground', () => {
  const { gestures, at, hand, view } = setTable(RANCH);
  tool.value = { type: 'build', kind: 'toy' };
  gestures.move(at([300, 220]));
  expect(previewOf(hand).overlay).toMatchObject({ ground: { allowed: true }, ranges: [{ radius: 80 }] });
  view.offers.structures.toy.refusal = 'tokens';
  expect(previewOf(hand).hint).toEqual({ ok: false, text: 'Not enough tokens.' });
});

test('a structure needs room from the others, but not from itself', () => {
  const { gestures, at, hand } = setTable({ 7: ['toy', 300, 210] });
  gestures.move(at([331, 220]));
  tool.value = { type: 'build', kind: 'barrier' };
  expect(previewOf(hand).hint).toEqual({ ok: false, text: 'Too near another structure.' });
  tool.value = { type: 'relocate', id: 7, kind: 'toy' };
  expect(previewOf(hand).hint?.ok).toBe(true);
});

test.each([
  [[260, 250], true, 'Warrior to Veteran: 20 essence'],
  [[200, 250], false, 'Rancher to Veteran: needs 50 essence'],
  [[330, 380], false, 'Breeder slimes cannot eat this.'],
])('food held over %j says what it would do', (place, ok, text) => {
  const { gestures, at, hand } = setTable(RANCH);
  tool.value = { type: 'feed', to: 'veteran' };
  gestures.move(at(place));
  expect(previewOf(hand).hint).toEqual({ ok, text });
});
