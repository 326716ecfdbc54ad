import { middleOf, type Point, within } from '../../../content/geometry.ts';
import type { World } from '../state/world.ts';
import { penOf } from './ground.ts';

/** Spread evenly over the pen's two halves, in no visible rows. A Breeder's place does not depend on their number. */
export function breederPlaces(world: World, breeders: number): Point[] {
  const { plot, house } = world.field;
  const area = penOf(world);
  const middle = middleOf(area).x;
  const nearest = within(area, house.x, house.y) ? plot.right - house.x + 22 : 16;
  const width = area.right - middle - 20 - nearest;
  return Array.from({ length: breeders }, (_, index) => {
    // Steps by these two irrationals leave no gaps and no clumps.
    const across = (0.3 + (index >> 1) * 0.7548777) % 1;
    const down = (0.55 + (index >> 1) * 0.5698403 + (index % 2) * 0.3) % 1;
    const x = middle + (index % 2 === 0 ? -1 : 1) * (nearest + across * width);
    const y = area.top + 30 + down * (area.bottom - area.top - 45);
    if (!within(plot, x, y)) return { x, y };
    // The house need not stand in the middle of its pen.
    return { x: house.x < middle ? plot.right + 22 : plot.left - 22, y };
  });
}
