import { BODY_WIDTHS } from '../../../src/content/sprites/jelly.ts';
import { leaf } from '../../kit/index.ts';
import { flower } from '../../kit/materials.ts';
import { type JellyColours, jelly } from './jelly.ts';
import type { Slime } from './slime.ts';

export const BREEDER_PINK: JellyColours = {
  tint: '#ffc4e2',
  key: '#ff69b4',
  deep: '#df3c92',
  outline: '#8c1856',
  belly: '#ffd2d0',
};
const PEAR = 'M0 -78C26 -78 34 -60 43 -45C58 -24 56 3 22 3Q0 6 -22 3C-56 3 -58 -24 -43 -45C-34 -60 -26 -78 0 -78Z';

export const breeder: Slime = {
  size: BODY_WIDTHS.breeder,
  face: {
    y: -33,
    scale: 1,
    lines: BREEDER_PINK.outline,
    iris: '#ff7fc0',
    blush: '#ff2f70',
    mouth: 'open',
    lashes: true,
  },
  body(pen, { attacking, bare }) {
    const spread = attacking ? 0.35 : 0;
    if (!bare) leaf(pen, 8, -76, 38, -1.05 + spread, '#5cc24f');
    leaf(pen, 28, -66, 38, 1.8 - spread, '#4bb04a');
    jelly(pen, BREEDER_PINK, { path: PEAR, highlight: [-22, -59] });
    if (!bare)
      flower(pen, { x: 24 + spread * 20, y: -82 - spread * 12, angle: 0.2 + spread, scale: 1 + spread / 2 }, '#fffaf2');
  },
};
