import { ellipse, fill, line, type Pen, part, place, tube } from '../../kit/index.ts';
import { BONE } from '../../kit/materials.ts';
import { byAct, eye, type Foe, glare, HIDE, type Pose } from './foe.ts';

const FUR = '#8a7890';
const DARK = '#2a1c3c';

function leg(pen: Pen, swing: number, rise: number, colour: string): void {
  const [x, y] = [swing * 26, -2 - Math.max(0, rise) * 16];
  tube(pen, `M-4 -34L${x * 0.4 + 10} ${y - 18}L${x} ${y}h13`, colour, 8, DARK);
}

function tail(pen: Pen, pose: Pose): void {
  place(pen, { x: -18, y: -36, angle: pose.swing * 0.14 }, () =>
    part(pen, 'M4 -8L-24 -8L-50 -24L-72 -20L-62 0L-36 12L2 8Z', '#b8a8b8', {
      ...HIDE,
      inside() {
        for (const x of [-62, -40, -18]) line(pen, `M${x + 5} -30L${x - 5} 16`, DARK, 10);
      },
    }),
  );
}

function head(pen: Pen, pose: Pose): void {
  place(pen, { x: 24, y: -66 + pose.rise * 2, angle: byAct(pose, 0.05, -0.15, 0.2) }, () => {
    part(pen, 'M4 -18L16 -42L24 -14Z', DARK, HIDE);
    part(pen, 'M-24 -6L-22 -42L-4 -22L18 -20L28 -4L50 6L26 18L-2 22L-30 12Z', FUR, {
      ...HIDE,
      depth: 5,
      inside() {
        fill(pen, 'M-30 12L4 6L50 4L26 22H-10Z', BONE);
        fill(pen, 'M-28 -8L6 -15L30 -8L30 4L6 8L-28 4Z', DARK);
      },
    });
    part(pen, ellipse(49, 5, 5, 4), DARK, { ...HIDE, depth: 0 });
    line(pen, 'M8 13L20 15L32 11', DARK, 2.5);
    eye(pen, { x: 0, y: -4, scale: 1.05 * glare(pose), scaleX: -1 }, '#ffd83c');
    eye(pen, { x: 22, y: -4, scale: 0.8 * glare(pose) }, '#ffd83c');
  });
}

export const thief: Foe = {
  size: 29,
  draw(pen, pose) {
    leg(pen, -pose.swing, -pose.rise, '#4c3c5c');
    place(pen, { y: -Math.abs(pose.rise) * 4 }, () => {
      tail(pen, pose);
      place(pen, { x: -22, y: -72, angle: pose.swing * 0.08 - 0.2 }, () => {
        part(pen, 'M26 -6L16 -22L-8 -28L-28 -14L-32 10L-16 26L10 22Z', '#d0a868', { outline: '#43240f', depth: 6 });
        part(pen, 'M-20 -4L-6 -8L-2 8L-16 11Z', '#a85c48', { outline: '#43240f', depth: 0, weight: 0.7 });
      });
      part(pen, 'M-24 -30L-16 -56L10 -68L28 -50L18 -26L-4 -20Z', '#5c4a74', { ...HIDE, depth: 6 });
    });
    leg(pen, pose.swing, pose.rise, FUR);
    head(pen, pose);
    tube(pen, `M12 -44L28 -36L${byAct(pose, 40 - pose.swing * 6, 30, 58)} -42`, FUR, 7, DARK);
  },
};
