import type { Point } from '../../../content/geometry.ts';
import type { Field } from '../../../content/maps/field.ts';
import { boundsOf, covers } from '../../../content/maps/shapes.ts';
import { drawFirelight } from '../kit/firelight.ts';
import type { Picture } from '../picture/picture.ts';

const SEARCH_STEP = 16;
const SPACING = 85;
const RADIUS = 115;

/** Points of the field's lava, no two of them close. */
export function hotSpotsOf({ patches, decor }: Field, biome: number): Point[] {
  const pools = decor.filter((part) => part.kind === 'lava' && (part.biome ?? biome) === biome);
  const spots: Point[] = [];
  for (const { shape } of [...patches.filter(({ terrain }) => terrain === 'lava'), ...pools]) {
    const { left, top, right, bottom } = boundsOf(shape);
    for (let y = top + SEARCH_STEP; y < bottom; y += SEARCH_STEP) {
      for (let x = left + SEARCH_STEP; x < right; x += SEARCH_STEP) {
        const amid = covers(shape, x - SEARCH_STEP, y) && covers(shape, x + SEARCH_STEP, y);
        if (amid && spots.every((spot) => Math.hypot(spot.x - x, spot.y - y) > SPACING)) spots.push({ x, y });
      }
    }
  }
  return spots;
}

export function drawLavaLight({ writer }: Picture, spots: readonly Point[]): void {
  for (const { x, y } of spots) drawFirelight(writer, x, y, RADIUS, x + y, -RADIUS / 4).alpha(0.6);
}
