import { BODY_WIDTHS } from '../../../src/content/sprites/jelly.ts';
import { fill, line, type Sprout, shard, sparkle } from '../../kit/index.ts';
import { type JellyColours, jelly } from './jelly.ts';
import type { Slime } from './slime.ts';

const ICE: JellyColours = { tint: '#e0ffff', key: '#3fd8ee', deep: '#1a9cd0', outline: '#0d5a7a', belly: '#c8fff6' };
const CUT_GUMDROP = 'M-14 -76L18 -75Q24 -74 38 -56L50 -22Q54 -6 42 0Q0 8 -42 0Q-54 -6 -50 -22L-38 -56Q-22 -76 -14 -76Z';
const SIDE_SPIKES: Sprout[] = [
  [-36, -36, 11, 42, -1],
  [36, -36, 11, 44, 1],
];
const TOP_SPIKES: Sprout[] = [
  [-20, -58, 13, 50, -0.45],
  [22, -58, 12, 46, 0.5],
  [0, -62, 15, 62, 0.02],
];

export const crystal: Slime = {
  size: BODY_WIDTHS.crystal,
  face: { y: -32, scale: 0.95, lines: ICE.outline, iris: '#30d0f0', mouth: 'cat' },
  body(pen, { attacking, bare }) {
    for (const [x, y, width, height, angle] of bare ? SIDE_SPIKES : [...SIDE_SPIKES, ...TOP_SPIKES]) {
      const spike: Sprout = attacking ? [x, y, width, height * 1.2, angle + 0.2] : [x, y, width, height, angle];
      shard(pen, spike, attacking ? '#b4f8ff' : '#7ce9fb', { outline: ICE.outline });
    }
    jelly(pen, ICE, {
      path: CUT_GUMDROP,
      inside() {
        fill(pen, 'M-14 -76L-24 -48L-52 -22L-40 -60Z', '#fff', 0.28);
        fill(pen, 'M18 -76L30 -46L52 -20L42 -60Z', pen.mask ? '#000' : '#0a78b8', 0.25);
        line(pen, 'M-14 -76L-24 -48L-50 -22M18 -75L30 -46L50 -22M-24 -48L3 -58L30 -46', '#fff', 1.2, 0.55);
      },
    });
    if (!bare) sparkle(pen, attacking ? 8 : -10, -106, attacking ? 14 : 9, '#9ff');
  },
};
