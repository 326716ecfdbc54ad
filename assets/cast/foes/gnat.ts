import { mirrored, part, place, tube } from '../../kit/index.ts';
import { byAct, eyes, type Foe, glare, HIDE } from './foe.ts';

export const gnat: Foe = {
  size: 13,
  draw(pen, pose) {
    const beat = byAct(pose, pose.swing * 0.4 + pose.rise * 0.15, -0.4, 0.5);
    place(
      pen,
      { x: byAct(pose, 0, -14, 16), y: -66 + byAct(pose, pose.rise * 4, -10, 8), angle: byAct(pose, -0.15, 0.3, -0.9) },
      () => {
        mirrored(pen, () => {
          place(pen, { x: 10, y: -8, angle: beat }, () => {
            part(pen, 'M2 4L46 -14L58 -2L38 10Z', '#9cacd4', { ...HIDE, depth: 2 });
            part(pen, 'M-2 0L20 -42L42 -44L36 -18Z', '#d0dcf4', { ...HIDE, depth: 2 });
          });
          tube(pen, 'M14 16L28 26L24 38', '#3a3048', 2);
        });
        part(pen, 'M0 -26L24 -17L32 4L19 24H-19L-32 4L-24 -17Z', '#544468', { ...HIDE, depth: 6 });
        part(pen, `M-8 14H8L0 ${byAct(pose, 50, 44, 68)}Z`, '#ec6478', { ...HIDE, depth: 2 });
        eyes(pen, 15, 0, 1.35 * glare(pose), '#ffb020');
      },
    );
  },
};
