import { GOO_RING_HOLE } from '../../src/content/bosses.ts';
import {
  blob,
  clipped,
  ellipse,
  fill,
  gloss,
  line,
  linear,
  type Point,
  polygon,
  polyline,
  puff,
  soft,
  star,
  TURN,
} from '../kit/index.ts';
import { figure } from './figure.ts';

// What lies on the ground. Each reaches 50 units from its origin, but for the splat.

const polar = (heading: number, reach: number, squash = 1): Point => [
  Math.cos(heading) * reach,
  Math.sin(heading) * reach * squash,
];
const headings = (count: number) => Array.from({ length: count }, (_, index) => (index / count) * TURN);

export const splat = figure(
  26,
  (pen) => {
    fill(pen, blob(pen.random, 0, 0, 15, 7, { lobes: 13, jitter: 0.32 }), '#d8d8d8');
    fill(pen, blob(pen.random, -1, -0.8, 9.5, 3.8), '#fff');
    for (const heading of headings(6)) {
      const [x, y] = polar(heading + pen.random.between(0, 0.6), pen.random.between(17, 22), 0.5);
      fill(pen, ellipse(x, y, 1.9, 1), '#e4e4e4');
    }
  },
  2,
);

export const crack = figure(54, (pen) => {
  const { random } = pen;
  soft(pen, 0, 0, 44, 22, '#3c2418', 0.45, 0.8);
  for (const heading of headings(13)) {
    const length = random.between(30, 50);
    const spine = [0.3, 0.45, 0.6, 0.75, 0.88, 1].map((share) => ({
      share,
      turn: heading + random.between(-0.1, 0.1),
    }));
    const bank = (side: number) =>
      spine.map(({ share, turn }) => polar(turn + (side * 0.05 * (1 - share)) / share, length * share, 0.5));
    fill(pen, polygon([...bank(1), ...bank(-1).reverse()]), '#3c2418', 0.85);
  }
  const crater = puff(random, 0, 0, 17, 8.5, { lobes: 11, bulge: 1.5 });
  line(pen, crater, '#c8a474', 1.6, 0.8);
  fill(pen, crater, '#5c3c28');
  fill(pen, ellipse(1, 1.6, 13, 5.4), '#84603c');
});

export const web = figure(54, (pen) => {
  const spokes = headings(10);
  const strand = (reach: number) =>
    spokes
      .map((heading) => {
        const [from, sag, to] = [0, 0.05, 0.1].map((turn, index) =>
          polar(heading + turn * TURN, index === 1 ? reach * 0.82 : reach, 0.5).join(' '),
        );
        return `M${from}Q${sag} ${to}`;
      })
      .join('');
  const threads = [
    ...spokes.map((heading) => polyline([[0, 0], polar(heading, 50, 0.5)])),
    ...[13, 24, 35, 46].map(strand),
  ];
  soft(pen, 0, 0, 52, 26, '#3a1c58', 0.5, 0.9);
  line(pen, threads.join(''), '#2c1440', 1.7, 0.55);
  line(pen, threads.join(''), '#f6f0ff', 0.8);
});

export const gooRing = figure(
  56,
  (pen) => {
    const hole = 50 * GOO_RING_HOLE;
    const wobble = { lobes: 26, jitter: 0.04 };
    const outer = blob(pen.random, 0, 0, 50, 25, wobble);
    const inner = blob(pen.random, 0, 0, hole, hole / 2, wobble);
    if (pen.pass !== 'colour') return;
    pen.ctx.fillStyle = linear(pen, 0, -25, 0, 25, '#b8680c', '#e09a1c');
    pen.ctx.fill(new Path2D(outer + inner), 'evenodd');
    line(pen, outer + inner, '#5c2c08', 0.7);
    for (const heading of headings(17)) {
      const [x, y] = polar(heading, pen.random.between(hole + 6, 44), 0.5);
      const radius = pen.random.between(1.2, 3);
      fill(pen, ellipse(x + 0.3, y + 0.4, radius, radius * 0.65), '#8c4808', 0.6);
      fill(pen, ellipse(x, y, radius, radius * 0.65), '#ffc848');
      gloss(pen, x - radius * 0.3, y - radius * 0.2, radius * 0.35, -0.3);
    }
  },
  1.5,
);

export const rime = figure(56, (pen) => {
  const edge = puff(pen.random, 0, 0, 47, 47, { lobes: 22, jitter: 0.04 });
  fill(pen, edge, '#bfeeff', 0.5);
  line(pen, edge, '#fff', 1, 0.9);
  for (const heading of headings(6)) {
    line(pen, polyline([[0, 0], polar(heading, 40)]), '#fff', 1.2, 0.8);
    for (const reach of [14, 26]) {
      const barb = [
        polar(heading - 5 / reach, reach + 6),
        polar(heading, reach),
        polar(heading + 5 / reach, reach + 6),
      ];
      line(pen, polyline(barb), '#fff', 1, 0.8);
    }
    fill(pen, star(...polar(heading + TURN / 12, 36), 4), '#fff');
  }
});

export const swirl = figure(
  54,
  (pen) => {
    soft(pen, 0, 0, 50, 50, '#1c0838', 0.85, 0.6);
    for (const heading of headings(5)) {
      const steps = Array.from({ length: 25 }, (_, step) => step / 24);
      const side = (bulge: number) =>
        steps.map((along) => polar(heading - along * 3.4 + Math.sin(along * Math.PI) * bulge, 4 + along * 45));
      fill(pen, polygon([...side(0), ...side(0.42).reverse()]), '#9a5cf0', 0.75);
      line(pen, polyline(side(0)), '#ecd8ff', 0.7, 0.9);
    }
    fill(pen, ellipse(0, 0, 6), '#10041c');
  },
  1.4,
);

/** The ground that a beam will cross: a wedge 100 long, to the right, and 100 wide at its end. */
export const sweep = figure(
  102,
  (pen) => {
    const wedge = 'M0 0L100 -50V50Z';
    fill(pen, wedge, '#f03c28', 0.55);
    clipped(pen, wedge, () => {
      for (let x = 14; x < 100; x += 12) fill(pen, `M${x} -50h6V50h-6Z`, '#ff8a5c', 0.25);
    });
  },
  0.75,
);
