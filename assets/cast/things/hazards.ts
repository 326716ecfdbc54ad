import { clipped, type Drawing, ellipse, fill, line, linear, part, place, shard, sparkle } from '../../kit/index.ts';
import { spiderEgg } from '../foes/brood-sac.ts';

const GLAZED = { outline: '#1c4484' };

export const iceWall: Drawing = {
  size: 40,
  draw(pen) {
    shard(pen, [-28, -40, 13, 46, -0.14], '#9cdcfc', GLAZED);
    shard(pen, [28, -40, 13, 42, 0.16], '#86c8f4', GLAZED);
    shard(pen, [0, -44, 16, 56, 0.02], '#b4ecff', GLAZED);
    part(pen, 'M-48 3V-48L-36 -60H38L48 -48V3Z', '#86c8f4', {
      ...GLAZED,
      paint: linear(pen, 0, -50, 0, 4, '#a4e4ff', '#5ca4e8', '#94e0fc'),
      inside() {
        fill(pen, 'M-20 -50H-2L-26 4H-44ZM4 -50H10L-14 4H-20Z', '#fff', 0.35);
        fill(pen, 'M-50 -62H50V-46L36 -44L30 -30L24 -44H-8L-13 -35L-18 -44L-50 -46Z', '#f0fcff');
        line(pen, 'M46 -22L30 -18L22 -8M30 -18L22 -24', '#e4f8ff', 1.6);
      },
    });
    sparkle(pen, -6, -82, 9, '#9df');
  },
};

export const egg: Drawing = {
  size: 16,
  draw(pen) {
    place(pen, { y: -50, scaleY: 1.2 }, () =>
      // Its glow stays inside the shell: the scene adds any halo.
      pen.pass === 'colour'
        ? clipped(pen, ellipse(0, 0, 44), () => spiderEgg(pen, 0, 0, 42))
        : spiderEgg(pen, 0, 0, 42),
    );
    part(pen, 'M-42 -30L-26 -22L-18 -32L-2 -18L14 -30L24 -20L42 -32Q34 2 0 2Q-34 2 -42 -30Z', '#e0d0e4', {
      outline: '#3c2050',
      depth: 6,
    });
  },
};
