import { BODY_WIDTHS } from '../../../src/content/sprites/jelly.ts';
import { ellipse, fill, line, type Pen, part, place } from '../../kit/index.ts';
import { studs } from '../../kit/materials.ts';
import { type JellyColours, jelly, limb } from './jelly.ts';
import type { Slime } from './slime.ts';

export const RANCHER_BLUE: JellyColours = {
  tint: '#a5dcff',
  key: '#4a90e2',
  deep: '#2a68d4',
  outline: '#173a7c',
  belly: '#8ff2ff',
};
const KERCHIEF = '#f0503c';
const HEM = { outline: '#701418' };
const GRAINS = [
  [-13, 0],
  [-8, 0.6],
  [-8, -0.6],
  [-2, 0.7],
  [-2, -0.7],
] as const;

function strawHat(pen: Pen): void {
  const outline = '#6a4016';
  part(pen, 'M-54 -8Q-40 0 -26 -8H26Q42 0 54 -9Q52 12 0 11Q-50 12 -54 -8Z', '#f3c862', {
    outline,
    over: () => line(pen, 'M-40 2Q0 11 40 2', '#b9822e', 1.2, 0.7),
  });
  part(pen, 'M-25 -2Q-26 -30 -10 -29Q0 -24 10 -29Q26 -30 25 -2Q0 6 -25 -2Z', '#f8d677', {
    outline,
    inside() {
      fill(pen, 'M-27 -11Q0 -3 27 -11V8H-27Z', '#b0522c');
      line(pen, 'M-17 -17l6 1M2 -15l7 -1M10 -21l5 -1', '#c9953c', 1.3);
    },
  });
}

export function wheatEar(pen: Pen): void {
  for (const [y, angle] of GRAINS) {
    place(pen, { y, angle }, () =>
      part(pen, ellipse(0, -5, 2.4, 5), '#ffd968', { outline: '#7a5212', depth: 0, weight: 0.5 }),
    );
  }
}

export const rancher: Slime = {
  size: BODY_WIDTHS.rancher,
  face: {
    y: -43,
    scale: 0.98,
    lines: RANCHER_BLUE.outline,
    iris: '#58b8ff',
    mouth: 'smile',
    extra(pen, mood) {
      if (mood === 'happy' || mood === 'ouch') return;
      line(pen, 'M8 13Q36 17 52 5', '#7a5212', 3.6);
      line(pen, 'M8 13Q36 17 52 5', '#ffe08a', 1.8);
      place(pen, { x: 50, y: 7, angle: 0.85 }, () => wheatEar(pen));
    },
  },
  body(pen, { attacking, bare }) {
    place(pen, { x: -44, y: -22, angle: attacking ? 0.5 : 0 }, () =>
      part(pen, 'M0 -2Q-10 -26 -24 -20Q-20 -4 -2 0Q-18 -2 -26 10Q-10 16 0 2Z', KERCHIEF, { ...HEM, depth: 3 }),
    );
    if (attacking) {
      limb(pen, RANCHER_BLUE, ({ key, outline, tint }) =>
        part(pen, 'M34 -44Q50 -48 56 -62Q64 -72 71 -63Q74 -40 42 -24Z', key, { outline, light: tint }),
      );
    }
    jelly(pen, RANCHER_BLUE, { highlight: [-29, -52] });
    part(pen, 'M-47 -27Q-26 -16 0 -16Q28 -16 47 -27L48 -22Q34 -13 18 -11L6 1L-7 -11Q-32 -12 -48 -21Z', KERCHIEF, {
      ...HEM,
      depth: 1.6,
      weight: 0.6,
      inside: () =>
        studs(
          pen,
          [
            [0, -12],
            [6, -6],
            [12, -12],
          ],
          1.5,
          '#fff3dc',
        ),
    });
    const hatSeat = attacking ? { x: -12, y: -82, angle: -0.4 } : { x: -4, y: -76, angle: -0.16 };
    if (!bare) place(pen, { ...hatSeat, scale: 0.92 }, () => strawHat(pen));
  },
};
