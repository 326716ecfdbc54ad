import { ellipse, ember, fill, line, type Pen, part, place, tube } from '../../kit/index.ts';
import { BONE, studs } from '../../kit/materials.ts';
import { byAct, eye, type Foe, glare, HIDE, type Pose } from './foe.ts';

const SKIN = '#94a030';
const DARK_SKIN = '#5c6c24';
const WARTS = [
  [-40, -46],
  [-26, -60],
  [-18, -42],
  [-4, -58],
  [-48, -30],
] as const;

function mouth(pen: Pen, pose: Pose): void {
  if (pose.act !== 'strike') {
    line(pen, 'M58 -42Q30 -34 8 -42L4 -36', '#242808', 3.2);
    if (pose.act === 'walk') tube(pen, `M40 -37Q44 -28 ${41 + pose.swing * 3} -22`, '#f06890', 6);
    return;
  }
  part(pen, 'M6 -42L62 -56Q72 -36 58 -16Z', '#4c0c28', {
    ...HIDE,
    depth: 0,
    inside() {
      fill(pen, ellipse(50, -24, 26, 9), '#f06890');
      fill(pen, 'M34 -50l5 9l4 -11l6 9l4 -12Z', BONE);
    },
  });
}

function bulgingEye(pen: Pen, pose: Pose, x: number, y: number, scale: number): void {
  part(pen, ellipse(x, y, 14 * scale, 13 * scale), SKIN, { ...HIDE, depth: 3 });
  fill(pen, ellipse(x + 1, y, 10.5 * scale, 8.5 * scale), '#242008');
  eye(pen, { x: x + 1, y, scale: 0.95 * scale * glare(pose), scaleX: -1 }, '#ff8828');
}

function toadstool(pen: Pen, x: number, y: number, angle: number): void {
  place(pen, { x, y, angle }, () => {
    tube(pen, 'M0 2V-10', BONE, 3.5);
    part(pen, 'M-10 -9Q0 -26 10 -9Z', '#40d8d0', { depth: 2, over: () => ember(pen, -1, -14, 1.8, '#b0fff0') });
  });
}

export const toad: Foe = {
  size: 38,
  draw(pen, pose) {
    const spring = Math.max(0, pose.rise) * 9;
    tube(pen, `M38 -24L46 -6L${56 + pose.swing * 4} -3`, DARK_SKIN, 8, HIDE.outline);
    place(pen, { y: -spring, angle: byAct(pose, -pose.swing * 0.05, -0.14, 0.03) }, () => {
      toadstool(pen, -34, -60, -0.5);
      toadstool(pen, -16, -68, -0.1);
      bulgingEye(pen, pose, 42, -70, 0.85);
      part(pen, 'M-56 -10Q-66 -62 -12 -70Q40 -78 58 -48Q62 -14 24 -6Z', SKIN, {
        ...HIDE,
        depth: 8,
        inside() {
          fill(pen, ellipse(30, -14, 38, 24), '#ece0a0');
          studs(pen, WARTS, 5, DARK_SKIN);
        },
      });
      if (pose.act === 'windup') part(pen, ellipse(42, -22, 27, 19), '#ffc8a0', { ...HIDE, depth: 5 });
      mouth(pen, pose);
      bulgingEye(pen, pose, 16, -70, 1);
    });
    part(
      pen,
      `M-58 ${-10 - spring}Q-60 ${-42 - spring} -30 ${-38 - spring}Q-12 -28 -28 -9L-8 -5L-14 -2L-8 2H-50Z`,
      SKIN,
      { ...HIDE, depth: 5 },
    );
    tube(pen, `M6 ${-26 - spring}L10 -4L${22 - pose.swing * 4} -1M10 -4L14 2`, SKIN, 8, HIDE.outline);
  },
};
