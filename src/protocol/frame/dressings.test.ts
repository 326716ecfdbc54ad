import { expect, test } from 'vitest';
import { JELLY_PALETTES, layersOf, SEAMS } from '../../content/jelly.ts';
import { DRESSED_SEAM, DRESSING_CELLS, Dressings, dressingAt } from './dressings.ts';
import { capacityFor, createFrame, FLAG, FrameWriter, LAYER } from './index.ts';

const FIT = { body: 1023, mask: 700, width: 33 };
const HYBRID = layersOf({ genome: ['ember3', 'moon2'], coat: 'shade' });

test('a look keeps its cell, and is read back from it whole', () => {
  const dressings = new Dressings();
  const cell = dressings.cellOf(FIT, HYBRID);
  expect(dressings.cellOf(FIT, HYBRID.slice(0, 1))).not.toBe(cell);
  dressings.makeRoom();
  expect(dressings.cellOf(FIT, HYBRID)).toBe(cell);
  expect(dressingAt(dressings.words, cell)).toEqual({ ...FIT, layers: HYBRID });
});

test('every palette and seam fits the bits of a key, and leaves the mark of a dressed body free', () => {
  expect(JELLY_PALETTES.length).toBeLessThanOrEqual(64);
  expect(SEAMS.length).toBeLessThanOrEqual(DRESSED_SEAM);
});

test('looks never share a cell: those with no room get none, until room is made', () => {
  const dressings = new Dressings();
  const cells = Array.from({ length: DRESSING_CELLS + 1 }, (_, body) => dressings.cellOf({ ...FIT, body }, HYBRID));
  const given = cells.filter((cell) => cell >= 0);
  expect([new Set(given).size, cells.at(-1)]).toEqual([given.length, -1]);
  dressings.makeRoom();
  expect(dressings.cellOf(FIT, HYBRID)).toBeGreaterThanOrEqual(0);
});

test.each([
  ['a bred body', HYBRID, false, true],
  ['a plain body', [], false, false],
  ['a coat that shimmers', layersOf({ genome: ['ember1', 'ember1'], coat: 'pearl' }), false, false],
  ['a dye between the body and its masks', HYBRID, true, false],
  ['a giant', HYBRID, false, false, 3],
])('a frame of %s', (_, layers, dyed, isDressed, size = 1) => {
  const [writer, frame] = [new FrameWriter(capacityFor()), createFrame(capacityFor())];
  writer.begin(0);
  const body = writer.sprite(LAYER.bodies, FIT.body, 0, 0).size(size).last();
  if (dyed) writer.part(FIT.body).flags(FLAG.solid);
  writer.jelly(FIT, body, layers);
  writer.finish(frame, 0, 0);
  expect(frame.isDressed).toBe(isDressed);
});
