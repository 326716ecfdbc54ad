import type { Area } from '../../src/content/geometry.ts';
import { grown } from '../../src/content/geometry.ts';
import { type Pen, type Random, seededRandom } from '../kit/index.ts';
import type { Palette } from '../kit/palette.ts';
import type { Land } from './land.ts';

/** One painting of the ground, in the units of the ordinary field. */
export interface Easel {
  pen: Pen;
  biome: number;
  palette: Palette;
  penLevel: number;
  view: Area;
  land: Land;
}

const EVERYWHERE: Area = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
export const band = (top: number, bottom: number): Area => ({ ...EVERYWHERE, top, bottom });

/** Whether anything within `reach` of a point can be seen. */
export const sees = ({ view }: Easel, x: number, y: number, reach: number): boolean =>
  x + reach > view.left && x - reach < view.right && y + reach > view.top && y - reach < view.bottom;

/** Chance depends on the place alone, so that every view of a place shows the same things. */
export const randomAt = (x: number, y: number, salt = 0): Random =>
  seededRandom(Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt, 0x9e3779b1));

export const penAt = ({ pen }: Easel, x: number, y: number): Pen => ({ ...pen, random: randomAt(x, y) });

export interface Spacing {
  across: number;
  down: number;
  /** How far a thing may spread from its own point. */
  reach: number;
  within: Area;
}

/** Visits one chance point in each cell of an endless grid, from the back row to the front, skipping the unseen. */
export function scatter(
  { view }: Easel,
  { across, down, reach, within }: Spacing,
  visit: (x: number, y: number, random: Random) => void,
): void {
  const seen = grown(view, reach);
  const firstColumn = Math.floor(Math.max(seen.left, within.left) / across);
  const firstRow = Math.floor(Math.max(seen.top, within.top) / down);
  for (let row = firstRow; row * down < Math.min(seen.bottom, within.bottom); row++) {
    for (let column = firstColumn; column * across < Math.min(seen.right, within.right); column++) {
      const random = randomAt(column, row, across * 1000 + down);
      const x = (column + random.between(0.12, 0.88)) * across;
      const y = (row + random.between(0.12, 0.88)) * down;
      if (x >= within.left && x <= within.right && y >= within.top && y <= within.bottom) visit(x, y, random);
    }
  }
}

/** Every multiple of `step` across the view, and `spare` more at each end. */
export function columns({ view }: Easel, step: number, spare = 1): number[] {
  const first = Math.floor(view.left / step) - spare;
  return Array.from({ length: Math.ceil(view.right / step) + spare + 1 - first }, (_, index) => (first + index) * step);
}
