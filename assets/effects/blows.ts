import { ellipse, fill, gloss, line, linear, part, polygon, puff, shard, soft, star, TURN } from '../kit/index.ts';
import { figure, TINTED_EDGE } from './figure.ts';

export const shot = figure(
  7,
  (pen) => {
    part(pen, ellipse(0, 0, 3.3), '#ffffff', { outline: TINTED_EDGE, depth: 0.6 });
    gloss(pen, -1, -1.2, 1.2);
  },
  2.5,
);

/** Points right. */
export const dart = figure(12, (pen) => shard(pen, [-7, 0, 2.8, 14, TURN / 4], '#7fe8fa'));

export const spore = figure(9, (pen) => {
  part(pen, star(0, 0, 6, 7, 0.6), '#c6f03c', { outline: '#2c1030', depth: 1.2 });
  fill(pen, ellipse(0, 0, 2), '#a8205c');
});

export const hitStar = figure(
  14,
  (pen) => {
    part(pen, star(0, 0, 10, 7, 0.45, 0.2), '#ffd75a', { outline: '#b8501c', depth: 0 });
    fill(pen, star(0, 0, 7.4, 7, 0.45, 0.2), '#fff');
  },
  1.5,
);

/** Bulges to the right, the way the blow travels. */
export const slash = figure(20, (pen) => {
  const blade = 'M-7 -15C11 -13 13 11 -5 15C5 7 4 -7 -7 -15Z';
  line(pen, blade, '#7a4a3c', 1, 0.6);
  fill(pen, blade, linear(pen, -5, 0, 8, 0, '#ffe9b0', '#fff'));
});

export const claws = figure(16, (pen) => {
  for (const x of [-5, 0, 5]) {
    const gash = `M${x + 5} -9Q${x + 2.5} 2 ${x - 5} 9Q${x - 1.5} -1 ${x + 5} -9Z`;
    part(pen, gash, '#ffe2dc', { outline: '#c4142c', depth: 0 });
  }
});

/** Runs from the origin to 40 units right of it. */
export const bolt = figure(44, (pen) => {
  const zigzag = 'M0 0L9 -4L13 3L22 -4L27 4L33 -2L40 0';
  line(pen, zigzag, '#2a58c8', 3.2, 0.7);
  line(pen, zigzag, '#8fe6ff', 2.1);
  line(pen, zigzag, '#fff', 0.9);
});

export const smoke = figure(12, (pen) => {
  const cloud = puff(pen.random, 0, 0, 7, 6, { lobes: 7, bulge: 0.56 });
  fill(pen, cloud, linear(pen, -4, -6, 4, 7, '#fff', '#fff', '#cfc8dc'));
});

export const chip = figure(6, (pen) =>
  part(pen, 'M-3 -1L0 -3.2L3.2 -0.6L1.4 2.8L-2 2Z', '#f4f4f4', { outline: TINTED_EDGE, depth: 1 }),
);

export const flame = figure(
  24,
  (pen) => {
    const tongue = 'M0 0C-9 0 -8 -8 -5 -12Q-4 -9 -2.5 -9C-3 -14 0 -17 2 -20C2 -14 8 -12 7 -5Q6 0 0 0Z';
    part(pen, tongue, '#ff7a1c', {
      outline: '#a82c10',
      depth: 0,
      paint: linear(pen, 0, -20, 0, 0, '#ff5a1c', '#ffb02c'),
    });
    fill(pen, 'M0 -1C-5 -1 -4 -6 0.5 -11C1 -7 5 -6 3.6 -3Q2.6 -1 0 -1Z', '#fff2a0');
  },
  2,
);

/** Stands on the origin; turned over, it falls point first. */
export const icicle = figure(38, (pen) => shard(pen, [0, 0, 6, 32, 0], '#9fe2fa'));

export const cocoon = figure(42, (pen) => {
  const over = () => {
    line(pen, 'M-16 -8Q0 -2 16 -14M-15 -18Q0 -12 14 -24M-10 -28Q0 -23 9 -32', '#b8aed0', 1.1);
    gloss(pen, -6, -24, 4, -1);
  };
  part(pen, 'M0 1C-20 1 -17 -22 -7 -32Q0 -39 7 -32C17 -22 20 1 0 1Z', '#fafafa', {
    outline: TINTED_EDGE,
    depth: 3,
    over,
  });
});

const RAY_COUNT = 10;

export const rays = figure(
  52,
  (pen) => {
    for (let ray = 0; ray < RAY_COUNT; ray++) {
      const heading = (ray / RAY_COUNT) * TURN;
      const reach = ray % 2 ? 36 : 50;
      const tip = (turn: number) => [Math.cos(heading + turn) * reach, Math.sin(heading + turn) * reach] as const;
      const fade = linear(pen, 0, 0, ...tip(0), '#fff', 'rgba(255,255,255,0.6)', 'rgba(255,255,255,0)');
      fill(pen, polygon([[0, 0], tip(-0.13), tip(0.13)]), fade);
    }
    soft(pen, 0, 0, 20, 20, '#fff', 0.8);
  },
  0.6,
);
