import { type Area, apart, distanceToPath, grown, middleOf, type Point, within } from '../../../content/geometry.ts';
import { HERD } from '../../../content/herd.ts';
import type { Field } from '../../../content/maps/field.ts';
import { gatesOf, isLevel, SIDES } from '../../../content/maps/gates.ts';
import { canStand } from '../../../content/maps/placement.ts';
import { penFurniture } from '../../../content/maps/props.ts';
import { penOf } from '../../sim/formulas/ground.ts';
import { openNests } from '../../sim/formulas/herd.ts';
import { breederPlaces } from '../../sim/formulas/pen-places.ts';
import type { World } from '../../sim/state/world.ts';

/** Where the herd lives. It is not simulated, so the rules know nothing of this. */
export interface HerdPlaces {
  nests: Point[];
  /** For each stud in turn, while it is not on a nest. */
  homes: Point[];
  gate: Point;
}

interface Neighbour extends Point {
  room: number;
}

const GRID = 5;
/** How far from its middle each would like to be left alone. */
const ROOM = { stud: 14, nest: 27, breeder: 14, furniture: 10, tent: 34, path: 8 };
/** Later Breeders are in nobody's way: there are so many by then that no place is free of them. */
const BREEDERS_AVOIDED = 4;
const WILD_ASIDE = 34;

/** The ground that the house hides, or that a stud could not stand on without hiding the house. */
const behindHouse = ({ house: { x, y } }: Field): Area => ({
  left: x - 62,
  right: x + 62,
  top: y - 92,
  bottom: y + 30,
});

function groundIn({ field, run }: World, { left, top, right, bottom }: Area): Point[] {
  const spots: Point[] = [];
  for (let y = top + 22; y <= bottom - 12; y += GRID)
    for (let x = right - 20; x >= left + 20; x -= GRID)
      if (!within(behindHouse(field), x, y) && canStand(field, run.penLevel, x, y, true)) spots.push({ x, y });
  return spots;
}

/** Outside the fence, to one side of a gate, where no enemy walks. */
function besideGate({ field, run }: World, pen: Area): Point {
  const spots = SIDES.flatMap((side) =>
    gatesOf(field, pen, side).flatMap(([from, to]) =>
      [to + WILD_ASIDE, from - WILD_ASIDE].map((along) =>
        isLevel(side) ? { x: along, y: pen[side] + (side === 'top' ? -8 : 16) } : { x: grown(pen, 30)[side], y: along },
      ),
    ),
  );
  const isClear = ({ x, y }: Point) => canStand(field, run.penLevel, x, y, false) && apart(field.pedlar, { x, y }) > 50;
  return spots.find(isClear) ?? { x: middleOf(pen).x + 2 * WILD_ASIDE, y: pen.top - 8 };
}

function layOut(world: World, nests: number): HerdPlaces {
  const { field, run } = world;
  const pen = penOf(world);
  const paths = [...(field.map.trackless ? [] : field.lanes), ...field.roads];
  const spots = groundIn(world, pen).map((spot) => ({
    ...spot,
    free: Math.min(...paths.map(({ path }) => distanceToPath(path, spot.x, spot.y) - ROOM.path)),
  }));
  const settle = (neighbour: Neighbour) => {
    for (const spot of spots) spot.free = Math.min(spot.free, apart(spot, neighbour) - neighbour.room);
  };
  for (const { sprite, x, y } of penFurniture(field, run.penLevel))
    settle(sprite === 'nursery' ? { x, y: y - 15, room: ROOM.tent } : { x, y, room: ROOM.furniture });
  for (const place of breederPlaces(world, BREEDERS_AVOIDED)) settle({ ...place, room: ROOM.breeder });

  // The herd gathers along the back fence, on the side away from the nursery, and spreads out only as it must.
  const heart = { x: Math.min(pen.right, behindHouse(field).right + 30), y: pen.top };
  function take(room: number, ground = pen): Point {
    const worth = (spot: (typeof spots)[number]) => Math.min(room, spot.free) - apart(spot, heart) / 60;
    const { x, y } = spots
      .filter((spot) => within(ground, spot.x, spot.y))
      .reduce((best, spot) => (worth(spot) > worth(best) ? spot : best));
    settle({ x, y, room });
    return { x, y };
  }
  return {
    nests: Array.from({ length: nests }, () => take(ROOM.nest, grown(pen, -ROOM.nest))),
    homes: Array.from({ length: HERD.mostStuds }, () => take(ROOM.stud)),
    gate: besideGate(world, pen),
  };
}

const laidOut = new WeakMap<Field, Map<number, HerdPlaces>>();

export function herdPlaces(world: World): HerdPlaces {
  const nests = openNests(world).length;
  const key = world.run.penLevel * (HERD.mostNests + 1) + nests;
  const known = laidOut.get(world.field) ?? new Map<number, HerdPlaces>();
  const places = known.get(key) ?? layOut(world, nests);
  laidOut.set(world.field, known.set(key, places));
  return places;
}
