// Patterns are drawn in two inks, black and white, which the shader swaps for a jelly's own.

import { RANKS_OF_STRAIN } from '../../../src/content/genomes.ts';
import { JELLY_IDS, type JellyId, PATTERN_TILE, SEAMS } from '../../../src/content/jelly.ts';
import {
  clipped,
  type Drawing,
  ellipse,
  fill,
  line,
  mirrored,
  type Path,
  type Pen,
  place,
  polygon,
  polyline,
  roundRect,
  seededRandom,
  star,
  TURN,
} from '../../kit/index.ts';
import { flake } from './signs.ts';

const [DARK, LIGHT] = ['#000', '#fff'];
const TILE = roundRect(-86, -PATTERN_TILE.lift - 86, 172, 172, 0);
const SKIRT = 'M-70 -36Q-44 -34 -30 -24Q0 -14 30 -24Q44 -34 70 -36V30H-70Z';

const hexagon = (x: number, y: number, radius: number): Path =>
  polygon(
    [0, 1, 2, 3, 4, 5].map((at) => [x + radius * Math.sin((at * TURN) / 6), y + radius * Math.cos((at * TURN) / 6)]),
  );

const spiral = (x: number, y: number, radius: number, start: number): Path =>
  polyline(
    Array.from({ length: 40 }, (_, at) => {
      const [heading, reach] = [start + (at / 39) * 1.5 * TURN, radius * (0.1 + (0.9 * at) / 39)];
      return [x + Math.cos(heading) * reach, y + Math.sin(heading) * reach];
    }),
  );

const FLAMES =
  'M-70 20V-30Q-50 -34 -46 -58Q-35 -44 -36 -26Q-27 -28 -26 -42Q-16 -28 -18 -16Q-8 -16 -5 -28Q4 -20 4 -12Q14 -16 18 -30Q26 -22 26 -14Q35 -24 37 -56Q50 -40 70 -24V20Z';
// biome-ignore format: x, y, radius, and the rank at which it appears
const SPOTS = [
  [-38, -13, 9.5, 1], [39, -12, 9.5, 1], [-17, -4, 6, 1], [20, -3, 6, 1], [1, -5, 4, 1],
  [-38, -41, 7, 2], [40, -39, 6, 2], [20, -66, 8, 2], [-7, -70, 5.5, 2], [4, -96, 7, 2],
  [-24, -58, 5, 3], [34, -54, 4, 3], [-24, -23, 4.5, 3], [27, -23, 4.5, 3], [6, -57, 3.5, 3],
] as const;
const spotsAt = (rank: number) => SPOTS.filter((spot) => spot[3] <= rank);
/** For a pattern that tiles: at rank 1 only the skirt has it. */
const climbing = (pen: Pen, rank: number, draw: () => void) => clipped(pen, rank === 1 ? SKIRT : TILE, draw);

/** On the flanks and the skirt, since headgear hides the crown and the face needs calm. */
const PATTERNS: Record<JellyId, (pen: Pen, rank: number) => void> = {
  ember(pen, rank) {
    place(pen, { scaleY: [0.52, 1, 1.4][rank - 1] }, () => {
      fill(pen, FLAMES, DARK);
      place(pen, { y: 4, scaleY: 0.58 }, () => fill(pen, FLAMES, LIGHT));
    });
    for (const [x, y, radius] of spotsAt(rank)) if (y < -56) fill(pen, star(x, y, radius * 0.8, 4, 0.45), LIGHT);
  },
  rime(pen, rank) {
    for (const [x, tall] of [
      [-42, 52],
      [43, 54],
      [-26, 30],
      [27, 30],
      [-9, 20],
      [10, 22],
    ]) {
      const tip = `L${x * 0.93} ${-tall * [0.58, 1, 1.35][rank - 1]}L${x + 11} 8Z`;
      fill(pen, `M${x - 11} 8${tip}`, LIGHT);
      fill(pen, `M${x - 2} 8${tip}`, DARK);
    }
    for (const [x, y, radius] of spotsAt(rank)) if (y < -56) line(pen, flake(x, y, radius + 1), DARK, 2);
  },
  volt(pen, rank) {
    line(pen, 'M-26 -7L-18 1L-9 -8L-1 1L8 -8L16 1L25 -7', DARK, 4.5);
    mirrored(pen, () => {
      fill(pen, 'M64 -34L31 -20L39 -15L24 -3L64 -12Z', DARK);
      if (rank > 1) fill(pen, 'M62 -64L31 -48L40 -43L28 -29L62 -44Z', DARK);
      if (rank > 2) fill(pen, 'M42 -86L18 -68L26 -65L18 -54L48 -70Z', DARK);
    });
    if (rank > 1) fill(pen, 'M-6 -100L-12 -70H-3L-6 -55L12 -76H3L10 -100Z', DARK);
  },
  acid(pen, rank) {
    for (const [x, y, radius] of spotsAt(rank)) {
      fill(pen, ellipse(x, y, radius), DARK);
      line(pen, ellipse(x, y, radius), LIGHT, 3);
      fill(pen, ellipse(x - radius * 0.25, y - radius * 0.3, radius * 0.26), LIGHT);
    }
  },
  stone(pen, rank) {
    const random = seededRandom(5);
    for (let course = 0; course < (rank === 1 ? 2 : 6); course++)
      for (let along = -3; along < 3; along++) {
        const [x, y] = [along * 27 + (course % 2) * 13, -8 - course * 19];
        const block = roundRect(x, y, 27, 19, 5);
        fill(pen, block, random.pick([DARK, LIGHT]), random.between(0.1, 0.15 + 0.12 * rank));
        line(pen, block, DARK, 2.4 + 0.4 * rank);
        line(pen, `M${x + 5} ${y + 4.5}h13`, LIGHT, 1.8, 0.6);
      }
  },
  honey(pen, rank) {
    const random = seededRandom(2);
    climbing(pen, rank, () => {
      for (let course = 0; course < 8; course++)
        for (let along = -4; along < 4; along++) {
          const cell = hexagon(along * 21 + (course % 2) * 10.5, 12 - course * 18.2, 12.1);
          if (random.next() < 0.2 + 0.13 * rank) fill(pen, cell, DARK, 0.65);
          line(pen, cell, LIGHT, 2.8);
        }
    });
  },
  gale(pen, rank) {
    const swirls = [
      `${spiral(-37, -15, 14, 4.6)}${spiral(39, -14, 13, 1.6)}M-26 -3Q0 5 24 -5`,
      `${spiral(20, -66, 10, 3)}M-52 -40Q-40 -52 -30 -46M32 -46Q44 -46 52 -36M-24 -66Q-8 -77 8 -73`,
      `${spiral(-2, -96, 10, 0)}M-48 -33Q-38 -41 -28 -36M32 -36Q42 -37 50 -29M-20 -12Q0 -6 20 -13M-18 -57Q-6 -64 6 -60`,
    ]
      .slice(0, rank)
      .join('');
    place(pen, { x: 1, y: 2 }, () => line(pen, swirls, DARK, 4.5, 0.7));
    line(pen, swirls, LIGHT, 3.8);
  },
  moon(pen, rank) {
    for (const [x, y, radius] of spotsAt(rank)) {
      fill(pen, ellipse(x, y, radius * 0.95), DARK, 0.7);
      fill(pen, star(x, y, radius * 1.2, 4, 0.34), LIGHT);
      fill(pen, ellipse(x + radius + 3, y - radius, 1.7), LIGHT);
    }
  },
  plain(pen, rank) {
    for (const [x, y, radius] of spotsAt(rank)) fill(pen, ellipse(x, y, radius * 0.8), radius > 6 ? DARK : LIGHT);
  },
};

