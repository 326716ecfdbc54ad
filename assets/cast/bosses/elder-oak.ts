import {
  type Drawing,
  ellipse,
  ember,
  fill,
  glow,
  INK,
  leaf,
  line,
  linear,
  mirrored,
  type PartStyle,
  type Pen,
  type Placement,
  part,
  place,
  puff,
  radial,
  thorn,
  tube,
} from '../../kit/index.ts';
import { flower, studs } from '../../kit/materials.ts';
import { byAct, eyes, type Foe, glare, type Pose } from '../foes/foe.ts';
import { heave } from './heave.ts';

const EDGE = '#2c160a';
const WOODEN: PartStyle = { outline: EDGE };
const LEAFY: PartStyle = { outline: '#143c18', depth: 5, shade: '#1c6c3888', light: '#e0f880aa' };
const SAP = '#ffb020';
const TRUNK =
  'M-29 -96H29Q25 -70 31 -44Q33 -20 46 -8L58 2L36 1L26 -6L18 4L0 -3L-18 4L-26 -6L-36 1L-58 2L-46 -8Q-33 -20 -31 -44Q-25 -70 -29 -96Z';
const BOUGHS = [
  [-44, -100, 23, 17, '#3c9c3c'],
  [44, -100, 23, 17, '#3c9c3c'],
  [0, -126, 30, 19, '#58b840'],
  [-26, -113, 26, 19, '#66c444'],
  [26, -113, 26, 19, '#4cac3c'],
  [0, -101, 33, 14, '#78d04c'],
] as const;

function canopy(pen: Pen): void {
  for (const [x, y, width, height, colour] of BOUGHS) part(pen, puff(pen.random, x, y, width, height), colour, LEAFY);
  for (const [x, y] of [
    [-40, -104],
    [-14, -124],
    [20, -112],
    [48, -98],
  ])
    flower(pen, { x, y, scale: 0.17 }, '#ffe4f0', 5);
}

/** With the leaves gone he is all splinters, and burns from the middle. */
function snags(pen: Pen): void {
  glow(pen, 0, -104, 40, SAP, 0.5);
  mirrored(pen, (side) => {
    for (const twig of [
      [38, -112, 3.5, 22, 1.1],
      [42, -120, 3.5, 22, -0.2],
      [16, -116, 3, 18, 0.7],
    ] as const)
      thorn(pen, twig, '#8c5a30', WOODEN);
    part(pen, 'M12 -90Q30 -100 37 -116L56 -138L47 -112Q42 -94 28 -82Z', '#7c4c28', { ...WOODEN, depth: 3 });
    part(pen, `M2 -92Q10 -112 ${10 + side * 3} -142Q22 -114 20 -90Z`, '#94602f', { ...WOODEN, depth: 3 });
    leaf(pen, 55, -118 + side * 6, 13, 1.9, '#e8a028');
  });
}

function face(pen: Pen, pose: Pose, split: boolean): void {
  mirrored(pen, () => fill(pen, 'M2 -66L28 -78Q29 -58 16 -57Q6 -57 2 -66Z', EDGE, 0.9));
  eyes(pen, 15, -67, 0.9 * glare(pose), split ? '#ff7018' : '#f0e838');
  mirrored(pen, () =>
    part(pen, 'M1 -69L4 -78L24 -85L37 -91L31 -77Z', split ? '#5c3418' : '#6cb83c', {
      outline: split ? EDGE : '#143c18',
      depth: 2,
      weight: 0.8,
    }),
  );
  const jaw = byAct(pose, -32, -36, -22);
  if (!split)
    part(pen, `M-26 -52Q0 -58 26 -52L25 -28L19 -35L15 -13L8 -22L0 -2L-8 -22L-15 -13L-19 -35L-25 -28Z`, '#8cc060', {
      ...LEAFY,
      depth: 3,
      over: () => line(pen, 'M-15 -30V-20M0 -24V-10M15 -30V-20M-22 -46V-36M22 -46V-36', '#3c8038', 1),
    });
  const mouth = `M-17 ${jaw}L-13 -48L-8 -43L-4 -49L0 -44L4 -49L8 -43L13 -48L17 ${jaw}L10 ${jaw - 4}L5 ${jaw + 1}L0 ${jaw - 4}L-5 ${jaw + 1}L-10 ${jaw - 4}Z`;
  part(pen, mouth, EDGE, {
    ...WOODEN,
    depth: 0,
    paint: split ? radial(pen, 0, -34, 22, '#fff0a0', '#ff8018', '#801808') : EDGE,
  });
  part(pen, 'M-3 -70H3L7 -54Q0 -49 -7 -54Z', '#b8844c', { ...WOODEN, depth: 2, weight: 0.7 });
}

