import type { Metal } from '../../src/content/honours/medals.ts';
import { darken, ellipse, type Hex, lighten, line, mirrored, type Pen, part, star } from '../kit/index.ts';

/** The ribbon and the points of the star tell them apart as well as the metal does. */
const medal = (metal: Hex, ribbon: Hex, points: number) => (pen: Pen) => {
  mirrored(pen, () =>
    part(pen, 'M34 -46H10L-10 -8H14Z', ribbon, { depth: 3, inside: () => line(pen, 'M22 -46L2 -8', '#fff', 5, 0.8) }),
  );
  part(pen, ellipse(0, 15, 32), metal, {
    depth: 6,
    inside: () => line(pen, ellipse(0, 15, 25), darken(metal, 0.3), 2),
  });
  part(pen, star(0, 15, 19, points, 0.5), lighten(metal, 0.55), { outline: darken(metal, 0.5), depth: 2, weight: 0.6 });
};

export const MEDAL_EMBLEMS = {
  bronze: medal('#d4843c', '#48a84c', 4),
  silver: medal('#bcc8dc', '#3c78e0', 5),
  gold: medal('#ffcc28', '#e03c3c', 7),
} satisfies Record<Metal, unknown>;
