import type { Point } from '../geometry.ts';
import type { Field } from './field.ts';

/** From the middle of the house's plot: the hatch leans on its front wall, left of the door. */
const OFFSET = { x: -36, y: 19 };
export const CELLAR_DOOR = { radius: 13, height: 8 };

/** Where its foot stands. */
export const cellarDoorOf = ({ house, scale }: Field): Point => ({
  x: house.x + OFFSET.x * scale,
  y: house.y + OFFSET.y * scale,
});
