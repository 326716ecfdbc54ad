import { ellipse, gloss, line, roundRect, TURN } from '../../kit/index.ts';
import { FORGED, GILDED, GOLD, STEEL, studs, TIMBER, WOOD } from '../../kit/materials.ts';
import { at, type Emblem, PALETTE, solid, stack, stroked } from './compose.ts';

// The odds and ends in the Pedlar's pack.

const { red, green, blue, pink, cream } = PALETTE;
const DARK = '#2c1c30';

const lines =
  (path: string, colour: string, width: number): Emblem =>
  (pen) =>
    line(pen, path, colour, width);
const dots =
  (radius: number, colour: string, ...points: [number, number][]): Emblem =>
  (pen) =>
    studs(pen, points, radius, colour);
const shine =
  (x: number, y: number): Emblem =>
  (pen) =>
    gloss(pen, x, y, 9);

export const boot = stack(
  solid('M-32 -40H8V-2L36 10Q46 16 46 32H-32Z', STEEL, FORGED),
  solid(roundRect(-37, 28, 87, 17, 6), '#5c6480', FORGED),
  solid(roundRect(-38, -47, 52, 16, 6), '#d4dcec', FORGED),
  dots(3.5, '#3c4464', [-3, -18], [-3, -4], [8, 8]),
);

export const rattle = at(
  stack(
    stroked(`M0 0V30${ellipse(0, 41, 10)}`, cream, 9),
    solid(ellipse(0, -22, 29), pink),
    solid(roundRect(-31, -28, 62, 12, 6), cream, { depth: 3 }),
  ),
  0,
  0,
  1,
  0.5,
);

export const pig = stack(
  solid(roundRect(-28, 20, 17, 24, 6) + roundRect(8, 20, 17, 24, 6), '#f070a0'),
  solid('M8 -24L26 -42L32 -14Z', '#f070a0'),
  solid(ellipse(-3, 3, 43, 33), '#ffa0c4'),
  solid(roundRect(32, -6, 18, 24, 8), '#f070a0', { depth: 3 }),
  dots(4, DARK, [22, -6]),
  lines('M-20 -19H0', DARK, 5),
);

export const nest = stack(
  solid('M-48 2Q0 14 48 2Q44 44 0 44Q-44 44 -48 2Z', WOOD, TIMBER),
  lines('M-36 16L-4 28M-22 34L14 18M8 34L38 16', '#6b401c', 4),
);

const heartLeaf = solid('M0 0C-34 -24 -16 -54 0 -40C16 -54 34 -24 0 0Z', green, { depth: 4 });
export const clover = stack(
  stroked('M0 0Q2 34 16 48', '#38a040', 7),
  ...[2, 3, 1, 4, 0].map((leaf) => at(heartLeaf, 0, -3, 0.95, (leaf * TURN) / 5)),
);

export const honeyPot = stack(
  solid('M-26 -28C-62 0 -40 44 -22 44H22C40 44 62 0 26 -28Z', '#c8743c', TIMBER),
  solid('M-34 -36Q0 -50 34 -36V-14Q26 -4 19 -14V6Q10 18 2 6V-12Q-8 -2 -16 -12Q-28 4 -34 -12Z', '#ffc828', GILDED),
  shine(-16, -31),
);

export const bell = stack(
  stroked(ellipse(0, -40, 7), GOLD, 6),
  solid(ellipse(0, 36, 11), '#d47a0c'),
  solid('M-44 32Q-28 16 -28 -6C-28 -44 28 -44 28 -6Q28 16 44 32Z', GOLD, GILDED),
  shine(-12, -14),
);

export const spyglass = at(
  stack(
    solid(roundRect(-56, -10, 36, 20, 4), GOLD, GILDED),
    solid(roundRect(-28, -15, 44, 30, 4), '#a04c2c', TIMBER),
    solid(roundRect(10, -21, 38, 42, 5), GOLD, GILDED),
    solid(ellipse(48, 0, 8, 20), '#b4f0ff', { depth: 3 }),
  ),
  0,
  0,
  1,
  -0.6,
);

const sack = solid('M-27 -17Q0 -22 27 -17Q22 0 27 17Q0 22 -27 17Q-22 0 -27 -17Z', '#e0c080', TIMBER);
export const sandbags = stack(at(sack, -24, 20), at(sack, 24, 20), at(sack, 0, -15, 1.05, -0.08));

