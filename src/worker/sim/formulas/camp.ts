import { isBossWave } from '../../../content/bosses.ts';
import type { Point } from '../../../content/geometry.ts';
import { apart, lengthOf } from '../../../content/geometry.ts';
import { canStand } from '../../../content/maps/placement.ts';
import { SLIME_SPECS } from '../../../content/slimes.ts';
import { isClear } from '../maths/routes.ts';
import type { World } from '../state/world.ts';
import { isInRefuge } from './arena.ts';
import { flowAt, isOnCliff, isOpened } from './ground.ts';
import { LATTICE, LINE_GAP, spacingOf } from './places.ts';
import { plotsOf } from './structures.ts';

/** With room to do so, the slimes of one block stand this much farther apart, so that no hat hides a face. */
const ELBOW_ROOM = 1.14;
/** A place this near the way is on it. */
const ON_THE_WAY = 30;
/** Structures and slimes are taller than they are wide, so depth counts for less in the room between them. */
const DEPTH = 0.75;
/** No more of a squad than this stands in the enemies' way. */
const BLOCKERS = { share: 1 / 3, most: 6 };
/** What counts against a place, in units of distance from the banner. */
const AGAINST = { ahead: 0.5, offWay: 0.15, inTheWay: 120, belowCliff: 250, nearSquad: 250, outOfRefuge: 500 };
/** A squad of more than `above` stands in companies of so many files and lines, with an aisle of so many places between. */
const COMPANY = { above: 44, files: 6, lines: 4, aisle: 0.7 };
/** Squads keep this many places apart where they can. */
const SQUAD_GAP = 2;

interface Place extends Point {
  /** How ill it suits a slime that blocks, and one that shoots. */
  blocking: number;
  shooting: number;
}

/** An offset on the lattice, and the point that it is filled by the distance of: its company's middle, or itself. */
interface Slot extends Point {
  group: Point;
}

function inCompany({ x, y }: Point): Slot {
  const across = Math.round((x + 0.25) / COMPANY.files);
  const down = Math.round((y / LINE_GAP - 0.5) / COMPANY.lines);
  const group = { x: across * (COMPANY.files + COMPANY.aisle), y: down * (COMPANY.lines * LINE_GAP + COMPANY.aisle) };
  return { x: x + across * COMPANY.aisle, y: y + down * COMPANY.aisle, group };
}

const IN_ONE_BLOCK = LATTICE.map((offset): Slot => ({ ...offset, group: offset }));
const IN_COMPANIES = LATTICE.map(inCompany);

/** Between a circle's and a square's, and wider than deep: what it fills has straight ranks and blunt corners. */
const blockDistance = ({ x, y }: Point): number => (Math.max(Math.abs(x), 1.2 * Math.abs(y)) * 2 + lengthOf(x, y)) / 3;

function placesNear(world: World, at: Point, wanted: number, taken: readonly Point[]): Place[] {
  const { field, run, ground } = world;
  const great = isOpened(world) && wanted > COMPANY.above;
  const spacing = spacingOf(world) * (isOpened(world) && !great ? ELBOW_ROOM : 1);
  const onward = flowAt(world, at.x, at.y);
  const high = isOnCliff(world, at.x, at.y);
  const sheltered = isInRefuge(world, at.x, at.y);
  // A boss is met with the wings forward.
  const shyness = high || isBossWave(run.wave) ? 0 : AGAINST.ahead;
  const farthest = spacing * (Math.sqrt(wanted) + (great ? 2 : 1));
  const reach = farthest + spacing * SQUAD_GAP;
  // A great squad could not keep off every lane and still be near enough to fight.
  const ways = great ? world.plan.lanes.map((lane) => world.ways[lane]) : world.ways;
  const way = ways.flat().filter((point) => apart(point, at) < reach);
  const plots = plotsOf(world, ({ role }) => role !== 'amenity' && role !== 'sentry').filter(
    (plot) => apart(plot, at) < reach,
  );
  const others = taken.filter((place) => apart(place, at) < reach);
  const places: Place[] = [];
  let roomy = 0;
  for (const slot of great ? IN_COMPANIES : IN_ONE_BLOCK) {
    if (roomy >= 2.5 * wanted + 12) break;
    const x = Math.round(at.x + slot.x * spacing);
    const y = Math.round(at.y + slot.y * spacing);
    const nearest = (points: readonly Point[]) =>
      points.reduce((least, point) => Math.min(least, lengthOf(point.x - x, point.y - y)), reach);
    if (lengthOf(x - at.x, y - at.y) > farthest) continue;
    if (!canStand(field, run.penLevel, x, y, false) || !isClear(ground.slimes, at.x, at.y, x, y)) continue;
    if (plots.some((plot) => lengthOf(plot.x - x, (plot.y - y) * DEPTH) < plot.radius + spacing * 0.5)) continue;
    const offOthers = nearest(others);
    if (offOthers < spacing * 0.8) continue;
    const cramped = offOthers < spacing * SQUAD_GAP;
    if (!cramped) roomy++;
    const offWay = nearest(way);
    const ahead = Math.max(0, (at.x - x) * onward.x + (at.y - y) * onward.y);
    const against =
      ahead * shyness +
      (high && !isOnCliff(world, x, y) ? AGAINST.belowCliff : 0) +
      (cramped ? AGAINST.nearSquad : 0) +
      (sheltered && !isInRefuge(world, x, y) ? AGAINST.outOfRefuge : 0);
    const far = ((blockDistance(slot) + blockDistance(slot.group)) / 2) * spacing;
    places.push({
      x,
      y,
      blocking: lengthOf(x - at.x, y - at.y) + against + offWay,
      shooting: far + against + offWay * AGAINST.offWay + (offWay < ON_THE_WAY ? AGAINST.inTheWay : 0),
    });
  }
  return places;
}

/**
 * How a squad takes up the ground round its banner, for slimes in order of rank: a few that block on the way, the rest
 * in staggered ranks beside it, and all behind the banner as the enemies come. It keeps clear of the places that are `taken`.
 */
export function placesInCamp(world: World, at: Point, rows: readonly number[], taken: readonly Point[]): Point[] {
  const places = placesNear(world, at, rows.length, taken);
  const sturdy = rows.filter((row) => SLIME_SPECS[world.slimes.kind[row]].blocks).length;
  const blockers = Math.min(sturdy, Math.ceil(rows.length * BLOCKERS.share), BLOCKERS.most);
  const blocking = places.sort((a, b) => a.blocking - b.blocking).splice(0, blockers);
  const all = [...blocking, ...places.sort((a, b) => a.shooting - b.shooting)];
  // Where there is too little ground, they double up.
  return rows.map((_, index) => all[index % all.length] ?? at);
}
