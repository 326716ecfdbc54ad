import type { STRUCTURE_LEVELS } from '../../../src/content/sprites/cast.ts';
import type { Drawing, Pen } from '../../kit/index.ts';

export type Level = (typeof STRUCTURE_LEVELS)[number];

export interface Structure {
  /** Field units per 100. */
  size: number;
  draw(pen: Pen, level: Level): void;
}

export const structureAt = ({ size, draw }: Structure, level: Level): Drawing => ({
  size,
  draw: (pen) => draw(pen, level),
});
