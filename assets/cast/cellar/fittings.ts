// What leads somewhere, other than to a keeper.

import {
  clipped,
  contactShadow,
  darken,
  ellipse,
  fill,
  gloss,
  type Hex,
  line,
  linear,
  mirrored,
  type Path,
  type Pen,
  part,
  place,
  radial,
  roundRect,
  soft,
  sparkle,
  star,
  TURN,
  tube,
} from '../../kit/index.ts';
import { FORGED, GILDED, GOLD, HANDLE, jewel, MASONRY, STEEL, studs, TIMBER } from '../../kit/materials.ts';
import { BRASS, BRAZED, cog, DARK, flame, IRON, OAK } from './parts.ts';
import { standing } from './piece.ts';

const STONE = '#9484a0';

export const archOf = (halfWidth: number, height: number): Path =>
  `M${-halfWidth} 0V${halfWidth - height}a${halfWidth} ${halfWidth} 0 0 1 ${halfWidth * 2} 0V0Z`;

/** A ring of dressed stones, for an opening that is 20 narrower on each side. */
function archway(pen: Pen, halfWidth: number, height: number): void {
  const spring = halfWidth - height;
  const joints = Array.from({ length: 9 }, (_, at) => {
    const angle = (at * TURN) / 16;
    return `M0 ${spring}l${Math.cos(angle) * 200} ${-Math.sin(angle) * 200}`;
  });
  for (let y = spring + 34; y < 0; y += 34) joints.push(`M-200 ${y}H200`);
  part(pen, archOf(halfWidth, height), STONE, { ...MASONRY, inside: () => line(pen, joints.join(''), '#3c3450', 2) });
}

export const STAIRS = standing(170, 290, {
  draw(pen) {
    archway(pen, 80, 284);
    part(pen, archOf(60, 264), '#6c4838', {
      depth: 0,
      paint: linear(pen, 0, -264, 0, 0, '#f0d8a0', '#8c5c48', '#30203c'),
      inside() {
        fill(pen, roundRect(-30, -246, 60, 62, 14), linear(pen, 0, -246, 0, -184, '#78c8f8', '#e0f8f0'));
        fill(pen, 'M-30 -184V-196Q-10 -206 4 -197T30 -200V-184Z', '#68b850');
        for (let step = 0; step < 8; step++) {
          const [y, half] = [-186 + step * (17 + step * 0.85), 32 + step * 4.6];
          part(pen, roundRect(-half, y, half * 2, 30), darken('#e0c0a0', 0.1 + step * 0.06), { ...MASONRY, depth: 0 });
          fill(pen, roundRect(-half, y, half * 2, 6), '#fff0c8', 0.6 - step * 0.05);
        }
      },
    });
    tube(pen, 'M-56 -4V-62L-34 -196', HANDLE, 5);
  },
});

export const VAULT = standing(
  200,
  204,
  {
    draw(pen) {
      part(pen, roundRect(-96, -198, 192, 200, 14), IRON, { ...FORGED, depth: 6 });
      mirrored(pen, () =>
        studs(
          pen,
          [
            [82, -184],
            [82, -12],
          ],
          5,
          STEEL,
        ),
      );
      part(pen, ellipse(0, -98, 84), BRASS, { ...BRAZED, depth: 4 });
      part(pen, ellipse(0, -98, 74), STEEL, { ...FORGED, depth: 8, over: () => gloss(pen, -42, -140, 16) });
      for (let bolt = 0; bolt < 12; bolt++) {
        const angle = (bolt * TURN) / 12;
        part(pen, ellipse(Math.cos(angle) * 62, Math.sin(angle) * 62 - 98, 4), '#e0ecf8', { ...FORGED, depth: 1 });
      }
      for (const y of [-140, -74]) part(pen, roundRect(-94, y, 32, 20, 5), BRASS, { ...BRAZED, depth: 3 });
      for (const angle of [0.3, 1.35, 2.4])
        place(pen, { y: -98, angle }, () => tube(pen, 'M-46 0H46', GOLD, 8, '#6b3505'));
      tube(pen, ellipse(0, -98, 31), GOLD, 8, '#6b3505');
      part(pen, ellipse(0, -98, 15), GOLD, GILDED);
      jewel(pen, 0, -98, 10, '#36b0f8');
    },
  },
  { draw: (pen) => sparkle(pen, 40, -142, 17), motion: 'glow' },
);

const GATE = archOf(66, 226);

export const TRIAL_GATE = standing(
  224,
  290,
  {
    draw(pen) {
      archway(pen, 86, 246);
      part(pen, GATE, '#601028', { depth: 0, paint: radial(pen, 0, -70, 170, '#ff7838', '#a01838', '#280820') });
      part(pen, 'M-32 -234L-42 -276L-19 -260L0 -284L19 -260L42 -276L32 -234Z', GOLD, { ...GILDED, depth: 5 });
      jewel(pen, 0, -252, 10, '#f03850');
      mirrored(pen, () => part(pen, 'M84 -128H108L100 -104L98 -84H94L92 -104Z', IRON, { ...FORGED, depth: 2 }));
    },
  },
  {
    motion: 'breathe',
    draw: (pen) =>
      clipped(pen, GATE, () => {
        fill(
          pen,
          'M-66 0C-64 -90 -46 -122 -30 -128L-40 -172L-18 -154L0 -184L18 -154L40 -172L30 -128C46 -122 64 -90 66 0Z',
          '#20081c',
        );
        mirrored(pen, () => {
          soft(pen, 24, -90, 26, 20, '#ff4020', 0.8);
          fill(pen, 'M8 -84L40 -102Q38 -76 8 -84Z', '#ffe080');
        });
        fill(pen, 'M-34 -62L-22 -52L-12 -60L0 -50L12 -60L22 -52L34 -62Q24 -30 0 -30Q-24 -30 -34 -62Z', '#ff7838');
      }),
  },
  {
    draw: (pen) =>
      clipped(pen, GATE, () => tube(pen, 'M-48 -230V0M0 -230V0M48 -230V0M-70 -190H70M-70 -18H70', IRON, 5, '#16122a')),
  },
  { draw: (pen) => mirrored(pen, () => flame(pen, 95, -128, 38)), motion: 'flicker' },
);

