import { ellipse, ember, fill, glow, line, mirrored, part, place, puff, TURN, thorn } from '../../kit/index.ts';
import { studs } from '../../kit/materials.ts';
import { byAct, eyes, type Foe, glare, HIDE } from './foe.ts';

const SPORE = '#f060e8';
const WARTS = 11;
const FRECKLES = [
  [-26, -18],
  [-14, -30],
  [18, -28],
  [29, -14],
  [4, -20],
] as const;

export const puffball: Foe = {
  size: 27,
  draw(pen, pose) {
    const skin = byAct(pose, '#c8b490', '#e0a078', '#e0a078');
    mirrored(pen, (side) => {
      const lift = Math.max(0, (pose.rise + pose.swing * 0.5) * side) * 8;
      part(pen, ellipse(18, -6 - lift, 13, 7), '#7c4468', { ...HIDE, depth: 2 });
    });
    place(pen, { y: -50, scale: byAct(pose, 1, 1.22, 1.3), angle: pose.swing * 0.14 }, () => {
      for (let wart = 0; wart < WARTS; wart++) {
        place(pen, { angle: ((wart + 0.5) * TURN) / WARTS }, () =>
          thorn(pen, [0, -38, 6, byAct(pose, 10, 15, 17), 0], '#6c3468', HIDE),
        );
      }
      part(pen, puff(pen.random, 6 + pose.rise * 4, -62, 17, 11, { lobes: 6 }), SPORE, {
        outline: '#5c1458',
        depth: 3,
      });
      part(pen, 'M-9 -36L-12 -51H12L9 -36Z', '#6c3468', { ...HIDE, depth: 2 });
      part(pen, ellipse(0, 0, 42, 40), skin, {
        ...HIDE,
        depth: 9,
        shade: '#8c3c8066',
        over() {
          studs(pen, FRECKLES, 3.4, '#8c6858');
          glow(pen, 0, -30, byAct(pose, 14, 44, 50), SPORE, 0.4);
          line(pen, 'M0 -40L-5 -30L3 -24M-42 6L-32 10L-33 20M42 2L33 9L36 18', '#c030b8', byAct(pose, 2, 4, 5));
        },
      });
      mirrored(pen, () => fill(pen, ellipse(15, -1, 13, 10, -0.4), '#38102c'));
      eyes(pen, 15, -1, 1.05 * glare(pose), '#ff50d8');
      // It holds its breath.
      line(pen, 'M-13 22L-7 17L0 22L7 17L13 22', '#38102c', 3.4);
      ember(pen, -18 - pose.swing * 4, -62, 3, SPORE);
    });
  },
};
