import { ellipse, fill, glow, line, mirrored, type Pen, part, roundRect, sparkle } from '../kit/index.ts';
import { GILDED, GOLD } from '../kit/materials.ts';

const bell = (pen: Pen, x: number, y: number) => part(pen, ellipse(x, y, 9), GOLD, { ...GILDED, depth: 3 });

/** The cabinets' prizes. Like every hat, each rests on the origin and is about 100 wide. */
export const ARCADE_HATS = {
  hardHat(pen) {
    part(pen, 'M-42 -2C-44 -66 44 -66 42 -2Z', '#ff7c24', {
      depth: 7,
      inside: () => line(pen, 'M-18 -50Q-26 -30 -25 -4M18 -50Q26 -30 25 -4', '#c04810', 4),
    });
    part(pen, roundRect(-9, -57, 18, 52, 7), '#ffa04c', { depth: 3 });
    part(pen, 'M-52 2Q-52 -8 -42 -8H42Q60 -6 60 4Q0 14 -52 2Z', '#ff8c34', { depth: 4 });
    part(pen, ellipse(4, -26, 15), '#586078', { depth: 3 });
    fill(pen, ellipse(4, -26, 10), '#fff6b0');
    glow(pen, 4, -26, 24, '#fff0a0', 0.6);
    sparkle(pen, 8, -30, 10);
  },
  jester(pen) {
    part(pen, 'M-18 -4Q-22 -52 4 -76Q12 -40 20 -4Z', '#ffd030', { depth: 5 });
    mirrored(pen, (side) => {
      part(pen, 'M-2 0Q4 -60 38 -58Q58 -54 60 -28Q40 -44 36 0Z', side < 0 ? '#e83c64' : '#7c48e0', { depth: 6 });
      bell(pen, 60, -24);
    });
    bell(pen, 4, -76);
    part(pen, 'M-40 -12Q0 -4 40 -12V2Q0 12 -40 2Z', '#20b0a0', {
      depth: 4,
      inside: () => line(pen, 'M-40 -8l10 9l10 -7l10 10l10 -8l10 8l10 -10l10 7l10 -9', '#fffaf2', 3),
    });
  },
  eggshell(pen) {
    const spots = ellipse(-18, -34, 9, 7) + ellipse(16, -48, 7, 5) + ellipse(26, -20, 8, 7);
    part(pen, 'M-44 4C-48 -84 48 -84 44 4L32 -8L21 10L8 -6L-5 11L-18 -7L-30 9L-37 -5Z', '#fff6e4', {
      outline: '#6c4c48',
      shade: '#c0988066',
      depth: 8,
      inside: () => fill(pen, spots, '#ffa4cc'),
      over: () => line(pen, 'M8 -6L3 -18L10 -26', '#6c4c48', 2.5),
    });
  },
  explorer(pen) {
    part(pen, 'M24 -20Q30 -66 58 -76Q60 -40 32 -16Z', '#28c0b0', {
      depth: 3,
      over: () => line(pen, 'M30 -22Q42 -48 54 -68', '#e8fff8', 2),
    });
    part(pen, 'M-60 4Q-46 -14 -34 -16H34Q46 -14 60 4Q0 18 -60 4Z', '#d8bc80', { depth: 4 });
    part(pen, ellipse(0, -57, 8, 5), '#c0a060', { depth: 2 });
    part(pen, 'M-37 -8C-42 -72 42 -72 37 -8Q0 2 -37 -8Z', '#f0dca4', {
      depth: 7,
      inside() {
        line(pen, 'M0 -56Q-18 -44 -18 -18M0 -56Q18 -44 18 -18', '#c0a060', 2.5);
        fill(pen, 'M-40 -22Q0 -12 40 -22V4H-40Z', '#8c4c28');
      },
    });
  },
} satisfies Record<string, (pen: Pen) => void>;
