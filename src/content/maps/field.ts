import type { Area, Point } from '../geometry.ts';
import { apart, grown, middleOf, nearestIn, overlap, partWay, within } from '../geometry.ts';
import type { Zone } from '../stats.ts';
import type { Cells } from './cells.ts';
import { cellsOf } from './cells.ts';
import type { Shape } from './shapes.ts';
import { area, placed, placedArea } from './shapes.ts';
import { SPARE_PAD, SPARE_PADS } from './spare-pads.ts';
import type { Condition, Decor, Fixture, Lane, MapSpec, Patch, Planting, Portal, Site, Stage } from './spec.ts';
import { holdsAt } from './spec.ts';
import { TERRAINS } from './terrain.ts';

/** A map as it stands at one site, in the units of the bodies on it. The rules, the painter, the pointer and the bots read this. */
export interface Field extends Stage {
  map: MapSpec;
  site: Site;
  scale: number;
  house: Point;
  pedlar: Point;
  /** The ground that the house stands on, and hides. */
  plot: Area;
  /** In plain sight before the house, for whatever has no place of its own. */
  yard: Point;
  /** Where a new slime appears. */
  doorstep: Point;
  pens: readonly Area[];
  /** Where slimes may walk, which is a little beyond where they can be posted; where enemies may; and where drops land. */
  roaming: Area;
  prowling: Area;
  landing: Area;
  /** Each from its mouth. */
  lanes: readonly Lane[];
  /** `shut` ones would be there under other switches. */
  roads: readonly { path: readonly Point[]; shut: boolean }[];
  patches: readonly Patch[];
  portals: readonly Portal[];
  /** What enemies make for: the house, and a pen that stands apart. */
  goals: readonly Point[];
  pads: readonly Point[];
  /** Those that the forest has uncovered, with their places in the map's list. */
  fixtures: readonly (Fixture & { index: number })[];
  /** Those patches that are zones, the topmost first. */
  zones: readonly { zone: Zone; shape: Shape }[];
  plantings: readonly Planting[];
  decor: readonly Decor[];
  cells: Cells;
  /** Whether any of it is waded or ferried across. */
  wet: boolean;
}

/** The part of a path from where it last comes into an area. */
function inside(path: readonly Point[], clearing: Area): readonly Point[] {
  const outside = path.findLastIndex(({ x, y }) => !within(clearing, x, y));
  if (outside < 0) return path;
  const [from, to] = [path[outside], path[outside + 1]];
  const edge = nearestIn(clearing, from);
  const share = Math.max(
    ...(['x', 'y'] as const).map((axis) => (edge[axis] - from[axis]) / (to[axis] - from[axis]) || 0),
  );
  return share < 1 ? [partWay(from, to, share), ...path.slice(outside + 1)] : path.slice(outside + 1);
}

