import { expect, it } from 'vitest';
import { BIOMES } from '../../../content/biomes.ts';
import { dye, takesDye } from './index.ts';

const [HIDE, EYE, OUTLINE] = [
  [0x74, 0x54, 0x9a, 255],
  [0xff, 0x40, 0x58, 255],
  [0x14, 0x0a, 0x20, 200],
];

function dyed(pixel, biome) {
  const pixels = Uint8ClampedArray.from(pixel);
  dye(pixels, biome);
  return [...pixels];
}
const apart = (one, other) => Math.hypot(...[0, 1, 2].map((channel) => one[channel] - other[channel]));

it('a spider’s hide is another colour in each world, and far from that world’s ground', () => {
  const hides = BIOMES.map((_, biome) => dyed(HIDE, biome));
  for (const [biome, hide] of hides.entries()) {
    for (const other of hides.slice(biome + 1)) expect(apart(hide, other)).toBeGreaterThan(75);
    for (const ground of BIOMES[biome].gradient.slice(2)) {
      expect(apart(hide, [ground >> 16, (ground >> 8) & 255, ground & 255])).toBeGreaterThan(60);
    }
  }
});

it('eyes keep their colour, and outlines their darkness and cover', () => {
  for (const biome of BIOMES.keys()) {
    expect(dyed(EYE, biome)).toEqual(EYE);
    expect(apart(dyed(OUTLINE, biome), OUTLINE)).toBeLessThan(35);
    expect(dyed(OUTLINE, biome)[3]).toBe(OUTLINE[3]);
  }
});

it('only the common foes take the dye: not slimes, traits, bosses or a world’s own', () => {
  const sprites = ['spider.walk0', 'wolf.ghost1', 'rancher', 'trait.plates', 'slimeKing.walk0', 'toad.walk0'];
  expect(sprites.filter((sprite) => takesDye(sprite, 2))).toEqual(['spider.walk0', 'wolf.ghost1']);
});
