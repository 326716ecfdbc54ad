import {
  ellipse,
  fill,
  line,
  mirrored,
  type Pen,
  part,
  place,
  puff,
  roundRect,
  soft,
  star,
  tube,
} from '../../kit/index.ts';
import { BONE, GILDED, GOLD, HANDLE, studs } from '../../kit/materials.ts';
import { DARK } from './parts.ts';

export type KeeperMood = 'calm' | 'blinking' | 'glad' | 'cross';

const FUR = '#9890a8';
const PINK = '#f4a0b4';
const TOAD = '#84bc50';

/** The right eye, which `mirrored` makes a pair. `lid` is the colour of the skin that droops over it. */
function eye(pen: Pen, x: number, y: number, radius: number, mood: KeeperMood, white: string, lid: string): void {
  place(pen, { x, y, scale: radius / 10 }, () => {
    if (mood === 'glad') line(pen, 'M-9 3Q0 -10 9 3', DARK, 3.4);
    else if (mood === 'blinking') line(pen, 'M-9 0Q0 6 9 0', DARK, 3);
    else {
      const brow = mood === 'cross' ? 'M-12 2L12 -8' : 'M-12 -3L12 -5';
      part(pen, ellipse(0, 0, 10), white, {
        outline: DARK,
        depth: 0,
        inside() {
          fill(pen, ellipse(-1.5, 1.5, 5.6, 6.2), DARK);
          fill(pen, ellipse(-3.2, 0.4, 1.8), '#fff');
          fill(pen, `${brow}V-12H-12Z`, lid);
          line(pen, brow, DARK, 2.2);
        },
      });
    }
  });
}

function ratHead(pen: Pen, mood: KeeperMood): void {
  mirrored(pen, () =>
    part(pen, ellipse(42, -58, 22, 24), FUR, { inside: () => fill(pen, ellipse(43, -56, 14, 16), PINK) }),
  );
  tube(pen, ellipse(54, -37, 6), GOLD, 2.4, '#6b3505');
  part(pen, 'M0 -66Q38 -66 39 -34L46 -24L36 -21Q22 6 0 8Q-22 6 -36 -21L-46 -24L-39 -34Q-38 -66 0 -66Z', FUR, {
    depth: 5,
    inside: () => soft(pen, 0, -8, 30, 22, '#f4ecf0', 1, 0.9),
  });
  mirrored(pen, (side) => {
    eye(pen, 16, -36, 10, mood, '#fff6c8', '#6c6484');
    line(pen, 'M14 -17L52 -21M14 -13L50 -8', '#fff', 1.2, 0.8);
    if (mood !== 'cross') part(pen, roundRect(0, -7, 6, 10, 2), side > 0 ? GOLD : BONE, { depth: 0, weight: 0.7 });
  });
  line(pen, mood === 'cross' ? 'M-13 -1Q0 -11 13 -1' : 'M-19 -13Q-10 -3 0 -8Q12 -2 22 -16', DARK, 2.2);
  part(pen, ellipse(0, -18, 8, 6), '#f07898', { depth: 2 });
  place(pen, { y: -54, angle: -0.1 }, () => {
    part(pen, 'M-27 0L-23 -30Q-8 -38 0 -30Q10 -38 24 -30L28 0Z', '#484068', {
      inside: () => line(pen, 'M-30 -8H30', '#e03c50', 9),
    });
    part(pen, 'M-46 -2Q0 -10 46 -4Q30 10 0 8Q-30 9 -46 -2Z', '#3c3458', { depth: 3 });
  });
}

