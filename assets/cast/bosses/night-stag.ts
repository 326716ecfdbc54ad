import {
  type Drawing,
  ellipse,
  ember,
  fill,
  glow,
  INK,
  line,
  linear,
  mirrored,
  type PartStyle,
  type Pen,
  part,
  place,
  radial,
  sparkle,
  star,
  thorn,
} from '../../kit/index.ts';
import { BONE, studs } from '../../kit/materials.ts';
import { byAct, eyes, type Foe, glare, type Pose } from '../foes/foe.ts';

const EDGE = '#120820';
const DARK: PartStyle = { outline: EDGE, light: '#a088f0aa' };
const BONY: PartStyle = { outline: '#301428', depth: 2.5, shade: '#80507888' };
const BLOOD = '#ff3850';
const TINES = [
  [19, -20, 3.6, 22, -0.25],
  [33, -27, 3.8, 29, -0.1],
  [46, -36, 3.6, 26, 0],
  [36, -24, 3.4, 22, 1.75],
  [50, -38, 3.2, 19, 1.3],
] as const;
const RUFF =
  'M0 -92L22 -86L36 -88L33 -76L47 -70L37 -62L44 -48L30 -48L28 -32L16 -38L0 -18L-16 -38L-28 -32L-30 -48L-44 -48L-37 -62L-47 -70L-33 -76L-36 -88L-22 -86Z';

/** Dark, with a thin bright edge; or full, and red. */
function moon(pen: Pen, radius: number, full: boolean): void {
  glow(pen, 0, 0, radius * 1.7, full ? BLOOD : '#c0b0ff', 0.55);
  if (full) fill(pen, star(0, 0, radius * 1.45, 14, 0.7), '#ff8060', 0.8);
  part(pen, ellipse(0, 0, radius), full ? BLOOD : '#f0e8ff', {
    outline: full ? '#600818' : '#d8c8ff',
    depth: full ? 4 : 0,
    inside() {
      if (full)
        studs(
          pen,
          [
            [-6, -6],
            [7, 2],
            [-3, 8],
          ],
          radius / 5.5,
          '#c01838',
        );
      else fill(pen, ellipse(radius * 0.16, -radius * 0.14, radius * 0.94), '#1c1034');
    },
  });
}

function leg(pen: Pen, colour: `#${string}`, hunting: boolean): void {
  part(pen, 'M-9 -4H9L6 20L7 25L4 42H-4L-6 25L-5 20Z', colour, { ...DARK, depth: 3 });
  if (hunting) glow(pen, 0, 44, 17, BLOOD, 0.7);
  part(pen, 'M-5 39H5L8 49H1L0 45L-1 49H-8Z', hunting ? '#ff7868' : '#b8a8d0', { ...DARK, depth: 1.5 });
}

function head(pen: Pen, pose: Pose, hunting: boolean): void {
  place(pen, { y: -43 }, () => moon(pen, hunting ? 19 : 16, hunting));
  mirrored(pen, () => {
    const antler = hunting ? '#ffb0a0' : BONE;
    for (const tine of TINES) thorn(pen, tine, antler, BONY);
    part(pen, 'M5 -10Q12 -24 32 -30Q52 -36 60 -66Q62 -32 36 -22Q18 -17 13 -6Z', antler, BONY);
    part(pen, 'M14 -6Q26 -16 38 -9Q28 2 15 1Z', '#3c2860', {
      ...DARK,
      depth: 2,
      over: () => line(pen, 'M20 -4L32 -8', BLOOD, 1.6, 0.8),
    });
  });
  fill(pen, ellipse(0, 28, 7, byAct(pose, 5, 12, 8)), hunting ? BLOOD : EDGE);
  part(pen, 'M0 -15L15 -12L21 0L17 10L10 15L7 30L0 34L-7 30L-10 15L-17 10L-21 0L-15 -12Z', BONE, {
    ...BONY,
    depth: 3.5,
    over() {
      mirrored(pen, () => fill(pen, 'M3 4L19 -5L17 7L9 11ZM1 22L4 20L4 28L1 29Z', EDGE));
      line(pen, hunting ? 'M0 -15L-3 -8L2 -3L-1 4L1 14M12 -12L9 -6' : 'M0 -15V-7', hunting ? BLOOD : '#80507c', 1.3);
    },
  });
  eyes(pen, 11, 3, 0.62 * glare(pose), hunting ? BLOOD : '#b8a0ff');
}

export const nightStag = (hunting: boolean): Foe => ({
  size: 84,
  boss: true,
  draw(pen, pose) {
    const rear = byAct(pose, 0, -12, 5);
    mirrored(pen, (side) =>
      place(pen, { x: 32, y: -48 + Math.min(0, -pose.swing * side * 3), angle: -0.14, scale: 0.92 }, () =>
        leg(pen, '#281840', hunting),
      ),
    );
    part(pen, ellipse(0, -54 + rear / 2, 41, 24), '#2c1c4c', DARK);
    mirrored(pen, (side) => {
      const lift = Math.min(0, pose.swing * side * 6);
      place(
        pen,
        { x: 16, y: -46 + lift + rear, angle: byAct(pose, 0, -0.6, -0.3), scaleY: byAct(pose, 1, 0.8, 0.92) },
        () => leg(pen, '#44306c', hunting),
      );
    });
    place(pen, { y: rear, angle: pose.swing * 0.02 }, () => {
      if (hunting)
        mirrored(pen, () => {
          for (const flame of [
            [32, -76, 8, 28, 0.9],
            [38, -60, 8, 26, 1.25],
          ] as const)
            thorn(pen, flame, BLOOD, { outline: '#600818' });
        });
      part(pen, RUFF, '#3c2868', {
        ...DARK,
        depth: 4,
        paint: hunting
          ? radial(pen, 0, -40, 56, '#ff5848', '#801838', '#301038')
          : linear(pen, 0, -92, 0, -18, '#281850', '#4c3890', '#8068c8'),
        inside() {
          mirrored(pen, () =>
            line(
              pen,
              hunting ? 'M3 -47Q16 -46 27 -56M3 -40Q14 -39 24 -46M3 -33L13 -36' : 'M24 -72L30 -54M16 -56L18 -43',
              hunting ? BONE : EDGE,
              hunting ? 2.8 : 1.1,
              0.8,
            ),
          );
          if (!hunting)
            studs(
              pen,
              [
                [-30, -68],
                [-22, -52],
                [33, -70],
                [25, -58],
                [-9, -40],
                [10, -44],
              ],
              1,
              '#fff',
            );
        },
      });
      if (hunting) ember(pen, 0, -42, 3.5, '#ffc060');
      else sparkle(pen, 0, -34, 5, '#c0b0ff');
      place(pen, { y: byAct(pose, -86, -88, -68), scale: byAct(pose, 1, 1, 1.1) }, () => head(pen, pose, hunting));
    });
  },
});

export const STAG_PROPS = {
  moon: { size: 100, ink: INK.boss, draw: (pen) => moon(pen, 20, false) } satisfies Drawing,
};