const CABINET_COLOURS: Hex[] = ['#e04858', '#38b0a0', '#f0a030', '#8858e0'];
const PIXELS = ['#ff6888', '#ffe060', '#68e0ff', '#88f068'];
const eachCabinet = (pen: Pen, draw: (colour: Hex, at: number) => void): void => {
  for (const [at, colour] of CABINET_COLOURS.entries()) place(pen, { x: at * 72 - 108 }, () => draw(colour, at));
};

/** A glimpse of each game: bricks, gems, merging, and a packed satchel. */
function screen(pen: Pen, at: number): void {
  soft(pen, 0, -118, 40, 44, CABINET_COLOURS[at], 0.4);
  for (let cell = 0; cell < 9; cell++) {
    const [x, y, colour] = [
      (cell % 3) * 14 - 14,
      Math.floor(cell / 3) * 14 - 132,
      PIXELS[(cell * (at + 2) + (cell >> 2)) % 4],
    ];
    const shapes = [
      cell < 6
        ? roundRect(x - 6, y / 2 - 70, 12, 5)
        : cell === 7
          ? roundRect(-10, -100, 20, 3) + ellipse(6, -111, 2.6)
          : '',
      star(x, y, 6.5, 2, 0.9),
      cell % 2 ? '' : ellipse(x, y, 3 + cell / 2.4),
      cell % 4 === 1 ? '' : roundRect(x - 6, y - 6, cell % 4 === 0 && cell < 8 ? 26 : 12, 12),
    ];
    if (shapes[at]) fill(pen, shapes[at], colour);
  }
}

export const CABINETS = standing(
  304,
  196,
  {
    draw(pen) {
      contactShadow(pen, 150, 12);
      eachCabinet(pen, (colour) => {
        part(pen, roundRect(-32, -176, 64, 178, 5), darken(colour, 0.25), { depth: 5 });
        part(pen, roundRect(-34, -188, 68, 32, 7), colour, {
          inside: () => fill(pen, star(0, -171, 11, 5, 0.48), '#fff6c8'),
        });
        part(pen, roundRect(-25, -146, 50, 54, 7), '#181030', { depth: 0 });
        part(pen, 'M-30 -86H30L35 -64H-35Z', colour, { depth: 3 });
        tube(pen, 'M-14 -74V-86', STEEL, 3);
        part(pen, ellipse(-14, -89, 5), '#ff5060', { depth: 1.5 });
        studs(
          pen,
          [
            [8, -76],
            [20, -76],
          ],
          4,
          '#ffe060',
        );
        part(pen, roundRect(-13, -48, 26, 28, 3), IRON, { depth: 2, inside: () => line(pen, 'M0 -41v12', GOLD, 3) });
      });
    },
  },
  { draw: (pen) => eachCabinet(pen, (_, at) => screen(pen, at)), motion: 'glow' },
);

export const TERMINAL = standing(
  176,
  180,
  {
    draw(pen) {
      contactShadow(pen, 84, 11);
      mirrored(pen, () => tube(pen, 'M60 -56L66 0', OAK, 11));
      tube(pen, 'M-60 -22H60', HANDLE, 6);
      tube(pen, 'M-20 -146L-38 -170M-10 -146L10 -172', STEEL, 2.5);
      cog(pen, 56, -112, 22);
      part(pen, roundRect(-56, -152, 108, 88, 15), '#e0cca4', { ...TIMBER, depth: 6 });
      part(pen, roundRect(-45, -142, 86, 62, 13), '#0c3020', {
        depth: 0,
        over: () => fill(pen, 'M-45 -142H0L-45 -100Z', '#fff', 0.1),
      });
      part(pen, roundRect(-80, -66, 160, 14, 4), '#c48a4c', TIMBER);
      part(pen, 'M-40 -74H36L46 -58H-50Z', '#c8b490', {
        ...TIMBER,
        depth: 2,
        inside() {
          for (let key = 0; key < 9; key++)
            studs(
              pen,
              [
                [key * 8.5 - 36, -69],
                [key * 9.5 - 40, -63],
              ],
              2.3,
              DARK,
            );
        },
      });
    },
  },
  {
    motion: 'glow',
    draw(pen) {
      soft(pen, -2, -110, 76, 62, '#50ff90', 0.35);
      line(pen, 'M-33 -130H6M-33 -121H22M-33 -106l8 6l-8 6M-18 -93h12', '#78ffa8', 3.4);
    },
  },
);
