import potpack from 'potpack';
import { describe, expect, it } from 'vitest';
import { SPRITE_NAMES } from '../../src/content/sprites/index.ts';
import { MASKED_SPRITES } from '../../src/content/sprites/jelly.ts';
import { PAGES } from '../../src/content/sprites/pages.ts';
import { CELL_PIXELS } from '../../src/gpu/sprite-table.ts';
import { DRESSING } from '../../src/protocol/frame/index.ts';
import { drawingsOn, packPage } from './atlas.ts';
import { rasterise } from './raster.ts';

describe.each([
  { density: 2, maxSide: 4096 },
  { density: 4, maxSide: 8192 },
])('the atlas at $density pixels a unit', ({ density, maxSide }) => {
  const pages = PAGES.map((name) => ({ name, ...packPage(drawingsOn(name), density) }));

  it('has a visible drawing for every sprite name, and no others', () => {
    expect(pages.flatMap(({ sprites }) => Object.keys(sprites)).sort()).toEqual([...SPRITE_NAMES].sort());
  });

  it('keeps every sprite inside its page', () => {
    const outside = pages.flatMap(({ sprites, width, height }) =>
      Object.entries(sprites).filter(([, { x, y, w, h }]) => x < 0 || y < 0 || x + w > width || y + h > height),
    );
    expect(outside).toEqual([]);
  });

  it('has no bred body too large for a cell in which to dress it', () => {
    const { width, height, inset } = DRESSING;
    const tooLarge = MASKED_SPRITES.filter((name) => {
      const body = pages.find(({ sprites }) => name in sprites).sprites[name];
      return body.width + inset >= width || body.height + inset >= height;
    });
    expect(tooLarge).toEqual([]);
  });

  it('leaves enough room between sprites, and between pages, for three mip levels', () => {
    const precedes = (a, b) => a.x + a.w + CELL_PIXELS <= b.x || a.y + a.h + CELL_PIXELS <= b.y;
    const crowded = pages.flatMap(({ sprites }) =>
      Object.entries(sprites).flatMap(([name, a], index, all) =>
        all
          .slice(index + 1)
          .filter(([, b]) => !precedes(a, b) && !precedes(b, a))
          .map(([other]) => `${name} and ${other}`),
      ),
    );
    expect(crowded).toEqual([]);
    expect(pages.filter(({ width, height }) => width % CELL_PIXELS || height % CELL_PIXELS)).toEqual([]);
  });

  it(`holds the common page and the six largest others in ${maxSide} pixels each way`, () => {
    const [common, ...others] = pages.map(({ width, height }) => ({ w: width, h: height }));
    const { w, h } = potpack([common, ...others.sort((a, b) => b.w * b.h - a.w * a.h).slice(0, 6)]);
    expect(Math.max(w, h)).toBeLessThanOrEqual(maxSide);
  });
});

describe('packing', () => {
  const block = (left, top, width, height) => ({
    size: 100,
    bounds: { left: -50, top: -50, right: left + width + 50, bottom: 50 },
    draw: ({ ctx }) => ctx.fillRect(left, top, width, height),
  });

  it('trims a sprite tight and places it from its origin, in field units', () => {
    const { sprites } = packPage({ block: block(-5, -20, 12, 20) }, 4);
    expect(sprites.block).toMatchObject({ w: 48, h: 80, left: -5, top: -20, width: 12, height: 20 });
  });

  it('leaves out a drawing that makes no mark', () => {
    const { sprites } = packPage({ block: block(0, 0, 4, 4), blank: block(0, 0, 0, 0) }, 2);
    expect(Object.keys(sprites)).toEqual(['block']);
  });

  it("refuses a sprite that reaches further than the shaders' table can say", () => {
    expect(() => packPage({ block: block(0, 0, 520, 4) }, 2)).toThrow('block reaches 520 units');
  });

  it('notices a drawing that is cut off by its bounds', () => {
    expect(rasterise(block(0, 0, 4, 4), 1).clipped).toBe(false);
    expect(rasterise(block(0, 0, 4, 80), 1).clipped).toBe(true);
  });
});
