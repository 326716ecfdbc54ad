import {
  ellipse,
  ember,
  fill,
  glow,
  line,
  linear,
  mirrored,
  type Pen,
  type Placement,
  part,
  place,
  type Sprout,
  shard,
  soft,
  sparkle,
  tube,
} from '../../kit/index.ts';
import { byAct, type Foe, type Pose } from '../foes/foe.ts';
import { heave } from './heave.ts';
import { regentEyes } from './regent-eyes.ts';

const EDGE = '#14305c';
const ICE = { outline: EDGE };
const BERG = 'M-14 -92L14 -94L30 -72L34 -46L48 -28L54 2L22 7L-6 4L-30 8L-54 1L-46 -26L-34 -42L-31 -72Z';
const RUFF: Sprout[] = [-1.35, -0.95, -0.55, 0.55, 0.95, 1.35].map((lean) => [
  lean * 12,
  -52,
  8,
  56 - Math.abs(lean) * 6,
  lean,
]);
const SKIRT: Sprout[] = [
  [-46, 5, 7, 24, -0.5],
  [-30, 9, 6, 16, -0.15],
  [30, 9, 6, 18, 0.2],
  [47, 5, 7, 22, 0.55],
];
const BEARD: Sprout[] = [-16, -8, 0, 8, 16].map((x) => [x, -27, 4, 26 - Math.abs(x) * 0.8, Math.PI]);
const CROWN: Sprout[] = [
  [-11, -90, 4, 18, -0.3],
  [11, -91, 4, 18, 0.3],
  [0, -91, 5, 28, 0],
];
const EYES = [
  [-1, -65, 11],
  [-21, -52, 5.5],
  [20, -54, 6.5],
] as const;

/** The ooze still shows, green, at the heart of the ice. */
function berg(pen: Pen): void {
  part(pen, BERG, '#78c0ec', {
    ...ICE,
    depth: 4,
    paint: linear(pen, -30, -90, 40, 10, '#dcf8ff', '#78c0ec', '#3868b8'),
    inside() {
      fill(pen, 'M-2 -80Q22 -78 22 -48Q40 -24 34 -6Q0 2 -34 -6Q-38 -26 -24 -44Q-26 -76 -2 -80Z', '#3c9c60', 0.62);
      soft(pen, 0, -14, 34, 16, '#b0f860', 0.7);
      fill(pen, 'M-14 -92L-31 -72L-34 -42L-18 -70ZM-34 -42L-46 -26L-54 1L-30 -18Z', '#fff', 0.55);
      fill(pen, 'M34 -46L48 -28L54 2L22 7L32 -20Z', '#1c3c88', 0.35);
      line(
        pen,
        'M-18 -70L14 -94M-30 -18L-6 4M-30 -18L-34 -42M32 -20L22 7M32 -20L34 -46M30 -72L18 -74',
        '#f0fcff',
        0.9,
        0.8,
      );
    },
  });
}

function arm(pen: Pen, armed: boolean): void {
  if (armed) {
    tube(pen, 'M19 26L22 -48', '#a8d8f8', 3.5, EDGE);
    mirrored(pen, (side) => shard(pen, [22 * side, -46, 3, 15, 0.6], '#8cd8ff', ICE));
    shard(pen, [22, -44, 6, 30, 0], '#d8f8ff', ICE);
    ember(pen, 22, -58, 3, '#60e8ff');
  }
  part(pen, 'M-8 -8L8 -12L22 -16L29 -6L22 4L4 10L-8 8Z', '#8cccf4', { ...ICE, depth: 3 });
}

function mouth(pen: Pen, pose: Pose): void {
  const gape = byAct(pose, 0, -3, 7);
  place(pen, { y: gape }, () => {
    for (const icicle of BEARD) shard(pen, icicle, '#c8f0ff', ICE);
  });
  part(pen, `M-21 ${-26 + gape}L-13 -41H13L21 ${-26 + gape}Z`, '#0c1838', {
    depth: 0,
    weight: 0.6,
    inside() {
      glow(pen, 0, -24, 20, '#40d8ff', 0.7, 0.5);
      fill(pen, 'M-15 -42l4 10l4 -9l4 12l4 -12l4 10l4 -10l3 8l3 -9Z', '#f0fcff');
    },
  });
}

export const regentFrost: Foe = {
  size: 92,
  boss: true,
  draw(pen, pose) {
    place(pen, heave(pose), () => {
      place(pen, { y: byAct(pose, 0, 5, 2), scale: byAct(pose, 1, 1.14, 1.05) }, () => {
        for (const spike of RUFF) shard(pen, spike, '#8c88e8', ICE);
      });
      const shoulder = byAct<Placement>(
        pose,
        { y: -30, angle: pose.swing * 0.06 },
        { y: -46, angle: -0.25 },
        { y: -28, angle: 0.55 },
      );
      mirrored(pen, (side) => place(pen, { x: 40, ...shoulder }, () => arm(pen, side > 0)));
      berg(pen);
      for (const spike of SKIRT) shard(pen, spike, '#a8e0ff', ICE);
      mouth(pen, pose);
      regentEyes(pen, pose, EYES, '#ffd040', '#2c5ca0', EDGE);
      for (const point of CROWN) shard(pen, point, '#e8fcff', ICE);
      part(pen, 'M-17 -94Q0 -98 17 -95L16 -87Q0 -90 -17 -86Z', '#b8c8e8', {
        ...ICE,
        depth: 2,
        over: () => fill(pen, ellipse(0, -92, 2.6), '#30a0ff'),
      });
      sparkle(pen, -27, -74 + pose.swing * 3, 6, '#c8f4ff');
    });
  },
};
