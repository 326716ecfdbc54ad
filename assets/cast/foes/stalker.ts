import { fill, linear, mirrored, type PartStyle, type Pen, type Point, part, place, polygon } from '../../kit/index.ts';
import { byAct, eyes, type Foe, glare, HIDE, type Pose } from './foe.ts';

const SHROUD: PartStyle = { ...HIDE, light: '#b080ffbb' };
const TATTERS: Point[] = [
  [36, -4],
  [16, -14],
  [10, 2],
  [0, -14],
  [-14, 0],
  [-16, -18],
  [-38, -8],
];

function robe(pen: Pen, pose: Pose): void {
  const trail = byAct(pose, -3, 6, -18);
  const hem = TATTERS.map(([x, y], index): Point => {
    const ripple = index % 2 ? 0 : pose.swing * Math.cos(index * 0.8) + pose.rise * Math.sin(index * 0.8);
    return [x + trail + ripple * 7, y - ripple * 4];
  });
  const outline = polygon([[-20, -88], [20, -88], [30, -50], [24, -26], ...hem, [-24, -32], [-30, -52]]);
  part(pen, outline, '#3a2a5c', { ...SHROUD, paint: linear(pen, 0, -80, 0, 0, '#3a2a5c', '#442878', '#9058e4') });
}

/** The right arm, from the shoulder at the origin. */
function arm(pen: Pen): void {
  for (const angle of [-0.35, 0.05, 0.45]) {
    place(pen, { x: 29, y: 28, angle }, () =>
      part(pen, 'M-3 0H4Q10 18 0 36Q2 16 -3 0Z', '#e0d4f8', { ...HIDE, depth: 0, weight: 0.7 }),
    );
  }
  part(pen, 'M-6 -8L22 -14L16 -4L36 14L33 32L24 30L24 17L-2 10Z', '#4a3474', SHROUD);
}

export const stalker: Foe = {
  size: 31,
  draw(pen, pose) {
    place(pen, { y: byAct(pose, -3 - pose.rise * 3, -8, 2), angle: byAct(pose, 0.04, -0.1, 0.2) }, () => {
      robe(pen, pose);
      mirrored(pen, (side) => {
        const angle = byAct(pose, pose.swing * side * 0.16, -1.6, side > 0 ? -0.55 : 0.95);
        place(pen, { x: 20, y: -82, angle }, () => arm(pen));
      });
      part(
        pen,
        `M${14 - pose.swing * 7} -140L12 -124L24 -102L20 -84L0 -72L-20 -84L-25 -102L-12 -124Z`,
        '#523a80',
        SHROUD,
      );
      fill(pen, 'M0 -116L16 -100L12 -86L0 -79L-12 -86L-16 -100Z', '#07030e');
      eyes(pen, 8.5, -97, 0.82 * glare(pose), '#ff3c6c');
    });
  },
};
