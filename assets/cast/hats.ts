import type { HatId } from '../../src/content/drawn-kinds.ts';
import {
  type Drawing,
  ellipse,
  fill,
  leaf,
  line,
  mirrored,
  type PartStyle,
  type Pen,
  part,
  place,
  puff,
  roundRect,
  sparkle,
  star,
  tube,
} from '../kit/index.ts';
import { BONE, GILDED, GOLD, jewel, studs } from '../kit/materials.ts';
import { ARCADE_HATS } from './arcade-hats.ts';
import { QUIZ_HATS } from './cellar/hats.ts';
import { hornedHelm } from './slimes/veteran.ts';

const CREAM = '#fffaf2';
const LINEN: PartStyle = { outline: '#54486c', shade: '#9888c066', depth: 7 };
const FELT: PartStyle = { outline: '#140a20', depth: 6 };
const SKULLCAP = 'M-42 2C-44 -54 44 -54 42 2Q0 12 -42 2Z';

/** Each hat rests on the origin and is about 100 wide. */
const HATS: Record<HatId, (pen: Pen) => void> = {
  ...ARCADE_HATS,
  ...QUIZ_HATS,
  party(pen) {
    part(pen, 'M-32 2L4 -80L32 2Q0 14 -32 2Z', '#ff5ca8', {
      depth: 7,
      inside: () => line(pen, 'M-34 2L34 -24M-26 -28L26 -48', '#ffe45c', 11),
    });
    part(pen, puff(pen.random, 4, -82, 11, 11, { lobes: 7 }), '#5cd8ff');
  },
  top(pen) {
    part(pen, ellipse(0, -2, 50, 13), '#3c3458', FELT);
    part(pen, 'M-28 -6L-34 -70Q0 -82 34 -70L28 -6Q0 4 -28 -6Z', '#484068', {
      ...FELT,
      inside() {
        fill(pen, 'M-34 -26Q0 -16 34 -26V6H-34Z', '#e03c50');
        line(pen, 'M-21 -62L-19 -34', '#fff', 5, 0.4);
      },
    });
  },
  wizard(pen) {
    part(pen, ellipse(0, -2, 56, 14, -0.06), '#4040b4', { depth: 5 });
    part(pen, 'M-32 -6Q-20 -50 0 -84Q26 -98 46 -68Q28 -74 20 -66Q22 -36 32 -6Q0 6 -32 -6Z', '#5458e0', {
      depth: 7,
      inside: () => fill(pen, `${star(-1, -44, 14, 5, 0.45)}M-34 -18Q0 -8 34 -18V6H-34Z`, GOLD),
    });
  },
  pirate(pen) {
    const bicorne = 'M-60 -6Q-48 -30 -34 -30C-26 -68 26 -68 34 -30Q48 -30 60 -6Q30 10 0 2Q-30 10 -60 -6Z';
    part(pen, bicorne, '#3c3050', { ...FELT, inside: () => line(pen, bicorne, GOLD, 8) });
    line(pen, 'M-15 -22L15 -10M15 -22L-15 -10', BONE, 4);
    fill(pen, ellipse(0, -33, 12, 11), BONE);
    studs(
      pen,
      [
        [-5, -33],
        [5, -33],
      ],
      3.2,
      '#241830',
    );
  },
  chef(pen) {
    part(pen, 'M-28 -22C-62 -30 -50 -74 -22 -64C-14 -88 18 -88 24 -64C54 -72 60 -30 28 -22Z', CREAM, {
      ...LINEN,
      over: () => line(pen, 'M-12 -26L-15 -44M12 -26L15 -44', '#b8acd0', 3),
    });
    part(pen, 'M-30 -24Q0 -18 30 -24V2Q0 10 -30 2Z', CREAM, { ...LINEN, depth: 5 });
  },
  viking: (pen) => place(pen, { y: 4, scale: 1.05 }, () => hornedHelm(pen)),
  halo(pen) {
    tube(pen, ellipse(0, -38, 40, 13, -0.1), '#ffe86c', 9, '#a86410');
    sparkle(pen, -26, -46, 14);
  },
  crown(pen) {
    part(pen, 'M-32 -8C-44 -66 44 -66 32 -8Z', '#8c38c8', { depth: 7 });
    part(pen, 'M-34 2L-44 -42L-20 -24L0 -56L20 -24L44 -42L34 2Z', GOLD, { ...GILDED, depth: 6 });
    jewel(pen, 0, -25, 11, '#36b0f8');
    part(pen, roundRect(-40, -9, 80, 17, 8), CREAM, {
      ...LINEN,
      depth: 4,
      over: () =>
        studs(
          pen,
          [
            [-24, 0],
            [0, 0],
            [24, 0],
          ],
          3,
          '#342848',
        ),
    });
  },
  propeller(pen) {
    tube(pen, 'M0 -38V-58', '#c8d0e0', 5);
    mirrored(pen, (side) => part(pen, ellipse(22, -60, 21, 7, -0.12), side < 0 ? '#f0503c' : '#48c060', { depth: 3 }));
    part(pen, ellipse(0, -59, 6), GOLD, { ...GILDED, depth: 2 });
    part(pen, SKULLCAP, GOLD, {
      outline: '#4a2440',
      depth: 6,
      inside() {
        fill(pen, 'M0 -42Q-20 -24 -16 10H-50V-42Z', '#f0503c');
        fill(pen, 'M0 -42Q20 -24 16 10H50V-42Z', '#3ca0f0');
      },
    });
    part(pen, 'M6 5Q36 -8 62 4Q44 18 6 5Z', '#48c060', { depth: 3 });
  },
  mushroom(pen) {
    const spots = ellipse(-26, -24, 11, 9) + ellipse(8, -42, 12, 8) + ellipse(34, -16, 9) + ellipse(2, -12, 7);
    part(pen, 'M-54 -2C-54 -72 54 -72 54 -2Q0 18 -54 -2Z', '#ec4040', {
      depth: 8,
      inside: () => fill(pen, spots, CREAM),
    });
  },
  bow(pen) {
    place(pen, { y: -16, angle: -0.15 }, () => {
      mirrored(pen, () =>
        part(pen, 'M4 -4Q30 -40 48 -28Q58 0 46 20Q26 24 4 6Z', '#ff3c6c', {
          depth: 6,
          inside: () =>
            studs(
              pen,
              [
                [36, -16],
                [40, 6],
                [24, -2],
              ],
              4.4,
              CREAM,
            ),
        }),
      );
      part(pen, roundRect(-11, -13, 22, 27, 9), '#ff6c90');
    });
  },
  bobble(pen) {
    part(pen, puff(pen.random, 0, -60, 14, 13, { lobes: 8 }), CREAM, { ...LINEN, depth: 4 });
    place(pen, { y: -8 }, () =>
      part(pen, SKULLCAP, '#20b0a0', {
        depth: 6,
        inside: () => line(pen, 'M-40 -14l10 -9l10 9l10 -9l10 9l10 -9l10 9l10 -9l10 9', CREAM, 4.5),
      }),
    );
    part(pen, roundRect(-46, -10, 92, 19, 9), CREAM, { ...LINEN, depth: 4 });
  },
  sprout(pen) {
    tube(pen, 'M0 0Q-6 -20 2 -36', '#6cc850', 7);
    leaf(pen, 0, -32, 48, -1.1, '#5cc24f');
    leaf(pen, 0, -34, 56, 0.9, '#8ce064');
  },
  bunny(pen) {
    mirrored(pen, (side) =>
      place(pen, { x: 16, y: -4, angle: side > 0 ? 0.4 : 0.12 }, () =>
        part(pen, 'M-8 0C-26 -50 -10 -86 0 -86C10 -86 26 -50 8 0Z', CREAM, {
          ...LINEN,
          depth: 4,
          inside: () => fill(pen, ellipse(0, -42, 7, 29), '#ffa4cc'),
        }),
      ),
    );
    tube(pen, 'M-34 6Q0 -14 34 6', '#ff80b8', 8);
  },
};

export const hat = (id: HatId): Drawing => ({ size: 20, draw: HATS[id] });
