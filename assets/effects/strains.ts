import {
  ellipse,
  fill,
  gloss,
  type Hex,
  line,
  linear,
  type Point,
  part,
  polygon,
  puff,
  soft,
  sparkle,
  TURN,
} from '../kit/index.ts';
import { figure, TINTED_EDGE } from './figure.ts';

/** Runs from the origin to 60 units right of it. */
export const arc = figure(64, (pen) => {
  const zigzag = 'M0 0L11 -6L16 4L29 -7L34 6L46 -4L50 3L60 0M29 -7L33 -13M34 6L31 12';
  line(pen, zigzag, TINTED_EDGE, 4.4, 0.85);
  line(pen, zigzag, '#fff', 2.6);
});

/** Blows to the right. */
export const gust = figure(
  20,
  (pen) => {
    const curls = 'M-16 -3H6C14 -3 13 -12 7 -11Q4 -10 5 -7.5M-12 2H11C18 2 17 10 12 9.5M-15 7H1';
    line(pen, curls, '#0c6c68', 3.6, 0.85);
    line(pen, curls, '#d8fff4', 2);
  },
  1.25,
);

const FUNNEL = [
  [2, -4, 7, 4],
  [-2, -13, 11, 6],
  [-5, -24, 15, 7],
  [-2, -37, 20, 8.5],
  [4, -51, 26, 10],
  [1, -67, 34, 12],
] as const;

/** `tongues` edges each coil with flames. */
const funnel = (edge: Hex, body: Hex, core: Hex, tongues: boolean) =>
  figure(98, (pen) => {
    for (const [x, y, w, h] of FUNNEL) {
      const flames = `M${x - w} ${y}L${x - w - 6} ${y - h * 1.8}L${x - w * 0.55} ${y - h * 0.7}L${x - w * 0.35} ${y - h * 2.3}L${x + w * 0.05} ${y - h * 0.9}L${x + w * 0.6} ${y - h * 2}L${x + w * 0.7} ${y - h * 0.6}L${x + w + 6} ${y - h * 1.2}L${x + w} ${y}Z`;
      if (tongues) part(pen, flames, '#ff4c18', { outline: edge, depth: 0 });
      part(pen, ellipse(x, y, w, h, -0.12), body, {
        outline: edge,
        depth: 0,
        paint: linear(pen, x - w, 0, x + w, 0, body, core, body, body),
        over: () =>
          line(pen, `M${x - w * 0.7} ${y + h * 0.3}Q${x} ${y + h} ${x + w * 0.6} ${y + h * 0.1}`, '#fff', 1.3),
      });
    }
    fill(pen, ellipse(1, -69, 24, 6, -0.12), edge, 0.55);
    line(pen, 'M-13 -67Q0 -63 14 -70Q4 -74 -5 -70', core, 1.6);
  });

export const whirlwind = funnel('#0c6c68', '#50dcc4', '#ecfffa', false);
export const fireWhirl = funnel('#801408', '#ff8420', '#fff27c', true);

/** White, to be tinted, as the cloud is. */
export const plume = figure(78, (pen) => {
  const style = { outline: TINTED_EDGE, depth: 2.5 };
  part(pen, 'M-15 2Q-4 -10 -9 -52H9Q4 -10 15 2Q0 7 -15 2Z', '#fafafa', {
    ...style,
    over: () => line(pen, 'M-2 -8V-24M2 -30V-42', '#c8c0d8', 1.4),
  });
  part(pen, puff(pen.random, 0, -56, 21, 11, { lobes: 8, bulge: 0.56 }), '#fafafa', style);
  for (const [x, y, radius] of [
    [-28, -42, 3.6],
    [27, -38, 3],
    [-19, -29, 2.2],
    [31, -62, 2.4],
  ])
    part(pen, ellipse(x, y, radius), '#fafafa', { ...style, depth: 0.8 });
});

export const cloud = figure(48, (pen) =>
  part(pen, puff(pen.random, 0, 0, 36, 13, { lobes: 10, bulge: 0.56 }), '#fafafa', { outline: TINTED_EDGE, depth: 4 }),
);

/** Moonlight, from 150 units up to the origin. */
export const shaft = figure(
  152,
  (pen) => {
    const light = (colour: string) => linear(pen, 0, -150, 0, 0, `${colour}00`, `${colour}b0`, `${colour}e0`);
    fill(pen, 'M-12 -150H12L27 0A27 11 0 0 1 -27 0Z', light('#9884ff'), 0.7);
    fill(pen, 'M-5 -150H5L13 0A13 5 0 0 1 -13 0Z', light('#fff8e0'), 0.85);
    soft(pen, 0, 0, 36, 16, '#e8e0ff', 0.7);
    for (const [x, y] of [
      [-17, -34],
      [16, -62],
      [-10, -92],
    ])
      sparkle(pen, x, y, 6, '#fff');
  },
  0.6,
);

export const crag = figure(32, (pen) =>
  part(pen, 'M-10 2L-8 -13L-2 -27L5 -19L7 -9L11 2Q0 5 -10 2Z', '#a49ca0', {
    outline: '#201828',
    depth: 2,
    inside: () => fill(pen, 'M-10 2L-8 -13L-2 -27L0 -12L-3 3Z', '#e4dcd4'),
  }),
);

/** Seven cells of honey on the ground, 50 units in radius. */
export const comb = figure(54, (pen) => {
  const round = (x: number, y: number, reach: number, turn: number) =>
    Array.from({ length: 6 }, (_, at): Point => {
      const heading = ((at + turn) * TURN) / 6;
      return [x + Math.cos(heading) * reach, y + Math.sin(heading) * reach];
    });
  for (const [x, y] of [[0, 0], ...round(0, 0, 31, 0)]) {
    fill(pen, polygon(round(x, y, 16.5, 0.5)), '#ffb428', 0.6);
    line(pen, polygon(round(x, y, 16.5, 0.5)), '#fff0a0', 2.4);
    gloss(pen, x - 6, y - 6, 4);
  }
});

export const magnet = figure(24, (pen) =>
  part(pen, 'M-16 16V-2A16 16 0 0 1 16 -2V16H6V-2A6 6 0 0 0 -6 -2V16Z', '#5c74e0', {
    outline: '#201828',
    depth: 2,
    inside: () => fill(pen, 'M-18 8H18V18H-18Z', '#f4f4ff'),
  }),
);
