import { describe, expect, it } from 'vitest';
import { GOO, GOO_TILE_TEXELS } from '../../../gpu/tiles.ts';
import { GooMap } from './map.ts';

const splat = (x, y, radius = 14, colour = 0x9040f0) => ({ kind: 0, tick: 1, x, y, radius, colour });
const TILE_UNITS = GOO_TILE_TEXELS * GOO.texelUnits;

/** In square units, round the point. */
function wetArea(map, x, y, seconds) {
  let area = 0;
  for (let down = -40; down < 40; down++)
    for (let across = -40; across < 40; across++)
      area += Number(map.thicknessAt(x + across, y + down, seconds) > GOO.edge);
  return area;
}

describe('goo', () => {
  it('lies where it fell, left of and above the origin too, and nowhere else', () => {
    const map = new GooMap();
    map.press(splat(-300, -90), 0);
    expect(map.thicknessAt(-300, -90, 0)).toBeGreaterThan(0.8);
    expect(map.thicknessAt(-340, -90, 0)).toBe(0);
    expect(wetArea(map, 300, 90, 0)).toBe(0);
  });

  it('shrinks as the fighting goes on and is gone in a few waves, with nothing written meanwhile', () => {
    const map = new GooMap();
    map.press(splat(100, 100), 0);
    map.changed.clear();
    const [fresh, later, last] = [0, 60, 150].map((seconds) => wetArea(map, 100, 100, seconds));
    expect(later).toBeLessThan(fresh * 0.8);
    expect(later).toBeGreaterThan(fresh * 0.3);
    expect(last).toBe(0);
    expect(map.changed.size).toBe(0);
  });

  it('is not made fresh again by splats that land beside it, however often they come', () => {
    const map = new GooMap();
    map.press(splat(8, 8, 7), 0);
    const expected = map.thicknessAt(8, 8, 100);
    for (let seconds = 0; seconds <= 100; seconds += 0.5) map.press(splat(27, 27, 2), seconds);
    expect(map.thicknessAt(8, 8, 100)).toBeCloseTo(expected, 1);
  });

  it('takes the colour of the newest', () => {
    const map = new GooMap();
    map.press(splat(15, 15, 14, 0xff0000), 0);
    map.press(splat(15, 15, 6, 0x0000ff), 0);
    const at = (15 * GOO.slotTexels + 15) * 4;
    const [red, , blue, thickness] = map.tiles.get(0).texels.subarray(at, at + 4);
    expect([red, blue]).toEqual([0, thickness]);
  });

  it('has no seam: the gutter of a tile repeats its neighbour', () => {
    const map = new GooMap();
    map.press(splat(TILE_UNITS, 15), 0);
    const line = (key, from) => [
      ...map.tiles
        .get(key)
        .texels.subarray(from * 4)
        .subarray(15 * GOO.slotTexels * 4)
        .slice(0, 16),
    ];
    expect(line(4096, 0)).toEqual(line(0, GOO_TILE_TEXELS));
    expect(Math.max(...line(4096, 0))).toBeGreaterThan(200);
  });

  it('forgets the driest ground when every slot is taken', () => {
    const map = new GooMap();
    const middle = (index) => [((index % 40) + 0.5) * TILE_UNITS, (Math.floor(index / 40) + 0.5) * TILE_UNITS];
    for (let index = 0; index < 700; index++) map.press(splat(...middle(index), 3), index / 10);
    expect(map.tiles.size).toBe(GOO.slots);
    expect(map.thicknessAt(...middle(0), 70)).toBe(0);
    expect(map.thicknessAt(...middle(699), 70)).toBeGreaterThan(GOO.edge);
  });
});
