import { type Area, apart, nearestIn, overlap, type Point, partWay, within } from '../../../content/geometry.ts';

/** Spots are tried this many pixels apart. */
const STEP = 12;
/** To cover something barred is worse than to stand any distance away. */
const BARRED_COST = 1e5;
/** With something between them, a box no longer seems to belong to its place. */
const PARTED_COST = 80;

export interface Size {
  width: number;
  height: number;
}

/** To cover it is as bad as to stand `cost` pixels farther away. */
export type Shunned = Area & { cost: number };

export interface Surroundings {
  room: Area;
  /** Never covered while there is anywhere else to stand. */
  barred: readonly Area[];
}

export const boxAt = ({ x, y }: Point, { width, height }: Size): Area => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

export function touches(a: Area, b: Area): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** Whether a box is wholly in the room, and covers nothing barred. */
export function isFree(box: Area, { room, barred }: Surroundings): boolean {
  const inside = overlap(box, room);
  const lost = inside.left - box.left + inside.top - box.top + box.right - inside.right + box.bottom - inside.bottom;
  return lost < 1 && !barred.some((other) => touches(box, other));
}

/** Every `STEP` from `through`, and both ends. */
function stopsBetween(from: number, through: number, to: number): number[] {
  const first = through - Math.floor((through - from) / STEP) * STEP;
  return [from, ...Array.from({ length: Math.floor((to - first) / STEP) + 1 }, (_, at) => first + at * STEP), to];
}

/** The best middle for a box that would like to stand at `wanted`. */
export function spotFor(size: Size, wanted: Point, { room, barred }: Surroundings, shunned: readonly Shunned[]): Point {
  const [left, top] = [room.left + size.width / 2, room.top + size.height / 2];
  const [right, bottom] = [Math.max(left, room.right - size.width / 2), Math.max(top, room.bottom - size.height / 2)];
  const start = nearestIn({ left, top, right, bottom }, wanted);
  const costAt = (spot: Point) => {
    const box = boxAt(spot, size);
    const covered = shunned.reduce((sum, other) => sum + (touches(box, other) ? other.cost : 0), 0);
    const between = partWay(nearestIn(box, wanted), wanted, 0.5);
    const parted = barred.some((other) => within(other, between.x, between.y) && !within(other, wanted.x, wanted.y));
    return (
      apart(spot, wanted) +
      covered +
      (parted ? PARTED_COST : 0) +
      BARRED_COST * barred.filter((other) => touches(box, other)).length
    );
  };
  let [best, least] = [start, costAt(start)];
  const rows = stopsBetween(top, start.y, bottom);
  for (const x of stopsBetween(left, start.x, right)) {
    for (const y of rows) {
      if (apart({ x, y }, wanted) >= least) continue;
      const cost = costAt({ x, y });
      if (cost < least) [best, least] = [{ x, y }, cost];
    }
  }
  return best;
}