/** A rat in a long coat, one side of which he holds open. The origin is at his waist. */
export function fence(pen: Pen, mood: KeeperMood): void {
  tube(pen, 'M-36 -10Q-84 -10 -76 -52Q-72 -72 -86 -80', PINK, 5);
  part(pen, 'M18 -66L80 -78L88 0H20Z', '#8c2c58', { depth: 5 });
  for (const [x, y] of [
    [56, -54],
    [73, -44],
    [60, -26],
  ]) {
    line(pen, `M${x} ${y - 14}v8`, GOLD, 1.4);
    part(pen, ellipse(x, y, 7), GOLD, { ...GILDED, depth: 2, over: () => line(pen, `M${x} ${y - 4}v4h3`, DARK, 1.2) });
  }
  part(pen, ellipse(80, -76, 8), PINK, { depth: 2 });
  part(pen, 'M-24 -70H24Q46 -44 44 0H-48Q-50 -44 -24 -70Z', '#c89858', {
    depth: 7,
    inside() {
      fill(pen, 'M-12 -70H12L16 0H-10Z', '#383050');
      line(pen, 'M-14 -44H16M-14 -32H16M-14 -20H16M-14 -8H16', BONE, 4);
    },
  });
  mirrored(pen, () => part(pen, 'M6 -58L38 -78L36 -54L24 -50L28 -42L12 -26Z', '#e0b474', { depth: 2 }));
  place(pen, { y: -62, angle: mood === 'glad' ? 0.08 : 0 }, () => ratHead(pen, mood));
}

function toadHead(pen: Pen, mood: KeeperMood): void {
  mirrored(pen, () => part(pen, puff(pen.random, 44, -30, 15, 24, { lobes: 7 }), '#e4dcf0', { depth: 3 }));
  part(pen, 'M-44 -36C-44 -70 -8 -66 0 -52C8 -66 44 -70 44 -36C68 -8 34 8 0 8C-34 8 -68 -8 -44 -36Z', TOAD, {
    depth: 6,
    inside() {
      fill(pen, 'M-46 -16Q0 0 46 -16V10H-46Z', '#e0ec9c');
      studs(
        pen,
        [
          [-40, -26],
          [-34, -21],
          [42, -28],
          [6, -44],
        ],
        2.4,
        '#568838',
      );
    },
  });
  mirrored(pen, () => {
    eye(pen, 23, -41, 12, mood, '#ffc838', '#609c40');
    line(pen, ellipse(23, -39, 15), GOLD, 2);
    soft(pen, 36, -18, 10, 6, '#ff8090', 0.7);
    fill(pen, ellipse(5, -25, 1.6), DARK);
  });
  line(pen, 'M-8 -39Q0 -44 8 -39', GOLD, 2);
  if (mood === 'glad') {
    part(pen, 'M-30 -18Q0 -10 30 -18Q20 2 0 2Q-20 2 -30 -18Z', '#6c1838', {
      depth: 0,
      inside: () => fill(pen, ellipse(0, 2, 14, 8), PINK),
    });
  } else line(pen, mood === 'cross' ? 'M-32 -8Q0 -22 32 -8' : 'M-36 -19Q0 -2 36 -19', DARK, 2.4);
  place(pen, { y: -60, angle: 0.08 }, () => {
    part(pen, ellipse(0, 0, 62, 10), '#58309c', { depth: 3 });
    part(pen, 'M-30 -2Q-22 -34 -8 -56Q-22 -62 -40 -50Q-26 -80 6 -72Q22 -40 31 -2Q0 6 -30 -2Z', '#7444c4', {
      depth: 6,
      inside() {
        line(pen, 'M-32 -9Q0 -2 34 -9', '#ff9c30', 9);
        fill(pen, star(4, -36, 9, 5, 0.45), GOLD);
      },
    });
  });
}

/** An old toad in spectacles and a shawl, with her spoon. The origin is at her waist. */
export function witch(pen: Pen, mood: KeeperMood): void {
  part(pen, 'M-30 -62H30Q62 -40 58 0H-58Q-62 -40 -30 -62Z', '#48387c', { depth: 7 });
  part(pen, 'M-40 -60H40Q56 -44 54 -34Q24 -30 0 -10Q-24 -30 -54 -34Q-56 -44 -40 -60Z', '#d84878', {
    inside: () => line(pen, 'M-54 -40Q-24 -37 0 -18Q24 -37 54 -40', '#ffd0a0', 2.5),
  });
  place(pen, { y: -50, angle: mood === 'glad' ? -0.06 : 0 }, () => toadHead(pen, mood));
  tube(pen, 'M76 -74L40 6', HANDLE, 6);
  part(pen, ellipse(57, -30, 11, 10), TOAD, { depth: 3 });
  part(pen, ellipse(0, -30, 7), '#58f0e0', { depth: 2 });
}
