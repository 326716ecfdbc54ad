import { describe, expect, it } from 'vitest';
import { SPRITE_NAMES } from '../../src/content/sprites/index.ts';
import { ATLAS_DENSITIES, CELL_PIXELS, packAtlas, SPRITE_DRAWINGS } from './atlas.ts';
import { rasterise } from './raster.ts';

describe.each(ATLAS_DENSITIES)('the atlas at %i pixels a unit', (density) => {
  const { sprites, width, height } = packAtlas(SPRITE_DRAWINGS, density);
  const rectangles = Object.entries(sprites);

  it('has a visible drawing for every sprite name, and no others', () => {
    expect(Object.keys(sprites).sort()).toEqual([...SPRITE_NAMES].sort());
  });

  it('keeps every sprite inside the image', () => {
    const outside = rectangles.filter(([, { x, y, w, h }]) => x < 0 || y < 0 || x + w > width || y + h > height);
    expect(outside).toEqual([]);
  });

  it('leaves enough room between sprites for three mip levels', () => {
    const precedes = (a, b) => a.x + a.w + CELL_PIXELS <= b.x || a.y + a.h + CELL_PIXELS <= b.y;
    const crowded = rectangles.flatMap(([name, a], index) =>
      rectangles
        .slice(index + 1)
        .filter(([, b]) => !precedes(a, b) && !precedes(b, a))
        .map(([other]) => `${name} and ${other}`),
    );
    expect(crowded).toEqual([]);
  });
});

describe('packing', () => {
  const block = (left, top, width, height) => ({
    size: 100,
    bounds: { left: -50, top: -50, right: left + width + 50, bottom: 50 },
    draw: ({ ctx }) => ctx.fillRect(left, top, width, height),
  });

  it('trims a sprite tight and places it from its origin, in field units', () => {
    const { sprites } = packAtlas({ block: block(-5, -20, 12, 20) }, 4);
    expect(sprites.block).toMatchObject({ w: 48, h: 80, left: -5, top: -20, width: 12, height: 20 });
  });

  it('leaves out a drawing that makes no mark', () => {
    const { sprites } = packAtlas({ block: block(0, 0, 4, 4), blank: block(0, 0, 0, 0) }, 2);
    expect(Object.keys(sprites)).toEqual(['block']);
  });

  it('refuses sprites that would outgrow a texture', () => {
    expect(() => packAtlas({ block: block(0, 0, 2100, 4) }, 2)).toThrow(/4096/);
  });

  it('notices a drawing that is cut off by its bounds', () => {
    expect(rasterise(block(0, 0, 4, 4), 1).clipped).toBe(false);
    expect(rasterise(block(0, 0, 4, 80), 1).clipped).toBe(true);
  });
});
