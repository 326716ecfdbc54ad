import type { Described } from '../catalogue.ts';
import type { ObstacleKind, OutpostKind } from '../fixtures.ts';
import type { Area, Point } from '../geometry.ts';
import type { BiomeSubject } from '../sprites/scenery.ts';
import type { Bonus } from '../stats.ts';
import type { Shape } from './shapes.ts';
import type { Terrain } from './terrain.ts';

/** A map's id is stored in saves, and given in `map=`. */
export const MAP_IDS = [
  'millbrook',
  'drovers',
  'witchRing',
  'rootcoil',
  'ebbingFords',
  'twoLanterns',
  'wanderingGates',
  'lastSpans',
  'benchmark',
  'horde',
] as const;
export type MapId = (typeof MAP_IDS)[number];

/** When a part of a map is there. `any` and `none` are sets of bits of the site's switches. */
export interface Condition {
  fromStage?: number;
  untilStage?: number;
  any?: number;
  none?: number;
}

/** Where enemies come out, and the path that they have worn. `name` completes "by the … path". */
export interface Lane {
  name: string;
  path: readonly Point[];
  when?: Condition;
}

/** A path that nobody starts on: a short cut, a ring road, or the way from a portal. */
export interface Road {
  path: readonly Point[];
  when?: Condition;
}

/** Later patches lie over earlier ones. A bridge or a ford is a band of two points, from bank to bank. */
export interface Patch {
  terrain: Terrain;
  shape: Shape;
  when?: Condition;
}

/** Whatever walks into `from` comes out at `to`. */
export interface Portal {
  from: Point;
  to: Point;
  when?: Condition;
}

/** Something that the map puts on the field when the forest first uncovers its place. */
export interface Fixture extends Point {
  /** A `find` is a chest, a cage or a boulder, by the seed. */
  kind: OutpostKind | ObstacleKind | 'winch' | 'find';
  /** The switches that are set when it is broken, or worked. */
  sets?: number;
  /** It goes when this ceases to hold, and is put there afresh whenever it holds again. */
  when?: Condition;
}

/** The lanes of one wave, among those that are there. */
export interface Side {
  lanes: readonly number[];
  when?: Condition;
}

/** At each break the site takes these switches in turn, each for so many waves. */
export interface Cycle {
  waves: number;
  switches: readonly number[];
  when?: Condition;
}

/** What the forecast says of the map's rule. An `urgent` one is also told the moment that it comes to hold. */
export interface Sign extends Described {
  when?: Condition;
  urgent?: true;
}

/** How the formation stands when nobody has told it where. Distances are from the house, the way that it faces. */
export interface Muster {
  facing: Point;
  /** Its front rank. */
  front: number;
  /** It follows an enemy no farther, and a deep formation moves its front up to here. */
  line: number;
  /** Its front rank under tempo. */
  forward: number;
}

/** What the forest leaves of the map. */
export interface Stage {
  /** What the camera frames. Each edge is a multiple of 10. */
  bounds: Area;
  /** Each lane begins where it last comes into this. */
  clearing: Area;
  /** Where slimes may be posted and structures built. */
  ranch: Area;
  /** Nothing may be put this near a lane's mouth, so that enemies are seen before they are met. */
  keepOff: number;
  /** Where the main lane runs along the top of the view, a boss strides on until he is below this. */
  arenaTop?: number;
  /** For a clearing whose lanes all come from one side. Without it, the formation takes up ground as a squad does. */
  muster?: Muster;
}

/** Something that only stands there, drawn in the world's own style. */
export type Planting = readonly [
  subject: BiomeSubject | 'scarecrow',
  x: number,
  y: number,
  scale: number,
  when?: Condition,
];

/** Painted, and unknown to the rules. A `glade` keeps the forest off, and a `track` is a band. */
export interface Decor {
  kind: 'water' | 'lava' | 'bridge' | 'farm' | 'track' | 'glade';
  shape: Shape;
  when?: Condition;
  /** The only world that shows it. */
  biome?: number;
}

/** What sends the enemies. */
export type Director =
  { type: 'waves' } | { type: 'peace' } | { type: 'horde' } | { type: 'benchmark'; slimes: number; enemies: number };

export interface MapSpec extends Described, Bonus {
  id: MapId;
  /** The world that offers it. */
  biome: number;
  director: Director;
  /** Enlarges the whole map, but not the bodies on it. */
  scale?: number;
  house: Point;
  /** Where he waits. */
  pedlar: Point;
  /** By level. One that does not hold the house is raided as the house is. */
  pens: readonly Area[];
  stages: readonly Stage[];
  lanes: readonly Lane[];
  /** No path is worn or drawn, and walkers have only a slight liking for its lanes. */
  trackless?: true;
  /** Among the lanes that are there, that of the bosses and of the first wave. */
  mainLane: number;
  /** Waves take these in turn. Where none is there, the seed draws a wave's lanes. */
  sides?: readonly Side[];
  cycle?: Cycle;
  signs?: readonly Sign[];
  roads: readonly Road[];
  patches: readonly Patch[];
  portals?: readonly Portal[];
  /** Each takes a tower, once the valley has opened and it is on the ranch. */
  pads: readonly Point[];
  fixtures: readonly Fixture[];
  plantings: readonly Planting[];
  decor?: readonly Decor[];
}

/** Which ground a run stands on. */
export interface Site {
  map: MapId;
  /** An index into the map's stages. */
  stage: number;
  /** Left for right, about the house. */
  mirrored: boolean;
  /** A bit for each thing that the map's rule or its fixtures can change: a tide, a short cut, a fallen bridge. */
  switches: number;
}

export const siteOn = (map: MapId, stage = 0): Site => ({ map, stage, mirrored: false, switches: 0 });

export const holdsAt = (
  { stage, switches }: Site,
  { fromStage = 0, untilStage, any, none = 0 }: Condition = {},
): boolean =>
  stage >= fromStage && stage <= (untilStage ?? stage) && (!any || (switches & any) !== 0) && (switches & none) === 0;
