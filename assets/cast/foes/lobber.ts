import { ellipse, fill, glow, line, type Pen, part, place, thorn, tube } from '../../kit/index.ts';
import { BONE, HANDLE, TIMBER, WOOD } from '../../kit/materials.ts';
import { byAct, eye, type Foe, glare, HIDE, type Pose } from './foe.ts';

const FLESH = '#6c7c74';
const SHELL = '#7c3c6c';

/** What it throws. */
export function gourd(pen: Pen, x: number, y: number, radius: number): void {
  glow(pen, x, y, radius * 1.7, '#ff5c30', 0.35);
  place(pen, { x, y, scale: radius / 15 }, () => {
    tube(pen, 'M0 -12L3 -20', '#58702c', 4);
    part(pen, ellipse(0, 0, 16, 14), '#f06428', {
      outline: '#4c1408',
      over: () => line(pen, 'M-4 -12Q-11 0 -4 12M4 -12Q11 0 4 12', '#a83414', 2),
    });
  });
}

function catapult(pen: Pen, pose: Pose): void {
  place(pen, { x: -10, y: -70, angle: byAct(pose, -0.85 + pose.swing * 0.05, -1.4, 0.4) }, () => {
    tube(pen, 'M0 8V-50', WOOD, 8, TIMBER.outline);
    if (pose.act !== 'strike') gourd(pen, 11, -58, 16);
    part(pen, 'M6 -78Q-20 -58 6 -38Z', HANDLE, TIMBER);
  });
}

function snail(pen: Pen, pose: Pose): void {
  const neck = byAct(pose, pose.swing * 5, -8, 8);
  const eyeStalk = (x: number, y: number, scale: number) => {
    tube(pen, `M${46 + neck} -42L${x + neck} ${y}`, FLESH, 6, HIDE.outline);
    part(pen, ellipse(x + neck, y, 10 * scale, 9 * scale), '#2a1430', { ...HIDE, depth: 0 });
    eye(pen, { x: x + neck, y, scale: 0.85 * scale * glare(pose) }, '#ff7a30');
  };
  eyeStalk(66, -66 - pose.rise * 3, 0.85);
  const foot = `M${-72 - pose.swing * 5} 0L-48 -16H20L${34 + neck} -48L${56 + neck} -50L${68 + neck} -30L${62 + neck} -10L70 0L44 3L28 -1L6 4L-18 0L-40 4Z`;
  part(pen, foot, FLESH, { ...HIDE, depth: 6 });
  eyeStalk(42, -72 + pose.rise * 3, 1);
  fill(pen, `M${44 + neck} -32L${67 + neck} -31L${62 + neck} -18L${50 + neck} -21Z`, '#2a0c1c');
  fill(pen, `M${47 + neck} -32l4 7l4 -7l4 7l4 -7Z`, BONE);
}

export const lobber: Foe = {
  size: 36,
  draw(pen, pose) {
    snail(pen, pose);
    place(pen, { y: byAct(pose, pose.rise * 1.5, 4, -3), angle: byAct(pose, 0, -0.08, 0.08) }, () => {
      catapult(pen, pose);
      thorn(pen, [-48, -44, 7, 18, -1.2], BONE, HIDE);
      thorn(pen, [14, -64, 7, 18, 0.7], BONE, HIDE);
      part(pen, 'M-48 -12L-56 -40L-40 -68L-10 -78L18 -66L30 -38L22 -10L-12 -6Z', SHELL, {
        ...HIDE,
        depth: 8,
        over: () => line(pen, 'M20 -16L16 -50L-10 -64L-38 -52L-40 -28L-16 -20L0 -36L-12 -48L-22 -38', '#f0a0c0', 4.5),
      });
    });
  },
};
