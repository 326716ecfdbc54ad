import { BODY_WIDTHS } from '../../../src/content/sprites/jelly.ts';
import { fill, line, mirrored, type Pen, part, sparkle, tube } from '../../kit/index.ts';
import { GILDED } from '../../kit/materials.ts';
import { type JellyColours, jelly, limb } from './jelly.ts';
import type { Slime } from './slime.ts';

const BLUSH_PINK: JellyColours = {
  tint: '#ffe4f0',
  key: '#ffa4cc',
  deep: '#f56caa',
  outline: '#942c60',
  belly: '#ffe8e0',
};
const BULLION: JellyColours = {
  tint: '#fffbd0',
  key: '#ffcc28',
  deep: '#e88408',
  outline: '#7a3e06',
  belly: '#fff8b0',
};
const DUMPLING = 'M0 -80C32 -80 52 -56 52 -30C52 -2 28 4 0 4C-28 4 -52 -2 -52 -30C-52 -56 -32 -80 0 -80Z';
const CURL = 'M2 -76C0 -92 8 -106 21 -104C33 -99 26 -87 18 -91';

const polish = (pen: Pen) => fill(pen, 'M14 -90H30L-14 10H-30ZM36 -90H41L-3 10H-8Z', '#fff', 0.3);

function babyOf(colours: JellyColours, golden: boolean): Slime {
  return {
    size: BODY_WIDTHS.baby,
    face: { y: -33, scale: 1.16, lines: colours.outline, iris: colours.key, mouth: 'cat' },
    body(pen) {
      limb(pen, colours, ({ key, outline }) => tube(pen, CURL, key, 6, outline));
      jelly(pen, colours, { path: DUMPLING, highlight: [-27, -61], inside: () => golden && polish(pen) });
      if (golden) sparkle(pen, -42, -80, 20);
    },
  };
}

export const baby = babyOf(BLUSH_PINK, false);
export const goldenBaby = babyOf(BULLION, true);

/** Its wings tell it from the Elite at a glance. */
export const goldenSlime: Slime = {
  size: 29,
  face: { y: -35, scale: 1.05, lines: BULLION.outline, iris: '#ffb020', blush: '#ff7a3c', mouth: 'open' },
  body(pen) {
    mirrored(pen, () =>
      part(pen, 'M36 -50Q52 -84 84 -88Q86 -74 74 -68Q82 -60 68 -52Q70 -40 44 -34Z', '#fffaf0', {
        ...GILDED,
        shade: '#f0b84c88',
        over: () => line(pen, 'M74 -68L58 -60M68 -52L54 -49', '#d8a040', 1.8),
      }),
    );
    jelly(pen, BULLION, {
      path: 'M4 -104Q6 -84 26 -72Q52 -56 52 -28C52 -2 28 4 0 4C-28 4 -52 -2 -52 -28Q-52 -58 -24 -74Q-4 -84 4 -104Z',
      inside: () => polish(pen),
    });
    sparkle(pen, -26, -94, 13);
    sparkle(pen, 46, -10, 10);
  },
};
