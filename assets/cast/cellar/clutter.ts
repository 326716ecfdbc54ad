// What is only there to be poked.

import {
  contactShadow,
  ellipse,
  ember,
  fill,
  gloss,
  line,
  mirrored,
  type Pen,
  part,
  place,
  roundRect,
  soft,
  tube,
} from '../../kit/index.ts';
import { BONE, MASONRY, TIMBER } from '../../kit/materials.ts';
import { wholeSlime } from '../slimes/slime.ts';
import { baby } from '../slimes/wild.ts';
import { DARK, flame, flask, IRON, IRONWORK, OAK } from './parts.ts';
import { hanging, standing } from './piece.ts';

export const LANTERN = hanging(64, 150, {
  motion: 'swing',
  draw(pen) {
    for (let y = 6; y < 66; y += 12) tube(pen, ellipse(0, y, 3, 7), IRON, 2);
    part(pen, 'M-19 88H19L15 134H-15Z', '#ffd868', {
      ...IRONWORK,
      depth: 0,
      inside() {
        ember(pen, 0, 116, 10, '#fff0a0');
        flame(pen, 0, 128, 28);
      },
    });
    part(pen, 'M-26 90L-6 68H6L26 90Z', IRON, IRONWORK);
    part(pen, roundRect(-20, 132, 40, 9, 3), IRON, { ...IRONWORK, depth: 2 });
  },
});

export const SPIDER = hanging(64, 130, {
  motion: 'bob',
  draw(pen) {
    line(pen, 'M0 0V96', '#e0d8f0', 1.2, 0.7);
    mirrored(pen, () => tube(pen, 'M8 100q12 -14 18 -2M10 106q14 -6 17 7M8 111q12 2 11 13', '#484068', 2));
    part(pen, ellipse(0, 104, 14, 13), '#605488', { depth: 3 });
    mirrored(pen, () => fill(pen, ellipse(5.5, 105, 5), '#fff'));
    mirrored(pen, () => fill(pen, ellipse(5, 106, 2.6), DARK));
  },
});

const stowaway = (pen: Pen) => place(pen, { y: -98, scale: 0.6 }, () => wholeSlime(baby, 'happy').draw(pen));

export const BARREL = standing(
  112,
  170,
  { draw: stowaway, motion: 'hidden' },
  {
    draw(pen) {
      contactShadow(pen, 54, 10);
      part(pen, 'M-40 -102Q-58 -50 -40 -2Q0 10 40 -2Q58 -50 40 -102Q0 -94 -40 -102Z', OAK, {
        ...TIMBER,
        depth: 8,
        inside() {
          line(pen, 'M-22 -100Q-32 -50 -22 4M0 -100V6M22 -100Q32 -50 22 4', '#43240f', 1.8, 0.6);
          line(pen, 'M-52 -82Q0 -70 52 -82M-52 -26Q0 -14 52 -26', IRON, 9);
        },
      });
      part(pen, ellipse(0, -48, 7), '#dca060', { ...TIMBER, depth: 2 });
    },
  },
);

export const JARS = standing(170, 76, {
  draw(pen) {
    for (const [x, colour] of [
      [-54, '#c04088'],
      [52, '#ffa733'],
    ] as const) {
      part(pen, roundRect(x - 17, -46, 34, 38, 8), colour, { over: () => gloss(pen, x - 9, -34, 6) });
      part(pen, `M${x - 16} -54h32l5 13h-42Z`, BONE, { depth: 2 });
    }
    flask(pen, -16, -8, 62, '#58f0a0');
    part(pen, roundRect(3, -50, 28, 42, 7), '#78b8e0', {
      inside() {
        for (const x of [11, 23]) fill(pen, ellipse(x, -28, 5.5), '#fff');
        for (const x of [10, 22]) fill(pen, ellipse(x, -27, 2.6), DARK);
      },
    });
    part(pen, roundRect(2, -56, 30, 8), IRON, { ...IRONWORK, depth: 2 });
    mirrored(pen, () => part(pen, 'M50 -2H62V10Z', OAK, { ...TIMBER, depth: 0 }));
    part(pen, roundRect(-80, -9, 160, 10, 3), '#c48a4c', { ...TIMBER, depth: 3 });
  },
});

/** A corner of paper shows behind it. */
export const BRICK = standing(
  84,
  52,
  {
    draw(pen) {
      part(pen, roundRect(-32, -34, 64, 34, 5), DARK, { depth: 0 });
      soft(pen, 0, -17, 30, 16, '#50ff90', 0.5);
      place(pen, { x: 14, y: -27, angle: -0.3 }, () =>
        part(pen, roundRect(-20, -14, 40, 28), BONE, {
          depth: 2,
          inside: () => line(pen, 'M-13 -5q4 -6 7 0t7 0t9 0M-13 5q4 -6 7 0t7 0', '#8c2c58', 1.8),
        }),
      );
    },
  },
  {
    motion: 'loose',
    draw: (pen) =>
      place(pen, { y: -15, angle: 0.07 }, () =>
        part(pen, roundRect(-31, -15, 62, 31, 5), '#a8708c', {
          ...MASONRY,
          over: () => line(pen, 'M-8 -15l5 9l-5 6l4 6', '#3c3450', 1.5),
        }),
      ),
  },
);
