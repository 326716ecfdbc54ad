import { recordOf } from '../../src/content/catalogue.ts';
import type { StrainId } from '../../src/content/strains.ts';
import { STRAIN_IDS } from '../../src/content/strains.ts';
import type { TraitId } from '../../src/content/traits.ts';
import { SIGNS } from '../cast/strains/signs.ts';
import { ellipse, fill, gloss, line, mirrored, part, polygon, TURN, tube } from '../kit/index.ts';
import { FORGED, studs } from '../kit/materials.ts';
import { at, type Emblem, PALETTE, solid, stack, stroked } from './emblems/compose.ts';
import { drop } from './emblems/elements.ts';

export const STRAIN_EMBLEMS: Record<StrainId, Emblem> = recordOf(STRAIN_IDS, (id) => at(SIGNS[id], 0, 0, 2));

const PLATES = [
  ['M-34 14H34L28 38Q0 50 -28 38Z', 31],
  ['M-42 -12H42L38 16Q0 28 -38 16Z', 8],
  ['M-22 -44Q0 -32 22 -44L48 -32L44 -10Q0 2 -44 -10L-48 -32Z', -19],
] as const;
const CORNERS = Array.from(
  { length: 6 },
  (_, at) => [Math.cos((at * TURN) / 6) * 45, Math.sin((at * TURN) / 6) * 45] as const,
);
const cross = solid('M-13 -36H13V-13H36V13H13V36H-13V13H-36V-13H-13Z', '#6cf494', { depth: 5 });

export const TRAIT_EMBLEMS: Record<TraitId, Emblem> = {
  armoured(pen) {
    for (const [plate, y] of PLATES)
      part(pen, plate, '#c4d0e4', {
        ...FORGED,
        depth: 5,
        over: () =>
          studs(
            pen,
            [
              [-22, y],
              [0, y + 4],
              [22, y],
            ],
            3.6,
            '#48547c',
          ),
      });
  },
  shielded(pen) {
    fill(pen, polygon(CORNERS), '#48a0f8', 0.55);
    tube(pen, polygon(CORNERS), '#8cdcff', 8, '#143c78');
    studs(pen, CORNERS, 6, '#fff');
    line(pen, 'M-27 0L-14 -23H4', '#fff', 6);
  },
  flying: (pen) =>
    mirrored(pen, () => {
      part(pen, 'M4 8L20 -38L58 -30Q46 -18 54 0Q36 -2 34 20Q20 12 8 30Z', '#ffc0dc', {
        outline: '#240c30',
        depth: 2,
        inside: () => line(pen, 'M4 8L20 -38L58 -30M20 -38L54 0M20 -38L34 20', '#9c3c88', 4.5),
      });
      part(pen, ellipse(0, 14, 11, 16), '#8040a8', { outline: '#240c30' });
    }),
  hidden(pen) {
    const hood = 'M-38 42L-34 -6Q-28 -38 4 -50Q30 -30 35 -4L40 42L20 32L0 44L-20 32Z';
    part(pen, hood, '#484070', { depth: 0 });
    pen.ctx.setLineDash([9, 13]);
    line(pen, hood, '#f0e8ff', 6);
    pen.ctx.setLineDash([]);
    mirrored(pen, () => fill(pen, 'M4 2L25 -12Q24 10 4 2Z', '#ff5870'));
  },
  regenerating: stack(stroked(ellipse(0, 32, 42, 13), '#30c868', 6), at(cross, -8, -2, 0.95), at(cross, 33, -32, 0.44)),
  swift: stack(
    stroked('M-48 -18H-28M-52 2H-22M-46 22H-30', PALETTE.cream, 7),
    solid('M-22 -38H0L26 0L0 38H-22L4 0Z', PALETTE.orange),
    solid('M8 -38H28L54 0L28 38H8L34 0Z', PALETTE.yellow),
  ),
  burrowing: stack(
    solid('M-52 40Q-44 4 -20 6Q0 -6 20 6Q44 4 52 40Z', '#b07844'),
    solid(ellipse(0, 18, 27, 11), '#38200c', { depth: 0 }),
    solid('M-11 -48H11V-16H27L0 18L-27 -16H-11Z', PALETTE.cream, { depth: 5 }),
  ),
  venomous(pen) {
    drop('#c858f0')(pen);
    fill(pen, `${ellipse(2, 12, 18, 15)}M-8 20H12V36H-8Z`, '#fff4fc');
    fill(pen, ellipse(-5, 13, 4.6, 5.4) + ellipse(9, 13, 4.6, 5.4), '#48106c');
    line(pen, 'M-1 30V37M5 30V37', '#48106c', 2.2);
  },
};

export const egg: Emblem = (pen) =>
  part(pen, 'M0 -48C22 -48 37 -12 37 12C37 36 20 48 0 48C-20 48 -37 36 -37 12C-37 -12 -22 -48 0 -48Z', '#fff0dc', {
    depth: 8,
    inside: () => fill(pen, ellipse(15, -12, 9) + ellipse(-17, 16, 11) + ellipse(17, 28, 7), '#ff9cc8'),
    over: () => gloss(pen, -14, -22, 11, -1.1),
  });

const straw: Emblem = (pen) =>
  part(pen, 'M-52 6Q0 24 52 6Q52 46 0 46Q-52 46 -52 6Z', '#e0a84c', {
    depth: 6,
    over: () => line(pen, 'M-44 18Q-20 32 4 26M-4 36Q24 36 42 20M-32 34L-14 39M14 21L34 16', '#8c5820', 3.4),
  });

export const nest = stack(at(egg, -24, -4, 0.56, -0.3), at(egg, 24, -4, 0.56, 0.3), at(egg, 0, -10, 0.68), straw);
