import {
  ember,
  fill,
  glow,
  line,
  mirrored,
  type Pen,
  type Placement,
  part,
  place,
  radial,
  tube,
} from '../../kit/index.ts';
import { byAct, type Foe, type Pose } from '../foes/foe.ts';
import { heave } from './heave.ts';
import { regentEyes } from './regent-eyes.ts';

const EDGE = '#1c0c10';
const ROCK = '#6c5458';
const SLAB = { outline: EDGE, depth: 4, light: '#c8a890' };
const CORE = 'M0 -86Q30 -86 40 -62Q44 -34 34 -18Q52 -6 44 3Q0 10 -44 3Q-52 -6 -34 -18Q-44 -34 -40 -62Q-30 -86 0 -86Z';
/** The right half of his armour, which is the valley's own ground. */
const SLABS = [
  'M18 -17L36 -22L50 -6L46 5L22 7Z',
  'M27 -46L42 -50L40 -27L24 -22Z',
  'M2 -13L14 -15L18 7L2 8Z',
  'M3 -88L22 -84L31 -68L17 -72L3 -78Z',
];
const EYES = [
  [0, -62, 11],
  [-21, -56, 5.5],
  [20, -57, 6.5],
] as const;
/** All three that he has swallowed: how high, how wide, how askew, and of what. */
const CROWNS = [
  [-86, 1.1, -0.08, '#f0b030'],
  [-98, 0.85, 0.16, '#b8ecff'],
  [-108, 0.62, -0.2, '#a070d8'],
] as const;

function fist(pen: Pen): void {
  tube(pen, 'M0 0L8 26', '#ff9828', 12, EDGE);
  part(pen, 'M-3 10L13 6L17 20L1 23Z', ROCK, SLAB);
  part(pen, 'M-6 27L20 22L28 38L22 55L-2 57L-10 42Z', ROCK, {
    ...SLAB,
    over: () => line(pen, 'M3 57V46M13 56V45M-4 34L6 38L12 31L22 35', '#ffa030', 1.6),
  });
}

function shoulder(pen: Pen): void {
  part(pen, 'M32 -78L48 -88L66 -76L64 -58L42 -54Z', '#806468', SLAB);
  part(pen, 'M31 -79L48 -91L68 -77L62 -72L57 -77L51 -71L45 -78L38 -73Z', '#64a038', { outline: EDGE, depth: 2 });
}

function mouth(pen: Pen, pose: Pose): void {
  place(pen, { y: -42, scaleY: byAct(pose, 1, 0.7, 1.35) }, () =>
    part(pen, 'M-21 20L-17 0H17L21 20Z', '#280808', {
      depth: 0,
      weight: 0.7,
      inside() {
        glow(pen, 0, 16, 24, '#ff6018', 0.9, 0.6);
        fill(pen, 'M-17 0l4 8l5 -8l4 6l4 -6l4 9l4 -9l5 7l4 -7ZM-18 21l5 -8l5 8l7 -6l6 6l6 -9l6 9Z', '#d8c0a8');
      },
    }),
  );
}

export const regentRuin: Foe = {
  size: 96,
  boss: true,
  draw(pen, pose) {
    place(pen, heave(pose), () => {
      part(pen, CORE, '#f07820', {
        outline: EDGE,
        depth: 3,
        paint: radial(pen, 0, -46, 62, '#e8f860', '#ffb028', '#d83c10'),
      });
      mirrored(pen, (side) => {
        place(pen, { x: byAct(pose, 0, 3, 0) }, () => {
          for (const slab of SLABS) part(pen, slab, ROCK, SLAB);
        });
        const swung = { y: -62 + pose.swing * side * 3, angle: -0.05 };
        place(pen, { x: 53, ...byAct<Placement>(pose, swung, { y: -70, angle: -2.95 }, { y: -52, angle: 0.35 }) }, () =>
          fist(pen),
        );
        shoulder(pen);
        place(pen, { x: 40, y: -102 + pose.swing * side * 3, angle: side * 0.4 }, () =>
          part(pen, 'M-5 -3L2 -6L6 1L-1 5Z', ROCK, { ...SLAB, depth: 1.5 }),
        );
      });
      part(pen, 'M-28 -64L-14 -73L0 -76L14 -73L29 -65L27 -48L0 -45L-27 -48Z', '#48343c', SLAB);
      mouth(pen, pose);
      regentEyes(pen, pose, EYES, '#ffd028', '#48343c', EDGE);
      for (const [y, scale, angle, metal] of CROWNS.toReversed()) {
        place(pen, { y: y + byAct(pose, 0, 1, -5), scale, angle: angle + pose.swing * 0.06 }, () =>
          part(pen, 'M-15 2L-19 -16L-8 -8L0 -19L8 -8L19 -16L15 2Q0 5 -15 2Z', metal, {
            outline: EDGE,
            depth: 2,
            over: () => ember(pen, 0, -3, 2.4, '#ff4830'),
          }),
        );
      }
    });
  },
};