export const rollingPin = at(
  stack(stroked('M-56 0H56', '#a06030', 11), solid(roundRect(-37, -17, 74, 34, 9), '#f0c488', TIMBER)),
  0,
  0,
  1,
  -0.7,
);

export const catapult = stack(
  stroked('M0 46V10Q-30 2 -32 -38M0 10Q30 2 32 -38', WOOD, 13),
  stroked('M-32 -32L0 -16L32 -32', red, 5),
  solid(ellipse(0, -20, 12), blue, { depth: 4 }),
);

export const doormat = stack(
  solid('M-38 -26H38L50 30H-50Z', '#c89048', TIMBER),
  lines('M-24 14V-12L-6 14V-12', '#6b2410', 6),
  lines(ellipse(16, 1, 10, 13), '#6b2410', 6),
);

export const needle = stack(
  solid('M-42 46L26 -38Q38 -50 44 -44Q50 -38 38 -26Z', '#eaf3fb', { ...FORGED, depth: 3 }),
  stroked('M36 -36C10 -60 -20 -36 -34 -40', red, 5),
);

export const keg = stack(
  stroked('M0 -28Q2 -46 20 -44', cream, 5),
  solid('M-28 -30Q-48 8 -28 46H28Q48 8 28 -30Z', WOOD, TIMBER),
  lines('M-34 -12H34M-34 28H34', '#3c4464', 7),
);

export const egg = solid('M0 -46C26 -46 38 -4 38 12C38 56 -38 56 -38 12C-38 -4 -26 -46 0 -46Z', cream);

export const net = stack(
  stroked('M-44 46L-6 6', WOOD, 9),
  solid(ellipse(16, -16, 31), '#dcf4ff', { depth: 3 }),
  lines('M-6 -16L16 -38M0 0L32 -32M16 6L38 -16M-6 -16L16 6M0 -32L32 0M16 -38L38 -16', '#6c9cc0', 3),
  stroked(ellipse(16, -16, 31), green, 6),
);

export const soup = stack(
  stroked('M-20 -20Q-30 -32 -18 -44M2 -20Q-8 -32 4 -44M24 -20Q14 -32 26 -44', cream, 5),
  solid('M-47 0H47Q44 44 0 44Q-44 44 -47 0Z', blue),
  solid(ellipse(0, 0, 45, 11), '#ffc848', { depth: 0 }),
);

export const jar = stack(
  solid(roundRect(-36, -30, 72, 77, 18), '#5878d0'),
  solid(roundRect(-28, -47, 56, 20, 5), WOOD, TIMBER),
  shine(-22, -12),
);

export const drum = stack(
  solid('M-42 -12V28C-42 50 42 50 42 28V-12Z', red),
  lines('M-40 4L-22 36L0 8L22 36L40 4', GOLD, 4),
  solid(ellipse(0, -12, 42, 16), cream, { depth: 4 }),
  stroked('M-40 -46L-8 -16M40 -46L8 -16', WOOD, 6),
);

export const cactus = stack(
  stroked('M-30 -22V-8Q-30 4 -8 4M30 -30V-16Q30 -4 8 -4', green, 14),
  solid(roundRect(-15, -48, 30, 76, 15), green),
  solid('M-28 20H28L21 48H-21Z', '#d8744c', TIMBER),
  dots(3, DARK, [-6, -26], [6, -26]),
);

export const glassSword = at(
  stack(
    solid('M0 -62L15 -42V22H-15V-42Z', '#b4f0ff', { depth: 5 }),
    lines('M-14 -24L0 -14L-4 -4L14 4', '#3c7cb0', 3),
    stroked('M0 26V52M-24 24H24', '#dcf4ff', 10),
  ),
  0,
  0,
  1,
  Math.PI / 4,
);

export const nugget = stack(
  solid('M-46 14L-30 -22L2 -38L34 -20L47 16L24 38H-24Z', GOLD, GILDED),
  lines('M-30 -22L-8 2L34 -20M-8 2L-24 38M-8 2L47 16', '#d47a0c', 3.5),
);

