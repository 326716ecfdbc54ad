import type { Point } from '../../../content/geometry.ts';
import { cellAt, cellX, cellY, forCellsIn } from '../../../content/maps/cells.ts';
import { type Field, mouthOf } from '../../../content/maps/field.ts';
import type { Plot } from '../../../content/maps/placement.ts';
import { oval } from '../../../content/maps/shapes.ts';
import type { Routes } from '../maths/routes.ts';
import { cellAhead, findRoutes, isClear, leadsAnywhere, NO_ROUTE } from '../maths/routes.ts';
import type { Ground, World } from '../state/world.ts';

/** A walker's middle stays this far from a solid structure's edge, so that a row of barriers has no gaps. */
const BERTH = 6;
/** Cells between the points of a traced way. */
const TRACE_STEP = 2;

const goalsOf = ({ cells, goals }: Field): number[] => goals.map(({ x, y }) => cellAt(cells, x, y));

const grounds = new WeakMap<Field, Ground>();

export function groundOf(field: Field): Ground {
  const { cells, portals } = field;
  const ground = grounds.get(field) ?? {
    walkers: findRoutes(cells, cells.cost, goalsOf(field), portals),
    slimes: findRoutes(cells, cells.footing, []),
  };
  grounds.set(field, ground);
  return ground;
}

/** The ways to the house, with these in the way. */
export function routesRound(field: Field, solids: readonly Plot[]): Routes {
  if (solids.length === 0) return groundOf(field).walkers;
  const { cells } = field;
  const cost = cells.cost.slice();
  for (const { x, y, radius } of solids) {
    forCellsIn(cells, oval(x, y, radius + BERTH), (cell) => {
      cost[cell] = 0;
    });
  }
  return findRoutes(cells, cost, goalsOf(field), field.portals);
}

/** A walker that is cut off goes as if nothing were in its way, and breaks what is. */
export const routesFrom = ({ routes, ground }: Pick<World, 'routes' | 'ground'>, x: number, y: number): Routes =>
  leadsAnywhere(routes, x, y) ? routes : ground.walkers;

const exits = new WeakMap<Routes, Routes[]>();

/** A walker's ways back to a lane's mouth, or to a gate that it may have come through. */
export function routesOut({ field, routes }: World, lane: number): Routes {
  const { cells } = field;
  const known = exits.get(routes) ?? [];
  known[lane] ??= findRoutes(
    cells,
    cells.cost.map((cost, cell) => (routes.clearance[cell] > 0 ? cost : 0)),
    [mouthOf(field, lane), ...field.portals.map(({ to }) => to)].map(({ x, y }) => cellAt(cells, x, y)),
  );
  exits.set(routes, known);
  return known[lane];
}

/** The way from each lane's mouth to its end. It jumps where it goes through a portal. */
export function waysOf(field: Field, routes: Routes): Point[][] {
  const { cells } = field;
  const ground = groundOf(field);
  return field.lanes.map(({ path: [mouth] }) => {
    const way = [mouth];
    const taken = routesFrom({ routes, ground }, mouth.x, mouth.y);
    for (let cell = cellAt(cells, mouth.x, mouth.y); taken.left[cell] > 0 && taken.left[cell] !== NO_ROUTE; ) {
      const exit = field.portals.find(({ from }) => cellAt(cells, from.x, from.y) === cell)?.to;
      cell = exit && taken.next[cell] === cell ? cellAt(cells, exit.x, exit.y) : cellAhead(taken, cell, TRACE_STEP);
      way.push({ x: cellX(cells, cell), y: cellY(cells, cell) });
    }
    return way;
  });
}

/** Posts this many cells apart or fewer mostly share one search. */
const BLOCK = 6;
const MOST_MARCHES = 48;
const marches = new WeakMap<Field, Map<number, Routes>>();

/** A slime's ways to a place, or to somewhere with a clear walk to it. They follow from the ground alone. */
export function routesTo(field: Field, x: number, y: number): Routes {
  const { cells } = field;
  const snap = (position: number) => (Math.floor(position / (BLOCK * cells.size)) + 0.5) * BLOCK * cells.size + 1;
  const shared = isClear(groundOf(field).slimes, snap(x), snap(y), x, y);
  const goal = shared ? cellAt(cells, snap(x), snap(y)) : cellAt(cells, x, y);
  const known = marches.get(field) ?? new Map<number, Routes>();
  const routes = known.get(goal) ?? findRoutes(cells, cells.footing, [goal]);
  if (known.size >= MOST_MARCHES && !known.has(goal)) known.clear();
  marches.set(field, known.set(goal, routes));
  return routes;
}
