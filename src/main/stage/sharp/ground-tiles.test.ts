import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GROUND_TILE } from '../../../gpu/tiles.ts';
import { GroundTiles } from './ground-tiles.ts';

const tilesIn = ({ column, row, columns, rows }) =>
  Array.from({ length: columns * rows }, (_, at) => ({
    column: column + (at % columns),
    row: row + Math.floor(at / columns),
  }));

/** Tiles with a painter and a renderer that only keep note. */
function openTiles() {
  const noted = { painted: 0, slots: new Map(), table: null, size: null };
  const tiles = new GroundTiles({
    async paintTiles(subject, pixelsPerUnit, blocks) {
      const painted = blocks.flatMap(tilesIn).map((tile) => ({ ...tile, subject, pixelsPerUnit }));
      noted.painted += painted.length;
      return painted;
    },
  });
  const renderer = {
    setPicture(_name, size) {
      noted.size = size;
      noted.slots.clear();
    },
    patchPicture: (_name, x, y, tile) =>
      noted.slots.set((x + (y * noted.size.width) / GROUND_TILE.slotTexels) / GROUND_TILE.slotTexels, tile),
    setTiles: (_first, table) => Object.assign(noted, { table }),
  };
  const follow = (view) => tiles.follow(view, true, renderer);
  async function settle(view) {
    do {
      await Promise.resolve();
      follow(view);
    } while (tiles.painting);
  }
  return { tiles, noted, follow, settle };
}

const MEADOW = { biome: 0 };
const viewAt = (x, y, pixelsPerUnit = 4, subject = MEADOW) => {
  const seen = { x, y, width: 900 / pixelsPerUnit, height: 500 / pixelsPerUnit };
  return { subject, seen, pixelsPerUnit, spareTiles: 0 };
};

describe('ground tiles', () => {
  it('cover the view with the right tile in every slot, after any pans and zooms', async () => {
    const place = fc.integer({ min: -300, max: 300 });
    const moves = fc.array(fc.tuple(place, place, fc.constantFrom(4, 4, 4, 7.3), fc.boolean()), { minLength: 1 });
    const property = fc.asyncProperty(moves, async (views) => {
      const { noted, follow, settle } = openTiles();
      for (const [x, y, scale, waits] of views) await (waits ? settle : follow)(viewAt(x, y, scale));
      const view = viewAt(...views.at(-1).slice(0, 3));
      await settle(view);
      const units = noted.table[3];
      for (const [slot, { column, row, pixelsPerUnit }] of noted.slots)
        expect([column, row, pixelsPerUnit]).toEqual([
          ...noted.table.subarray(slot * 4, slot * 4 + 2),
          view.pixelsPerUnit,
        ]);
      expect(noted.slots.size * 4).toBe(noted.table.length);
      const { x, y, width, height } = view.seen;
      for (const [across, down] of [
        [x, y],
        [x + width, y + height],
      ]) {
        const tile = { column: Math.floor(across / units), row: Math.floor(down / units) };
        expect([...noted.slots.values()]).toContainEqual(expect.objectContaining(tile));
      }
    });
    await fc.assert(property, { seed: 17, numRuns: 60 });
  });

  it('paint only what a pan brings in', async () => {
    const { noted, settle } = openTiles();
    await settle(viewAt(0, 0));
    expect(noted.painted).toBe(5 * 3);
    await settle(viewAt(70, 0));
    expect(noted.painted).toBe(5 * 3 + 3);
  });

  it('go at once when the ground changes, and give their memory back when they are not needed', async () => {
    const { tiles, noted, follow, settle } = openTiles();
    await settle(viewAt(0, 0));
    follow(viewAt(0, 0, 4, { biome: 1 }));
    expect(tiles.held).toBeNull();
    await settle(null);
    expect([tiles.held, noted.size.width]).toEqual([null, 1]);
  });
});