export const shell = stack(
  solid('M-44 36C-58 -52 44 -62 46 8Q46 36 20 40Z', '#ffb890'),
  lines('M-22 22C-40 -30 28 -40 26 2C24 22 -4 20 -2 0', '#a8502c', 5),
  solid(ellipse(-22, 34, 22, 11), DARK, { depth: 0 }),
);

export const anchor = stroked(
  `${ellipse(0, -37, 9)}M0 -28V42M-20 -14H20M-40 12Q-34 42 0 42Q34 42 40 12M-46 20L-40 10L-28 16M46 20L40 10L28 16`,
  STEEL,
  9,
);

export const cuckooClock = stack(
  solid('M-32 -14L0 -40L32 -14V44H-32Z', WOOD, TIMBER),
  stroked('M-44 -8L0 -44L44 -8', red, 10),
  solid(ellipse(0, 14, 22), cream, { depth: 3 }),
  lines('M0 0V14L11 20', DARK, 4.5),
);

export const leech = stack(
  stroked('M-36 34Q-6 46 -6 12T26 -22', '#78a04c', 28),
  dots(5, cream, [20, -26], [33, -22]),
  dots(2.5, DARK, [20, -26], [33, -22]),
);

export const amber = stack(
  solid('M0 -48L38 -22L42 22L0 48L-42 22L-38 -22Z', '#ffa828', GILDED),
  solid(ellipse(-15, -4, 15, 8, 0.6) + ellipse(15, -4, 15, 8, -0.6), '#ffe8a8', { depth: 0, weight: 0.6 }),
  lines('M0 -12V26', '#6b3505', 7),
);

export const paperCrown = solid('M-44 36V-30L-22 0L0 -38L22 0L44 -30V36Z', pink);

const boxedEgg = (x: number) => at(egg, x, -6, 0.46);
export const eggBox = stack(
  solid('M-44 0L-38 -40H38L44 0Z', '#7c98b4'),
  boxedEgg(-29),
  boxedEgg(29),
  boxedEgg(0),
  solid('M-50 2H50L43 38H22L17 24L11 38H-11L-17 24L-22 38H-43Z', '#a8c4dc'),
);

export const basket = stack(
  stroked('M-34 4C-38 -62 38 -62 34 4', WOOD, 8),
  at(egg, 0, -6, 0.52),
  solid('M-46 2H46L36 44H-36Z', '#e0a84c'),
  lines('M-40 16H40M-36 30H36M-20 4V42M0 4V42M20 4V42', '#8c5820', 3.4),
);

export const stepladder = stack(
  stroked('M14 -38L42 44', '#8c5820', 8),
  stroked('M-18 -38L-42 44M12 -38L-4 44M-25 -14H7M-31 8H3M-37 30H-1', WOOD, 8),
  solid(roundRect(-28, -50, 52, 15, 5), red, { depth: 3 }),
);

const SOCK = 'M-8 -42H30V14Q30 28 16 34L-20 46C-44 50 -50 22 -28 14L-8 4Z';
export const sock = stack(
  solid(SOCK, green),
  lines('M-5 -18H27M-5 -2H27M-18 13L-8 38', PALETTE.violet, 8),
  solid(roundRect(-13, -50, 48, 17, 5), cream, { depth: 3 }),
);

export const tuningFork = stack(
  stroked('M-34 -38Q-46 -20 -34 -2M34 -38Q46 -20 34 -2', PALETTE.yellow, 6),
  stroked('M-15 -44V-4C-15 18 15 18 15 -4V-44M0 14V44', STEEL, 11),
);

export const mask = stack(
  solid('M0 -14Q24 -30 50 -26Q52 26 24 24Q10 24 0 12Q-10 24 -24 24Q-52 26 -50 -26Q-24 -30 0 -14Z', PALETTE.violet),
  solid(ellipse(-24, -1, 12, 8) + ellipse(24, -1, 12, 8), cream, { depth: 0 }),
);

export const teapot = stack(
  stroked('M28 -6C58 -14 56 28 26 26M-28 20Q-44 14 -46 -14', '#8c5ca8', 9),
  solid(ellipse(0, -26, 8), GOLD, GILDED),
  solid('M-24 42C-52 6 -24 -22 0 -22C24 -22 52 6 24 42Z', '#8c5ca8'),
  lines('M-20 -11Q0 -4 20 -11', DARK, 4),
  shine(-16, 6),
);
