import { PATTERN_TILE } from '../../../src/content/jelly.ts';
import type { StrainId } from '../../../src/content/strains.ts';
import type { Drawing } from '../../kit/index.ts';
import {
  ellipse,
  fill,
  gloss,
  line,
  type Path,
  type Pen,
  type Point,
  part,
  place,
  polyline,
  star,
  TURN,
} from '../../kit/index.ts';

const FLAME = 'M0 20C-16 20 -20 5 -14 -6Q-12 1 -7 1Q-11 -14 2 -26Q1 -12 10 -6Q13 -9 13 -14C22 0 19 20 0 20Z';
const BOLT = 'M1 -25L-15 4H-4L-8 25L16 -7H4L14 -25Z';
const CRESCENT = 'M8 -20A21 21 0 1 0 20 10A16.5 16.5 0 0 1 8 -20Z';
const BOULDER = 'M-20 12L-21 -6L-9 -20L11 -17L21 -2L17 15L-2 19Z';
const BUBBLES = [
  [5, 11, 13],
  [-11, -10, 9],
  [8, -19, 6.5],
] as const;
const WHIRLS = [
  [5, 19, 5, 4],
  [0, 10, 10, 5.5],
  [2, 0, 15, 6.5],
  [-1, -13, 22, 8],
] as const;

/** Six barbed spokes. */
export const flake = (x: number, y: number, radius: number): Path =>
  Array.from({ length: 6 }, (_, spoke) => {
    const point = (reach: number, aside = 0): Point => {
      const heading = (spoke * TURN) / 6 + aside;
      return [x + Math.sin(heading) * radius * reach, y + Math.cos(heading) * radius * reach];
    };
    return polyline([[x, y], point(1)]) + polyline([point(0.84, -0.36), point(0.55), point(0.84, 0.36)]);
  }).join('');

/** About 46 across, centred on the origin. Their outlines differ, so that they tell strains apart without colour. */
export const SIGNS: Record<StrainId, (pen: Pen) => void> = {
  ember: (pen) =>
    part(pen, FLAME, '#ff7a18', {
      outline: '#4c080c',
      depth: 0,
      inside: () => place(pen, { y: 7, scale: 0.58 }, () => fill(pen, FLAME, '#fff070')),
    }),
  rime: (pen) =>
    part(pen, star(0, 0, 25, 6, 0.5), '#f4fcff', {
      outline: '#1c3878',
      depth: 0,
      inside: () => line(pen, flake(0, 0, 15), '#58a4f0', 2.6),
    }),
  volt: (pen) => part(pen, BOLT, '#fff83c', { outline: '#2c2060', depth: 3, shade: '#f0b00088' }),
  acid(pen) {
    for (const [x, y, radius] of BUBBLES)
      part(pen, ellipse(x, y, radius), '#a4f428', {
        outline: '#10340c',
        depth: 3,
        over: () => gloss(pen, x - radius * 0.3, y - radius * 0.35, radius * 0.42),
      });
  },
  stone: (pen) =>
    part(pen, BOULDER, '#a49ca0', {
      outline: '#201828',
      depth: 5,
      inside() {
        fill(pen, 'M-21 -6L-9 -20L11 -17L5 -4Z', '#e4dcd4');
        line(pen, 'M5 -4L3 18M5 -4L20 -2', '#544c5c', 2);
      },
    }),
  honey(pen) {
    part(pen, ellipse(-8, -12, 7, 11, -0.5), '#f4fcff', { outline: '#40304c', depth: 0 });
    part(pen, ellipse(4, -12, 7, 11, 0.3), '#f4fcff', { outline: '#40304c', depth: 0 });
    part(pen, 'M-17 1L-26 6L-17 10Z', '#38200c', { depth: 0 });
    part(pen, ellipse(1, 5, 19, 13.5), '#ffc828', {
      outline: '#38200c',
      depth: 2,
      inside() {
        line(pen, 'M-9 -10V20M2 -10V20', '#38200c', 5);
        fill(pen, ellipse(13, 3, 2.4), '#38200c');
      },
    });
  },
  gale(pen) {
    for (const [x, y, radiusX, radiusY] of WHIRLS)
      part(pen, ellipse(x, y, radiusX, radiusY, -0.12), '#c8fff0', {
        outline: '#063c48',
        depth: 3,
        shade: '#14c4acaa',
      });
    line(pen, ellipse(-1, -14, 11, 2.6, -0.12), '#14a49c', 2);
  },
  moon: (pen) => part(pen, CRESCENT, '#fff4c0', { outline: '#241860', depth: 3, shade: '#a890f099' }),
};

export const sign = (strain: StrainId): Drawing => ({
  size: PATTERN_TILE.bodyUnits,
  density: 2.5,
  bounds: { left: -40, top: -40, right: 40, bottom: 40 },
  draw: SIGNS[strain],
});