function layOut(map: MapSpec, site: Site): Field {
  const { scale = 1 } = map;
  const stage = map.stages[site.stage];
  const place = ({ x, y }: Point): Point => ({ x: (site.mirrored ? 2 * map.house.x - x : x) * scale, y: y * scale });
  const present = <Part extends { when?: Condition }>(parts: readonly Part[] = []) =>
    parts.filter(({ when }) => holdsAt(site, when));
  const isUncovered =
    (margin: Area) =>
    ({ x, y }: Point) =>
      site.stage > 0 && within(margin, x, y);
  const placeArea = (given: Area) => placedArea(given, place);
  const { x, y } = map.house;
  const bounds = placeArea(stage.bounds);
  const lanes = present(map.lanes).map((lane) => ({ ...lane, path: inside(lane.path, stage.clearing).map(place) }));
  const patches = present(map.patches).map((patch) => ({ ...patch, shape: placed(patch.shape, place, scale) }));
  const roads = map.roads
    .filter(({ when }) => holdsAt(site, { ...when, any: 0, none: 0 }))
    .map(({ path, when }) => ({ path: path.map(place), shut: !holdsAt(site, when) }));
  const worn = [...(map.trackless ? [] : lanes), ...roads.filter(({ shut }) => !shut)].map(({ path }) => path);
  const spare = site.switches & SPARE_PAD && SPARE_PADS[map.id];
  const [firstPen] = map.pens;
  return {
    map,
    site,
    scale,
    bounds,
    clearing: placeArea(stage.clearing),
    ranch: placeArea(stage.ranch),
    roaming: placeArea(overlap(grown(stage.ranch, 8), grown(stage.bounds, -10))),
    prowling: placeArea(overlap(grown(stage.clearing, 20), grown(stage.bounds, -10))),
    landing: placeArea(overlap(grown(stage.ranch, 50), grown(stage.bounds, -12))),
    muster: stage.muster,
    house: place(map.house),
    pedlar: place(map.pedlar),
    plot: placeArea(area(x - 46, y - 44, x + 46, y + 14)),
    yard: place(nearestIn(grown(stage.ranch, -30), { x, y: y - 100 })),
    doorstep: place(nearestIn(grown(map.pens[0], -10), { x, y: y + 20 })),
    pens: map.pens.map(placeArea),
    keepOff: stage.keepOff,
    lanes,
    roads,
    patches,
    portals: present(map.portals).map(({ from, to }) => ({ from: place(from), to: place(to) })),
    goals: [map.house, ...(within(firstPen, x, y) ? [] : [middleOf(firstPen)])].map(place),
    pads: [...map.pads, ...(spare ? [{ x: spare[0], y: spare[1] }] : [])]
      .filter(isUncovered(grown(stage.ranch, -10)))
      .map(place)
      .filter((pad) => lanes.every(({ path }) => apart(path[0], pad) >= stage.keepOff)),
    fixtures: map.fixtures
      .map((fixture, index) => ({ ...fixture, index }))
      .filter(({ when }) => holdsAt(site, when))
      .filter(isUncovered(grown(stage.clearing, -25)))
      .map((fixture) => ({ ...fixture, ...place(fixture) })),
    zones: patches.toReversed().flatMap(({ terrain, shape }) => {
      const { zone } = TERRAINS[terrain];
      return zone ? [{ zone, shape }] : [];
    }),
    plantings: map.plantings
      .filter(([, , , , when]) => holdsAt(site, when))
      .map(([subject, x, y, size]) => [subject, place({ x, y }).x, y * scale, size * scale]),
    decor: present(map.decor).map((part) => ({ ...part, shape: placed(part.shape, place, scale) })),
    wet: patches.some(({ terrain }) => TERRAINS[terrain].speed || terrain === 'ferry'),
    cells: cellsOf(
      bounds,
      placeArea(stage.clearing),
      patches,
      worn,
      map.trackless ? lanes.map(({ path }) => path) : [],
      scale,
    ),
  };
}

const laidOut = new WeakMap<MapSpec, Map<number, Field>>();

/** The same object for the same site, so that a change of ground can be told by identity. */
export function fieldOf(map: MapSpec, site: Site): Field {
  const fields = laidOut.get(map) ?? new Map<number, Field>();
  const key = (site.switches * 2 + Number(site.mirrored)) * map.stages.length + site.stage;
  const field = fields.get(key) ?? layOut(map, { ...site });
  laidOut.set(map, fields.set(key, field));
  return field;
}

/** For a path that ends in a portal, the roads that lead on from its exit. Any other is given back as it is. */
export function beyondPortal({ portals, roads }: Field, path: readonly Point[]): readonly Point[] {
  const onward = (start: Point): readonly Point[] => {
    const road = roads.find((one) => !one.shut && apart(one.path[0], start) === 0)?.path;
    return road ? [...road, ...onward(road[road.length - 1])] : [];
  };
  const portal = portals.find(({ from }) => apart(from, path[path.length - 1]) === 0);
  return portal ? onward(portal.to) : path;
}

export const mouthOf = ({ lanes }: Field, lane: number): Point => lanes[lane].path[0];