function arm(pen: Pen, split: boolean): void {
  for (const finger of [
    [30, 14, 4, 20, 1.9],
    [28, 18, 4, 22, 2.7],
    [22, 18, 4, 17, 3.6],
  ] as const)
    thorn(pen, finger, '#a87440', WOODEN);
  part(pen, 'M-4 -9Q16 -14 27 -4L35 13L29 21L19 20L15 6L-4 9Z', '#8c5a30', {
    ...WOODEN,
    depth: 3,
    inside: () => line(pen, 'M2 -3Q16 -5 21 2L27 16', split ? SAP : EDGE, 1.3, split ? 1 : 0.5),
  });
  if (!split) for (const angle of [-0.3, 0.6]) leaf(pen, 20, -8, 15, angle, '#66c444');
}

export const elderOak = (split: boolean): Foe => ({
  size: 84,
  boss: true,
  draw(pen, pose) {
    place(pen, heave(pose), () => {
      if (split) snags(pen);
      mirrored(pen, (side) => {
        const hung = { x: 28, y: -58, angle: 0.15 + pose.swing * side * 0.12 };
        place(
          pen,
          byAct<Placement>(
            pose,
            hung,
            { x: 30, y: -62, angle: -0.95, scale: 1.1 },
            { x: 29, y: -50, angle: 0.55, scale: 1.15 },
          ),
          () => arm(pen, split),
        );
      });
      part(pen, TRUNK, '#9c6838', {
        ...WOODEN,
        depth: 6,
        paint: split
          ? linear(pen, 0, -96, 0, 4, '#6c4020', '#84502a', '#4c2c18')
          : linear(pen, 0, -96, 0, 4, '#94602f', '#c08c50', '#8c5a30'),
        inside() {
          mirrored(pen, () =>
            line(pen, 'M22 -94Q20 -86 22 -80M27 -50Q26 -24 40 -4M18 -26Q19 -12 18 0M8 -94V-82', EDGE, 1.2, 0.45),
          );
          if (!split) return;
          glow(pen, 0, -16, 34, SAP, 0.7);
          line(
            pen,
            'M0 -96L-4 -88L2 -80L0 -72M0 -16L-14 -18L-22 -10L-34 -8M0 -16L13 -21L24 -16L28 -30M0 -16L5 -4',
            '#ffd060',
            2.2,
          );
        },
      });
      face(pen, pose, split);
      if (split) ember(pen, 0, -15, 6.5, SAP);
      else {
        canopy(pen);
        tube(pen, 'M-40 -2V-10', '#f4e8cc', 3);
        part(pen, 'M-48 -9Q-40 -24 -32 -9Z', '#e84038', {
          depth: 2,
          over: () =>
            studs(
              pen,
              [
                [-42, -13],
                [-37, -12],
              ],
              1.3,
              '#fff',
            ),
        });
      }
    });
  },
});

const prop = (draw: (pen: Pen) => void): Drawing => ({ size: 100, ink: INK.boss, draw });

export const OAK_PROPS = {
  /** One slab, of the several that stand round him. */
  bark: prop((pen) =>
    part(pen, 'M-9 1L-11 -22L-6 -30L-2 -25L3 -36L7 -27L11 -29L9 1Q0 4 -9 1Z', '#5c4030', {
      ...WOODEN,
      depth: 3,
      light: '#c0a078aa',
      inside() {
        line(pen, 'M-5 -22Q-3 -12 -5 0M4 -26Q2 -14 5 -2', EDGE, 1.2, 0.7);
        fill(pen, ellipse(-3, 1, 10, 6), '#6cb83c');
      },
    }),
  ),
  /** A hundred units tall, so that it can be stretched to the strip that it falls on. */
  tree: prop((pen) => {
    part(pen, 'M-9 0L-6 -70H6L9 0L4 -4L0 2L-4 -4Z', '#9c6838', {
      ...WOODEN,
      depth: 3,
      inside: () => line(pen, 'M-2 -6V-30M3 -24V-52', EDGE, 0.7, 0.5),
    });
    for (const [x, y, colour] of [
      [-5, -62, '#3c9c3c'],
      [5, -72, '#4cac3c'],
      [0, -87, '#66c444'],
    ] as const)
      part(pen, puff(pen.random, x, y, 11, 13), colour, { ...LEAFY, depth: 3 });
  }),
  roots: prop((pen) => {
    for (const root of [
      [-10, -6, 6, 34, -0.2],
      [14, -5, 6, 30, 0.3],
      [-24, 2, 5, 24, -0.55],
      [26, 3, 5, 21, 0.6],
      [2, 6, 7, 42, 0.05],
    ] as const)
      thorn(pen, root, '#a87440', WOODEN);
    leaf(pen, 1, -16, 12, 1, '#66c444');
  }),
};
