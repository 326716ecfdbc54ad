import type { Area, Point } from '../../../content/geometry.ts';
import { nearestIn, within } from '../../../content/geometry.ts';
import { clamp } from '../../../content/growth.ts';
import type { Field } from '../../../content/maps/field.ts';
import { canStand } from '../../../content/maps/placement.ts';
import { bodyScale } from '../../../content/slimes.ts';
import type { World } from '../state/world.ts';
import { canHold } from './ground.ts';

/** How far apart the lattice's lines are. */
export const LINE_GAP = 0.85;

/** Offsets on a hexagonal lattice of unit spacing, nearest first; wider than deep, as the field is. */
export const LATTICE: Point[] = Array.from({ length: 31 * 31 }, (_, index) => {
  const line = Math.floor(index / 31) - 15;
  return { x: (index % 31) - 15 + (line & 1) / 2, y: line * LINE_GAP };
}).sort((a, b) => a.x * a.x + 2 * a.y * a.y - (b.x * b.x + 2 * b.y * b.y) || a.y - b.y || a.x - b.x);

/** Places around a point that suit a kind, nearest first. */
export function placesAround(world: World, kind: number, { x, y }: Point, spacing = spacingOf(world)): Point[] {
  return LATTICE.map((offset) => ({ x: x + offset.x * spacing, y: y + offset.y * spacing })).filter((point) =>
    canHold(world, kind, point.x, point.y),
  );
}

const SPACING = 33;

export const spacingOf = (world: World): number => SPACING * bodyScale(world.slimes.count, world.run.site);

/** The nearest place that is in the area and not under the house. */
export function onRanch({ plot, house }: Field, area: Area, x: number, y: number): Point {
  const point = { x: clamp(x, area.left + 8, area.right - 8), y: clamp(y, area.top, area.bottom - 6) };
  if (within(plot, point.x, point.y)) point.x = point.x < house.x ? plot.left - 8 : plot.right + 8;
  return point;
}

/** The nearest place where a fighter may be posted. */
export function nearestStanding({ field, run }: World, at: Point): Point {
  const { x, y } = nearestIn(field.ranch, at);
  const around = LATTICE.map((offset) => ({ x: x + offset.x * 20, y: y + offset.y * 20 }));
  return around.find((point) => canStand(field, run.penLevel, point.x, point.y, false)) ?? field.yard;
}
