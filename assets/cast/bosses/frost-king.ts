import {
  ember,
  fill,
  glow,
  line,
  linear,
  mirrored,
  type PartStyle,
  type Pen,
  type Placement,
  part,
  place,
  type Sprout,
  shard,
  sparkle,
} from '../../kit/index.ts';
import { byAct, eyes, type Foe, glare, type Pose } from '../foes/foe.ts';
import { heave } from './heave.ts';

const EDGE = '#10244c';
const GLAZED: PartStyle = { outline: EDGE };
const CROWN: Sprout[] = [
  [-21, -72, 6, 28, -0.35],
  [21, -72, 6, 28, 0.35],
  [-11, -72, 6, 36, -0.14],
  [11, -72, 6, 36, 0.14],
  [0, -72, 8, 50, 0],
];

function face(pen: Pen, pose: Pose): void {
  fill(pen, 'M-32 -60L0 -50L32 -60L27 -40H-27Z', EDGE, 0.75);
  eyes(pen, 16, -48, glare(pose), '#9cffff');
  mirrored(pen, () => part(pen, 'M2 -50L6 -57L38 -68L31 -57Z', '#f0faff', { ...GLAZED, depth: 1.5, weight: 0.7 }));
  part(
    pen,
    'M-34 -40L-14 -36L0 -41L14 -36L34 -40L29 -12L22 -22L16 0L9 -12L0 11L-9 -12L-16 0L-22 -22L-29 -12Z',
    '#e4f6ff',
    {
      ...GLAZED,
      depth: 3,
      shade: '#5c9cdc88',
      over: () => line(pen, 'M-16 -18V-6M0 -14V4M16 -18V-6M-27 -34V-22M27 -34V-22', '#8cc0ec', 1),
    },
  );
  const jaw = byAct(pose, -22, -25, -14);
  fill(pen, `M-14 ${jaw}L-9 -31H9L14 ${jaw}Z`, EDGE);
  if (pose.act === 'strike') glow(pen, 0, -18, 13, '#60e0ff', 0.8);
  fill(pen, 'M-9 -31l3 6l3 -6h6l3 6l3 -6Z', '#fff');
}

/** A floating fist of ice, with icicles for knuckles. */
function fist(pen: Pen): void {
  for (const knuckle of [-1, 1, 0])
    shard(pen, [knuckle * 6, -6, 3.6, 17 - Math.abs(knuckle) * 4, knuckle * 0.35], '#c8f2ff', GLAZED);
  part(pen, 'M-11 -7L0 -11L11 -7L13 5L5 14H-6L-13 4Z', '#5c9cdc', {
    ...GLAZED,
    depth: 3,
    inside: () => fill(pen, 'M-11 -7L0 -11L2 1L-13 4Z', '#fff', 0.3),
  });
}

export const frostKing: Foe = {
  size: 84,
  boss: true,
  draw(pen, pose) {
    place(pen, heave(pose), () => {
      const growth = byAct(pose, 1, 1.2, 1.1);
      mirrored(pen, () => {
        shard(pen, [28, -56, 7, 36 * growth, 0.55], '#6cb0e8', GLAZED);
        shard(pen, [36, -42, 9, 44 * growth, 0.8], '#86c8f4', GLAZED);
      });
      part(pen, 'M-20 -76H20L40 -56L48 -22L58 0L34 4L0 1L-34 4L-58 0L-48 -22L-40 -56Z', '#3c6cb4', {
        ...GLAZED,
        paint: linear(pen, 0, -76, 0, 4, '#6aa8e4', '#2c4c98', '#5cb4ec'),
        inside() {
          fill(pen, 'M-20 -76L-28 -44L-48 -22L-42 -60Z', '#fff', 0.2);
          fill(pen, 'M20 -76L28 -44L40 4H60L42 -60Z', EDGE, 0.25);
          line(pen, 'M-28 -44L-38 2M28 -44L38 2M-48 -22L-35 -12M48 -22L35 -12', '#cfeeff', 0.8, 0.6);
          fill(pen, 'M-60 6V-6L-50 -3L-44 -9L-36 -2L-26 -6L0 0L26 -6L36 -2L44 -9L50 -3L60 -6V6Z', '#e4f6ff', 0.85);
        },
      });
      face(pen, pose);
      for (const spike of CROWN) shard(pen, spike, '#a8ecff', GLAZED);
      part(pen, 'M-27 -78Q0 -73 27 -78L26 -69Q0 -64 -26 -69Z', '#cfe0f4', { ...GLAZED, depth: 2 });
      ember(pen, 0, -71, 3.5, '#30c0ff');
      sparkle(pen, -4, -108, 5, '#9df');
      mirrored(pen, (side) => {
        const held = { x: 58, y: -26 + pose.swing * side * 4, angle: 0.5 };
        place(
          pen,
          byAct<Placement>(pose, held, { x: 58, y: -76, angle: 0.1 }, { x: 56, y: -16, angle: 2.3, scale: 1.15 }),
          () => fist(pen),
        );
      });
    });
  },
};
