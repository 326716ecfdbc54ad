import { BODY_WIDTHS } from '../../../src/content/sprites/jelly.ts';
import { ellipse, fill, INK, line, type Pen, part, place } from '../../kit/index.ts';
import { PALE_RIM } from '../../kit/materials.ts';
import { GUMDROP, type JellyColours, jelly } from './jelly.ts';
import type { Slime } from './slime.ts';

const DUSK: JellyColours = { tint: '#a880f4', key: '#6238b4', deep: '#3a1c82', outline: '#1d0c42', belly: '#c888ff' };
const FLAME =
  'M-50 -12C-52 -26 -46 -36 -54 -46Q-62 -56 -58 -70Q-52 -58 -40 -58Q-44 -78 -30 -94Q-30 -78 -18 -76C-18 -100 10 -96 4 -122C30 -108 26 -88 24 -76Q38 -76 42 -92C56 -72 42 -56 46 -36Q54 -16 50 -8C44 6 -48 10 -50 -12Z';
const WISPS = [
  [-50, -92, 1],
  [60, -92, 0.8],
  [-16, -112, 0.6],
] as const;

export function wisp(pen: Pen): void {
  part(pen, 'M0 7C-10 5 -8 -4 -2 -9Q1 -12 0 -17C10 -8 10 5 0 7Z', '#8c58e0', {
    outline: DUSK.outline,
    depth: 0,
    weight: 0.6,
    inside: () => fill(pen, ellipse(0, 3, 3.4, 4.5), '#e4c8ff'),
  });
}

export const shadow: Slime = {
  size: BODY_WIDTHS.shadow,
  ink: { ...INK.unit, rim: PALE_RIM },
  face: { y: -35, scale: 0.95, lines: '#f0dcff', pupil: '#1c0c38', iris: '#c890ff', blush: '#ff80e0', mouth: 'cat' },
  body(pen, { attacking, bare }) {
    if (attacking) {
      part(pen, 'M38 -44Q62 -46 70 -74Q104 -44 80 -4Q80 -24 68 -26Q56 -20 40 -20Z', '#8c58e0', {
        outline: DUSK.outline,
        depth: 0,
        inside: () => line(pen, 'M70 -74Q104 -44 80 -4', '#f0dcff', 11),
      });
    }
    jelly(pen, DUSK, { path: bare ? GUMDROP : FLAME, highlight: [-26, -56] });
    for (const [x, y, scale] of bare ? WISPS.slice(0, 2) : WISPS) {
      place(pen, { x: attacking ? x - 10 : x, y: bare ? y + 22 : y, scale, angle: attacking ? -0.6 : 0 }, () =>
        wisp(pen),
      );
    }
  },
};
