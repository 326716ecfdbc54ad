import { type Drawing, ellipse, fill, line, linear, mirrored, type Pen, part } from '../../kit/index.ts';
import { GOLD, MASONRY, TIMBER } from '../../kit/materials.ts';
import { MACHINE_DRAWINGS } from './machines.ts';
import { IRON, OAK, thing } from './parts.ts';

const MOUTH = 'M-30 -52H30L40 -8H-40Z';

/** A slanting hatch against the house's wall. */
function hatch(pen: Pen, open: boolean): void {
  part(pen, 'M-38 -60H38L50 -6V4H-50V-6Z', '#b0a8a8', { ...MASONRY, depth: 5 });
  if (!open) {
    part(pen, MOUTH, OAK, {
      ...TIMBER,
      inside() {
        line(pen, 'M0 -52V-8M-16 -52L-21 -8M16 -52L21 -8', '#43240f', 2.5);
        line(pen, 'M-40 -42H40M-40 -17H40', IRON, 5);
        fill(pen, ellipse(0, -29, 6), GOLD);
      },
    });
    return;
  }
  part(pen, MOUTH, '#ffb040', {
    ...TIMBER,
    depth: 0,
    paint: linear(pen, 0, -52, 0, -8, '#fff0a0', '#f08828', '#6c2c18'),
    inside: () => line(pen, 'M-40 -16H40M-40 -27H40M-40 -37H40', '#6c2c18', 3, 0.7),
  });
  mirrored(pen, () =>
    part(pen, 'M30 -52L48 -80L64 -38L40 -8Z', OAK, {
      ...TIMBER,
      inside: () => line(pen, 'M32 -43L52 -70M38 -17L61 -46', IRON, 5),
    }),
  );
}

const DOORS = [false, true].map((open): Drawing => ({ ...thing((pen) => hatch(pen, open)), size: 26 }));

/** What of the cellar is seen on the field: its door, shut and open, and the machines that pop out of it. */
export const CELLAR_DRAWINGS = Object.fromEntries(
  [...DOORS, ...Object.values(MACHINE_DRAWINGS)].map((drawing, at) => [`cellar.${at}`, drawing]),
);
