import { PATTERN_TILE } from '../../../src/content/jelly.ts';
import { type Drawing, sparkle } from '../../kit/index.ts';

/** Round a slime with a rare coat, from its feet. They keep clear of its face, and of the signs at its back. */
export const glints: Drawing = {
  size: PATTERN_TILE.bodyUnits,
  draw(pen) {
    sparkle(pen, 46, -72, 17);
    sparkle(pen, 50, -26, 11);
    sparkle(pen, -42, -14, 13);
  },
};
