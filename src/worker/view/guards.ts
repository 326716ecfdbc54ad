import { MARCH, RANKS } from '../../content/banners.ts';
import { apart, distanceToPath, type Point } from '../../content/geometry.ts';
import { BURROWING } from '../../content/traits.ts';
import { fighterRows } from '../sim/formulas/army.ts';
import { figuresOf } from '../sim/formulas/circumstances.ts';
import { isOnCliff, isOpened } from '../sim/formulas/ground.ts';
import { isInRanks } from '../sim/formulas/lobs.ts';
import { firstFeast } from '../sim/formulas/stands.ts';
import type { World } from '../sim/state/world.ts';

/** A lane is held by this share of the fighters, so that a stray or a tower's crew does not pass for a guard. */
const GUARD_SHARE = 0.1;

/** The part of a way that is short of its first outpost. */
function approachOf(world: World, way: readonly Point[]): readonly Point[] {
  const feast = firstFeast(world, way);
  return feast < 0 ? way : way.slice(0, feast);
}

/** Those who hold a way, or none if they are too few. A first clearing is small enough for all to hold every way. */
export function guardsOf(world: World, way: readonly Point[]): number[] {
  const { postX, postY, banner } = world.slimes;
  const fighters = fighterRows(world);
  if (!isOpened(world)) return fighters;
  const approach = approachOf(world, way);
  const gapOf = (row: number) => distanceToPath(approach, postX[row], postY[row]);
  const front = fighters.filter(
    (row) => gapOf(row) <= (isOnCliff(world, postX[row], postY[row]) ? figuresOf(world, row).range : MARCH.leash / 2),
  );
  // The ranks lob over those of their squad who stand in the way.
  const engaged = new Set(front.filter((row) => isInRanks(world, row)).map((row) => banner[row]));
  const lobs = (row: number) => isInRanks(world, row) && engaged.has(banner[row]) && gapOf(row) <= RANKS.reach / 2;
  // At a bridge or a pass few fit on the way itself, but a banner planted there leaves no doubt what its squad holds.
  const planted = world.run.banners.map((at) => at !== null && distanceToPath(approach, at.x, at.y) <= MARCH.leash / 2);
  const backsUp = (row: number) => isInRanks(world, row) && engaged.has(banner[row]) && planted[banner[row]];
  const guards = fighters.filter((row) => front.includes(row) || lobs(row) || backsUp(row));
  return guards.length > fighters.length * GUARD_SHARE ? guards : [];
}

export function reserveOf(world: World): number {
  const { slimes, field } = world;
  const isByThePen = (row: number) =>
    field.goals.some((goal) => apart(goal, { x: slimes.postX[row], y: slimes.postY[row] }) <= BURROWING.surfacesWithin);
  return fighterRows(world).filter(isByThePen).length;
}

export const hasReserve = (world: World): boolean => reserveOf(world) > fighterRows(world).length * GUARD_SHARE;
