import {
  crescent,
  ellipse,
  ember,
  fill,
  gloss,
  glow,
  line,
  type Pen,
  type Placement,
  part,
  place,
  radial,
  soft,
  star,
  TURN,
  tube,
} from '../../kit/index.ts';
import { byAct, type Foe, HIDE, type Pose } from '../foes/foe.ts';
import { heave } from './heave.ts';
import { regentEyes } from './regent-eyes.ts';

const EDGE = '#0e2a16';
const BRASS = '#c0a040';
const RUFF_PLEATS = 13;
const MOUND =
  'M-4 -88C16 -90 26 -74 27 -56C40 -50 36 -36 42 -30Q52 -24 50 -14C64 -2 50 4 40 2C36 10 22 8 18 4C6 10 -10 8 -16 4C-26 10 -40 7 -42 2C-62 6 -66 -6 -52 -13C-54 -28 -42 -30 -40 -38C-42 -50 -32 -52 -30 -58C-30 -76 -20 -87 -4 -88Z';
const BOILS = [
  [-36, -20, 4],
  [34, -20, 3],
  [-20, -3, 2.5],
  [12, -2, 2],
] as const;
const EYES = [
  [-2, -60, 11],
  [-23, -48, 5.5],
  [19, -50, 6.5],
] as const;

function mound(pen: Pen): void {
  part(pen, MOUND, '#4c9428', {
    outline: EDGE,
    depth: 0,
    paint: radial(pen, -14, -70, 95, '#9cd040', '#3f8428', '#1c4c28'),
    inside() {
      soft(pen, 0, 2, 56, 24, '#c4f430', 0.85);
      crescent(pen, MOUND, -5, -3, '#0e2a1655');
      crescent(pen, MOUND, -1.6, 0.6, '#e4ff9c');
      line(pen, 'M-38 -32Q-30 -26 -24 -28M-48 -12Q-38 -6 -28 -10M26 -10Q36 -6 44 -12', EDGE, 1, 0.5);
      for (const [x, y, radius] of BOILS) {
        fill(pen, ellipse(x, y, radius), '#e4ff80', 0.4);
        line(pen, ellipse(x, y, radius), '#e4ff80', 0.6);
      }
      gloss(pen, -19, -75, 6, -0.9);
    },
  });
}

function face(pen: Pen, pose: Pose): void {
  regentEyes(pen, pose, EYES, '#ffb820', '#24581e', EDGE);
  place(pen, { y: -38, scaleY: byAct(pose, 1, 0.65, 1.45) }, () =>
    part(pen, 'M-24 18Q-18 -2 0 0Q18 -2 22 18Q0 26 -24 18Z', '#0c1c10', {
      depth: 0,
      weight: 0.5,
      inside() {
        glow(pen, 0, 24, 22, '#a0ff20', 0.6, 0.5);
        line(pen, 'M-12 -2V12M-1 -2V17M11 -2V9', '#6cb030', 3.5);
      },
    }),
  );
}

/** An arm of ooze round the sceptre, from the shoulder at the origin. */
function sceptreArm(pen: Pen, pose: Pose): void {
  tube(pen, 'M18 22L22 -58', '#5c4430', 3.5);
  part(pen, 'M14 -56L10 -74L18 -64H26L34 -74L30 -56Z', BRASS, { depth: 1.5 });
  ember(pen, 22, -71, byAct(pose, 6, 8, 7), '#c8ff30');
  part(pen, 'M-8 -2Q4 -6 12 -14C20 -21 29 -15 26 -7Q22 0 15 2Q14 9 11 5Q4 12 -6 12Z', '#4c9428', {
    outline: EDGE,
    depth: 2.5,
    light: '#c8f070',
  });
}

export const oozeRegent: Foe = {
  size: 92,
  boss: true,
  draw(pen, pose) {
    place(pen, heave(pose), () => {
      place(pen, { x: -2, y: -56, scale: byAct(pose, 1, 1.14, 1.05), angle: pose.swing * 0.04 }, () =>
        part(pen, star(0, 0, 48, RUFF_PLEATS, 0.8), '#683284', {
          ...HIDE,
          depth: 3,
          inside() {
            for (let pleat = 0; pleat < RUFF_PLEATS; pleat++) {
              place(pen, { angle: (pleat * TURN) / RUFF_PLEATS }, () => line(pen, 'M0 0V-46', '#b070d0', 1));
            }
          },
        }),
      );
      const shoulder = byAct<Placement>(
        pose,
        { y: -24, angle: pose.swing * 0.06 },
        { x: 36, y: -42, angle: -0.15 },
        { y: -26, angle: 0.5 },
      );
      place(pen, { x: 42, ...shoulder }, () => sceptreArm(pen, pose));
      mound(pen);
      face(pen, pose);
      place(pen, { x: 4, y: byAct(pose, -86, -86, -92), angle: 0.25 + pose.swing * 0.08 }, () =>
        part(pen, 'M-13 2L-17 -18L-7 -9L0 -24L7 -9L17 -18L13 2Q0 5 -13 2Z', BRASS, {
          depth: 2,
          over: () => ember(pen, 0, -3, 2.4, '#d060ff'),
        }),
      );
    });
  },
};