/** Each leaves some of both jellies on the flanks and skirt, where no gear covers them. */
const SEAM_PATHS: Record<(typeof SEAMS)[number], Path> = {
  whole: roundRect(-99, -150, 198, 200),
  half: 'M-90 -130H-6C-24 -84 10 -72 -6 -58C-24 -46 -26 -34 -8 -26C16 -18 30 -14 16 -4Q10 6 18 40H-90Z',
  swirl:
    'M10 -130C30 -84 -34 -84 -30 -68C-26 -58 20 -70 24 -56C28 -42 -8 -44 -2 -30C2 -20 34 -30 32 -18C28 -6 -22 -22 -26 -10C-28 0 -6 -4 0 40H90V-130ZM-80 -42Q-44 -26 -26 -40Q-36 -18 -80 -28Z',
  pour: 'M-90 -130H90V-44C60 -50 48 -30 38 -38C28 -48 22 -52 16 -38C10 -22 18 -8 6 -6C-8 -6 2 -30 -10 -30C-22 -30 -14 -6 -28 -8C-40 -10 -32 -24 -46 -22L-90 -16Z',
  flames:
    'M-4 -130C-30 -90 16 -78 8 -62C0 -48 -16 -44 -4 -30C8 -18 -20 -14 -14 -2L-10 40H90V-130ZM-80 -8Q-46 -8 -32 -24Q-28 0 -80 8ZM-80 -58Q-44 -46 -24 -60Q-34 -36 -80 -46Z',
  tide: 'M-90 40V-14C-60 -8 -46 -4 -32 -14C-18 -26 -2 -14 -4 -28C-6 -44 6 -56 20 -52C34 -50 30 -64 20 -70C8 -80 30 -100 40 -130H90V40Z',
};

/** Clear where the layer is not, and white along its edge. */
function seam(pen: Pen, path: Path): void {
  fill(pen, path, DARK);
  line(pen, path, '#999', 2.4);
}

/** A tile alone, on a body 100 wide: a seam in row 0, and otherwise a pattern at that rank. */
export function drawTile(pen: Pen, column: number, row: number): void {
  clipped(pen, TILE, () => (row === 0 ? seam(pen, SEAM_PATHS[SEAMS[column]]) : PATTERNS[JELLY_IDS[column]](pen, row)));
}

const { side, lift, bodyUnits } = PATTERN_TILE;
const [RIGHT, BOTTOM] = [(JELLY_IDS.length - 0.5) * side, (RANKS_OF_STRAIN.length + 0.5) * side];

export const patternSheet: Drawing = {
  size: bodyUnits,
  bounds: { left: -side, top: -side, right: RIGHT + side / 2, bottom: BOTTOM + side / 2 },
  draw(pen) {
    // The bake trims a drawing, and the last tile is clear at its edges.
    fill(pen, ellipse(RIGHT, BOTTOM, 3), DARK);
    for (const row of [0, ...RANKS_OF_STRAIN])
      for (const column of (row === 0 ? SEAMS : JELLY_IDS).keys())
        place(pen, { x: column * side, y: row * side + lift }, () => drawTile(pen, column, row));
  },
};
