import { ellipse, fill, glow, line, part, place, type Sprout, shard, soft } from '../../kit/index.ts';
import { byAct, eye, type Foe, glare, HIDE } from './foe.ts';

const TAINT = '#ff48c8';
const GROWTHS: Sprout[] = [
  [-26, -52, 8, 36, -0.6],
  [24, -56, 9, 42, 0.5],
  [40, -30, 6, 26, 1.1],
];

export const corruptedSlime: Foe = {
  size: 32,
  draw(pen, pose) {
    const stretch = byAct(pose, 1 + pose.rise * 0.14, 0.76, 1.1);
    const lurch = {
      x: byAct(pose, 0, -6, 10),
      y: byAct(pose, -Math.max(0, pose.rise) * 7, 0, -8),
      angle: byAct(pose, pose.swing * 0.07, -0.08, 0.2),
    };
    place(pen, { ...lurch, scaleY: stretch, scaleX: stretch ** -0.6 }, () => {
      for (const [x, y, width, height, angle] of GROWTHS)
        shard(pen, [x, y, width, height * glare(pose), angle], '#c034b0', HIDE);
      part(
        pen,
        'M-54 0L-44 -16L-46 -38L-30 -60L-10 -68L-2 -86L10 -68L32 -58L44 -36L43 -16L56 0L36 3L28 9L16 2L-4 8L-18 2L-32 7Z',
        '#482a64',
        {
          ...HIDE,
          depth: 5,
          light: '#c070f099',
          inside() {
            soft(pen, 0, 2, 52, 26, '#c02cb0', 0.8);
            line(pen, 'M-6 -70L-2 -58L-10 -52M44 -30L34 -26L36 -16M-46 -24L-36 -20', '#ff6ce0', 2);
            fill(pen, ellipse(-25, -52, 9, 3, -0.9), '#fff', 0.5);
          },
        },
      );
      eye(pen, { x: 20, y: -42, scale: 1.3 * glare(pose) }, TAINT);
      eye(pen, { x: -14, y: -40, scaleX: -1, scale: glare(pose) }, TAINT);
      place(pen, { x: 3, y: -17, scaleY: byAct(pose, 1, 0.7, 1.6) }, () => {
        glow(pen, 0, 0, 22, TAINT, 0.3);
        part(pen, 'M-24 -8L-14 -2L-8 -8L0 -1L8 -8L14 -2L24 -10L16 8L8 3L0 10L-8 3L-15 8Z', '#ff9ce8', {
          ...HIDE,
          depth: 0,
          weight: 0.5,
        });
      });
    });
  },
};
