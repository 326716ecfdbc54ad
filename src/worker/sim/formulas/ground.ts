import type { Area, Point } from '../../../content/geometry.ts';
import { apart } from '../../../content/geometry.ts';
import { cellAt, cellX, cellY, terrainAt } from '../../../content/maps/cells.ts';
import { mouthOf } from '../../../content/maps/field.ts';
import { canStand } from '../../../content/maps/placement.ts';
import type { Muster } from '../../../content/maps/spec.ts';
import { isPenOnly } from '../../../content/slimes.ts';
import { distanceTo } from '../maths/geometry.ts';
import { cellAhead, NO_ROUTE } from '../maths/routes.ts';
import type { World } from '../state/world.ts';
import { routesFrom } from './ways.ts';

export const isBenchmark = ({ map }: World): boolean => map.director.type === 'benchmark';

export const isHorde = ({ map }: World): boolean => map.director.type === 'horde';

/** The benchmark, a Horde, the title's field and the sandbox are never saved, and earn nothing. */
export const isExhibition = ({ map }: World): boolean => map.director.type !== 'waves';

export const canHold = ({ field, run }: World, kind: number, x: number, y: number): boolean =>
  canStand(field, run.penLevel, x, y, isPenOnly(kind));

export const penOf = ({ field, run }: World): Area => field.pens[run.penLevel];

export function distanceFromMouth({ enemies, field }: World, row: number): number {
  const { x, y } = mouthOf(field, enemies.lane[row]);
  return distanceTo(enemies, row, x, y);
}

/** Far enough on to be the way of the lane, even from beside it. */
const FLOW_CELLS = 16;

/** The way that a walker goes from a point, as a vector of length 1. */
export function flowAt(world: World, x: number, y: number): Point {
  const { field } = world;
  const routes = routesFrom(world, x, y);
  const { cells } = routes;
  const ahead = cellAhead(routes, cellAt(cells, x, y), FLOW_CELLS);
  const to =
    routes.left[ahead] === NO_ROUTE || ahead === cellAt(cells, x, y)
      ? field.house
      : { x: cellX(cells, ahead), y: cellY(cells, ahead) };
  const length = apart({ x, y }, to) || 1;
  return { x: (to.x - x) / length, y: (to.y - y) / length };
}

/** How far a point lies ahead of the house, the way that the formation faces. */
export const aheadOf = (house: Point, { facing }: Muster, x: number, y: number): number =>
  (x - house.x) * facing.x + (y - house.y) * facing.y;

export const isOpened = ({ run }: World): boolean => run.site.stage > 0;

export const isOnCliff = ({ field }: World, x: number, y: number): boolean =>
  terrainAt(field.cells, x, y).zone === 'cliff';
