import { BODY_WIDTHS } from '../../../src/content/sprites/jelly.ts';
import { ellipse, fill, gloss, line, type Pen, part, place, roundRect, tube } from '../../kit/index.ts';
import { BLADE, FORGED, GILDED, GOLD, HANDLE, STEEL, studs } from '../../kit/materials.ts';
import { type JellyColours, jelly } from './jelly.ts';
import type { Slime } from './slime.ts';

export const WARRIOR_RED: JellyColours = {
  tint: '#ff8468',
  key: '#e74c3c',
  deep: '#c41c30',
  outline: '#70101e',
  belly: '#ff9050',
};

/** Upright, held at the origin. */
export function sword(pen: Pen): void {
  part(pen, 'M-7 -12V-58L0 -71L7 -58V-12Z', BLADE, {
    ...FORGED,
    depth: 0,
    inside: () => fill(pen, 'M0 0V-72H9V0Z', '#9db2cc'),
  });
  tube(pen, 'M0 -8V7', HANDLE, 5);
  part(pen, roundRect(-15, -15, 30, 7, 3), GOLD, { ...GILDED, depth: 2 });
}

function helmet(pen: Pen): void {
  part(pen, 'M-16 -82L-33 -98Q-32 -110 -20 -110Q-14 -121 -3 -117Q8 -123 17 -113Q30 -114 34 -100L20 -82Z', '#e8303c', {
    outline: WARRIOR_RED.outline,
    over: () => line(pen, 'M-11 -88L-20 -108M0 -90L-3 -115M10 -88L17 -111', '#9c1424', 1.5),
  });
  part(pen, 'M-43 -54C-42 -100 42 -100 43 -54Q0 -64 -43 -54Z', STEEL, {
    ...FORGED,
    depth: 8,
    over() {
      gloss(pen, -20, -76, 10, -0.5);
      line(pen, 'M3 -90V-60', '#c88410', 8);
      line(pen, 'M2 -90V-60', GOLD, 5);
    },
  });
  part(pen, 'M-47 -59Q0 -70 47 -59L47 -49Q26 -57 11 -56L5 -46L-1 -56Q-26 -57 -47 -49Z', '#7486ac', {
    ...FORGED,
    depth: 2.5,
    over: () =>
      studs(
        pen,
        [
          [-39, -56],
          [-21, -59],
          [25, -58],
          [40, -56],
        ],
        1.9,
        '#fff',
      ),
  });
}

function buckler(pen: Pen): void {
  part(pen, ellipse(0, 0, 17, 18.5), STEEL, { ...FORGED, depth: 3 });
  part(pen, ellipse(0, 0, 12, 14), '#b87838', {
    depth: 0,
    weight: 0.4,
    inside: () => line(pen, 'M-5 -20V20M5 -20V20', '#7a4620', 1.2),
  });
  part(pen, ellipse(0, 0, 4.6), GOLD, { ...GILDED, depth: 2, weight: 0.6 });
}

export const warrior: Slime = {
  size: BODY_WIDTHS.warrior,
  face: {
    y: -33,
    scale: 0.95,
    lines: WARRIOR_RED.outline,
    iris: '#ff8a50',
    blush: '#ff9070',
    mouth: 'grin',
    brows: 'fierce',
  },
  body(pen, { attacking, bare }) {
    place(pen, { x: 52, y: attacking ? -30 : -24, scale: 0.95, angle: attacking ? 1.65 : 0.32 }, () => sword(pen));
    jelly(pen, WARRIOR_RED, bare ? {} : { highlight: [-33, -44] });
    if (!bare) place(pen, { x: -1, y: -9, scale: 0.93, angle: attacking ? -0.06 : 0 }, () => helmet(pen));
    place(pen, { x: -49, y: attacking ? -26 : -17, angle: attacking ? 0.3 : 0 }, () => buckler(pen));
  },
};
