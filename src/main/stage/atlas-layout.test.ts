import fc from 'fast-check';
import { expect, it } from 'vitest';
import { layOutAtlas } from './atlas-layout.ts';

const atlasOf = (sizes) =>
  layOutAtlas(new Map(sizes.map(([width, height], index) => [index, { levels: [{ width, height }], sprites: {} }])));

it('stacks a world and a boss beside the common page, where a row below it would be mostly empty', () => {
  const sizes = [
    [2000, 2000],
    [450, 520],
    [520, 760],
  ];
  expect(atlasOf(sizes)).toMatchObject({ width: 2520, height: 2000 });
});

it('keeps pages of any size apart, and inside the texture', () => {
  const side = fc.integer({ min: 8, max: 2000 });
  fc.assert(
    fc.property(fc.array(fc.tuple(side, side), { minLength: 1, maxLength: 7 }), (sizes) => {
      const { width, height, parts } = atlasOf(sizes);
      for (const a of parts) {
        expect(a.x + a.w <= width && a.y + a.h <= height).toBe(true);
        const meets = (b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
        expect(parts.filter(meets)).toEqual([a]);
      }
    }),
  );
});
