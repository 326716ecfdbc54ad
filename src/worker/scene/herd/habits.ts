import { apart, type Point, partWay } from '../../../content/geometry.ts';
import type { HabitId, Stud } from '../../../content/herd.ts';
import { openNests } from '../../sim/formulas/herd.ts';
import type { World } from '../../sim/state/world.ts';
import { sinceBeat } from '../kit/curves.ts';
import { herdPlaces } from './places.ts';

/** A parent sits this far to one side of its nest, and this far behind it. */
const SEAT = { aside: 16, behind: 5 };
const ROUND_TICKS = 240;

/** Goes from 0 to 1 and back once in a round, with a rest at each end. */
const toAndFro = (turn: number): number => Math.min(1, Math.max(0, 2 * (1 - Math.abs(1 - 2 * turn)) - 0.5));

/** Where a habit takes a stud, `turn` being how far through its round it is. */
const WALKS: Partial<Record<HabitId, (home: Point, turn: number, friend: Point) => Point>> = {
  paces: ({ x, y }, turn) => ({ x: x + 18 * toAndFro(turn) - 9, y }),
  spins({ x, y }, turn) {
    const angle = 6 * Math.PI * Math.min(1, 2 * turn);
    return { x: x + 5 * Math.sin(angle), y: y + 3 * Math.cos(angle) };
  },
  follows: (home, turn, friend) =>
    partWay(home, friend, toAndFro(turn) * Math.min(0.4, 14 / (apart(home, friend) || 1))),
};

/** Its place by a nest, if it is one of a pair, and whether that has it face left. */
export function seatOf(world: World, { id }: Stud): (Point & { facesLeft: boolean }) | null {
  const nests = openNests(world);
  const nest = nests.findIndex(({ pair }) => pair.includes(id));
  if (nest < 0) return null;
  const { x, y } = herdPlaces(world).nests[nest];
  const facesLeft = nests[nest].pair[1] === id;
  return { x: x + (facesLeft ? SEAT.aside : -SEAT.aside), y: y - SEAT.behind, facesLeft };
}

/** Where a stud is at a tick. With null for the tick, it stays at home. */
export function placeOf(world: World, stud: Stud, tick: number | null): Point {
  const { studs } = world.run.herd;
  const { homes } = herdPlaces(world);
  const at = studs.indexOf(stud);
  const walk = WALKS[stud.habit];
  const seat = seatOf(world, stud);
  if (seat || !walk || tick === null) return seat ?? homes[at];
  return walk(homes[at], sinceBeat(tick, stud.id, ROUND_TICKS) / ROUND_TICKS, homes[(at + 1) % studs.length]);
}
