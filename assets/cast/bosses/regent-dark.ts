import {
  crescent,
  ellipse,
  ember,
  fill,
  glow,
  line,
  mirrored,
  type Pen,
  part,
  place,
  radial,
  soft,
  tube,
} from '../../kit/index.ts';
import { byAct, type Foe, HIDE, type Pose } from '../foes/foe.ts';
import { heave } from './heave.ts';
import { regentEyes } from './regent-eyes.ts';

const EDGE = '#0c0418';
const GLEAM = '#d060ff';
const BELL =
  'M0 -100C30 -100 46 -78 46 -56L56 -38L40 -43L34 -30L22 -39L11 -27L0 -37L-11 -27L-22 -39L-34 -30L-40 -43L-56 -38L-46 -56C-46 -78 -30 -100 0 -100Z';
const EYES = [
  [0, -74, 13],
  [-26, -64, 5.5],
  [25, -66, 7],
] as const;
const FRECKLES = [
  [-34, -78],
  [-22, -89],
  [20, -90],
  [35, -80],
  [-41, -52],
  [41, -53],
] as const;

function tendrils(pen: Pen, pose: Pose): void {
  const flare = byAct(pose, 1, 1.45, 0.75);
  for (const [index, x] of [-34, 34, -20, 20, -7, 7].entries()) {
    const curl = (index % 4 < 2 ? 1 : -1) * (8 + pose.swing * 5) * Math.sign(x);
    const [tipX, tipY] = [x * flare * 1.2, -8 + (34 - Math.abs(x)) * 0.3];
    tube(
      pen,
      `M${x} -42C${x + curl} -28 ${tipX - curl} -20 ${tipX} ${tipY}`,
      index < 2 ? '#30184c' : '#482470',
      7,
      EDGE,
    );
    ember(pen, tipX, tipY, 2.4, '#a8f040');
  }
}

function claw(pen: Pen, pose: Pose, side: number): void {
  const y = byAct(pose, -52 + pose.swing * side * 4, -92, -30);
  tube(pen, `M40 -60Q66 -74 68 ${y}`, '#30184c', 6, EDGE);
  place(pen, { x: 68, y, angle: byAct(pose, 0, -2.6, 0.4) }, () =>
    part(pen, 'M-6 -4H6L13 16L5 7L1 22L-3 7L-11 15Z', '#6c38a0', { ...HIDE, depth: 2 }),
  );
}

/** The Hollow Crown hangs over him, round a sun that has gone out. */
function crown(pen: Pen, pose: Pose): void {
  place(pen, { y: byAct(pose, -104, -106, -110) + pose.swing * 1.5 }, () => {
    glow(pen, 0, -14, 30, GLEAM, 0.7);
    part(pen, ellipse(0, -15, 10), '#08020c', { depth: 0, over: () => line(pen, ellipse(0, -15, 10), '#ffe0ff', 2.4) });
    part(pen, 'M-19 1L-27 -22L-14 -8L-8 -12L0 -5L8 -12L14 -8L27 -22L19 1Q0 5 -19 1Z', '#9888b8', { ...HIDE, depth: 2 });
  });
}

export const regentDark: Foe = {
  size: 92,
  boss: true,
  draw(pen, pose) {
    place(pen, heave(pose), () => {
      tendrils(pen, pose);
      mirrored(pen, (side) => claw(pen, pose, side));
      part(pen, BELL, '#3c1c64', {
        outline: EDGE,
        depth: 0,
        paint: radial(pen, -12, -88, 80, '#7c44b8', '#341858', '#140828'),
        inside() {
          soft(pen, 0, -28, 58, 18, '#88e030', 0.6);
          crescent(pen, BELL, -1.6, 0.8, '#e0a8ff');
          line(
            pen,
            'M-22 -39Q-26 -50 -22 -56M22 -39Q26 -50 22 -56M-40 -43Q-40 -60 -36 -70M40 -43Q40 -60 36 -72',
            EDGE,
            1,
            0.6,
          );
          for (const [x, y] of FRECKLES) ember(pen, x, y, 1.5, GLEAM);
        },
      });
      place(pen, { y: -54, scaleY: byAct(pose, 1, 0.7, 1.5) }, () => {
        fill(
          pen,
          'M-24 -3L-15 2L-10 -1L-5 4L0 0L5 4L10 -1L15 2L24 -3L16 9L10 6L5 12L0 8L-5 12L-10 6L-16 9Z',
          '#d8ff70',
        );
        glow(pen, 0, 5, 26, '#a0ff20', 0.4, 0.4);
      });
      regentEyes(pen, pose, EYES, '#ffc030', '#24103c', EDGE);
      crown(pen, pose);
    });
  },
};
