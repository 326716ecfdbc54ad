import { BODY_WIDTHS } from '../../../src/content/sprites/jelly.ts';
import { ellipse, leaf, line, mirrored, type Pen, part, place, roundRect, tube } from '../../kit/index.ts';
import { BLADE, GILDED, GOLD, jewel } from '../../kit/materials.ts';
import { type JellyColours, jelly } from './jelly.ts';
import type { Slime } from './slime.ts';

export const ELITE_GOLD: JellyColours = {
  tint: '#fff8a0',
  key: '#ffd700',
  deep: '#f09408',
  outline: '#7a3e06',
  belly: '#fff49c',
};
const TALL_GUMDROP =
  'M0 -90C28 -90 41 -64 44 -34C45 -22 52 -17 51 -9C50 3 20 5 0 4C-20 5 -50 3 -51 -9C-52 -17 -45 -22 -44 -34C-41 -64 -28 -90 0 -90Z';
const ROYAL_BLUE = '#3464d0';
const SILVERED = { outline: '#2c3460' };
const LAUREL = [
  [41, -68, -0.05],
  [35, -72, -0.5],
  [28, -73, -0.9],
  [20, -72, -1.2],
] as const;

function spear(pen: Pen): void {
  tube(pen, 'M0 34V-54', '#8a5430', 4.5);
  part(pen, 'M0 -88Q13 -66 4 -54H-4Q-13 -66 0 -88Z', BLADE, { ...SILVERED, depth: 3 });
  part(pen, roundRect(-8, -55, 16, 6, 3), GOLD, { ...GILDED, depth: 1.5 });
}

function armour(pen: Pen): void {
  line(pen, 'M-36 -24Q4 -5 40 -24', ELITE_GOLD.outline, 6);
  line(pen, 'M-36 -24Q4 -5 40 -24', '#dfe8f6', 3.4);
  mirrored(pen, () =>
    place(pen, { x: 5, y: 4 }, () => {
      part(pen, 'M37 -26L53 -28L55 -16Q46 -12 38 -17Z', '#9cb0d4', { ...SILVERED, depth: 2 });
      part(pen, 'M31 -29Q32 -45 46 -44L58 -50L55 -36L57 -26Q42 -19 31 -29Z', '#d4e0f4', {
        ...SILVERED,
        over: () => line(pen, 'M31 -29Q42 -19 57 -26', ROYAL_BLUE, 7),
      });
    }),
  );
  jewel(pen, 3, -13, 9, '#36b0f8');
}

function laurel(pen: Pen): void {
  mirrored(pen, () => {
    for (const [x, y, angle] of LAUREL) {
      leaf(pen, x, y, 20, angle + 0.5, '#3ca848');
      leaf(pen, x, y + 1, 18, angle - 0.4, '#84dc60');
    }
  });
  part(pen, ellipse(0, -74, 5, 6), '#f04858', { depth: 2, weight: 0.7 });
}

export const elite: Slime = {
  size: BODY_WIDTHS.elite,
  face: {
    y: -43,
    scale: 0.92,
    lines: ELITE_GOLD.outline,
    iris: '#ffb020',
    blush: '#ff7a3c',
    mouth: 'smile',
    brows: 'proud',
  },
  body(pen, { attacking, bare }) {
    part(pen, `M-34 -50Q-58 -36 ${attacking ? '-82 -20' : '-70 -6'}Q-60 -10 -54 -2L40 -4L36 -50Z`, ROYAL_BLUE, {
      outline: '#16205c',
      depth: 5,
    });
    place(pen, attacking ? { x: 40, y: -40, angle: 1.32 } : { x: 59, y: -34, angle: 0.03 }, () => spear(pen));
    jelly(pen, ELITE_GOLD, { path: TALL_GUMDROP, height: 90, highlight: [-28, -54] });
    armour(pen);
    if (!bare) laurel(pen);
  },
};
