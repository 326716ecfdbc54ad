// What many things in the cellar are made of.

import {
  type Drawing,
  ellipse,
  fill,
  gloss,
  type Hex,
  line,
  type PartStyle,
  type Pen,
  part,
  place,
  roundRect,
  star,
} from '../../kit/index.ts';
import { TIMBER } from '../../kit/materials.ts';

export const IRON = '#4c4c6c';
export const IRONWORK: PartStyle = { outline: '#16122a' };
export const BRASS = '#e8a83c';
export const COPPER = '#e07c48';
export const BRAZED: PartStyle = { outline: '#562808' };
export const OAK = '#9c6238';
export const DARK = '#1c0c2e';

/** About 100 wide, standing on the origin. */
export const thing = (draw: (pen: Pen) => void): Drawing => ({ size: 34, draw });

export function flame(pen: Pen, x: number, y: number, height: number, colour: Hex = '#ff9c28'): void {
  place(pen, { x, y, scale: height / 40 }, () =>
    part(pen, 'M0 0C-20 -4 -12 -24 2 -40C4 -26 22 -6 0 0Z', colour, {
      outline: '#a83808',
      depth: 0,
      inside: () => fill(pen, 'M0 0C-10 -3 -5 -14 1 -22C3 -12 11 -3 0 0Z', '#fff6b0'),
    }),
  );
}

export function cog(pen: Pen, x: number, y: number, radius: number, colour: Hex = BRASS): void {
  const teeth = star(x, y, radius, 10, 0.74);
  part(pen, teeth, colour, { ...BRAZED, depth: radius / 8 });
  line(pen, ellipse(x, y, radius * 0.48), '#562808', radius / 12, 0.5);
  fill(pen, ellipse(x, y, radius * 0.2), '#562808');
}

/** A corked flask that stands on (x, y). */
export function flask(pen: Pen, x: number, y: number, height: number, colour: Hex): void {
  place(pen, { x, y, scale: height / 100 }, () => {
    part(pen, roundRect(-10, -100, 20, 20, 4), '#d8a468', TIMBER);
    part(pen, 'M-13 -84H13V-60C46 -48 40 0 14 0H-14C-40 0 -46 -48 -13 -60Z', '#c8e0f0', {
      outline: '#282448',
      depth: 5,
      inside: () => fill(pen, 'M-50 -42Q-20 -50 0 -42T50 -42V4H-50Z', colour),
      over: () => gloss(pen, -18, -42, 11),
    });
  });
}

export function planks(pen: Pen, left: number, top: number, width: number, height: number, colour: Hex = OAK): void {
  const seams = Array.from({ length: Math.ceil(width / 24) }, (_, at) => `M${left + at * 24} ${top}v${height}`);
  part(pen, roundRect(left, top, width, height, 3), colour, {
    ...TIMBER,
    inside: () => line(pen, seams.join(''), '#43240f', 1.6, 0.55),
  });
}
