import type { Point } from '../../content/geometry.ts';
import { apart } from '../../content/geometry.ts';
import { faultOfPlot } from '../../content/maps/placement.ts';
import { STRUCTURE } from '../../content/structures.ts';
import { TOWERS } from '../../content/towers.ts';
import type { Command } from '../../protocol/commands.ts';
import { isOpened } from '../sim/formulas/ground.ts';
import { refusalOf } from '../sim/formulas/lots.ts';
import { bannersOpen, squadRows, standingSquads } from '../sim/formulas/squads.ts';
import { canBreak, plotOf, plotsOf, rowsOfRole } from '../sim/formulas/structures.ts';
import { penWare, structureWare, trainingWare, upgradeWare } from '../sim/formulas/wares.ts';
import { rowOf } from '../sim/state/table.ts';
import type { World } from '../sim/state/world.ts';
import type { Build } from './builds.ts';
import { hasRefuges, seekRefuge } from './regent.ts';
import { blobSpots, standsOf } from './stands.ts';

/** Lanes whose stands are this close share a squad. */
const SHARED = 110;
/** It restores an outpost this near a place that it holds. */
const GUARDED = 250;

/** Every place at which it ever fights. */
const placesHeld = (world: World, { blobSpot }: Build): Point[] =>
  blobSpot === null ? standsOf(world) : [blobSpots(world)[blobSpot]];

/** Where it wants banners for this wave: on the lanes that the forecast names, or without it on every one. */
function bannersWanted(world: World, build: Build): Point[] {
  const held = placesHeld(world, build);
  const stands = build.reads && held.length > 1 ? world.plan.lanes.map((lane) => held[lane]) : held;
  return stands
    .filter((stand, at) => stands.findIndex((other) => apart(other, stand) < SHARED) === at)
    .slice(0, bannersOpen(world));
}

/** Reads the forecast, puts a squad on each lane that it names, and evens them out. */
export function postSquads(world: World, build: Build): Command | null {
  const { banners, phase } = world.run;
  if (!isOpened(world)) return null;
  if (hasRefuges(world)) return seekRefuge(world);
  const wanted = bannersWanted(world, build);
  const isHeld = (place: Point) => banners.some((at) => at && apart(at, place) === 0);
  const isNeeded = (at: Point | null, squad: number) =>
    at !== null &&
    wanted.some((place) => apart(place, at) === 0) &&
    banners.findIndex((other) => other && apart(other, at) === 0) === squad;
  const spare = standingSquads(world).filter((squad) => !isNeeded(banners[squad], squad));
  const open = wanted.find((place) => !isHeld(place));
  if (open) return { type: 'flag', to: open, squad: spare[0] ?? banners.indexOf(null) };
  // The first squad cannot be broken up, so it takes over from another.
  if (spare[0] === 0) return { type: 'flag', to: wanted[0] };
  if (spare.length > 0) return { type: 'flag', to: null, squad: spare[0] };
  const sizes = standingSquads(world).map((squad) => squadRows(world, squad).length);
  return phase !== 'fight' && Math.max(...sizes) - Math.min(...sizes) > 2 ? { type: 'balance' } : null;
}

/** Between fights, has any chest or cage within reach broken open. */
export function openFinds(world: World): Command | null {
  const { structures, run } = world;
  if (run.phase !== 'break' || rowOf(structures, run.mark) >= 0) return null;
  const find = rowsOfRole(world, 'obstacle').find(
    (row) =>
      [STRUCTURE.chest, STRUCTURE.cage].includes(structures.kind[row]) &&
      squadRows(world).filter((slime) => canBreak(world, slime, row)).length >= world.slimes.count / 5,
  );
  return find === undefined ? null : { type: 'mark', id: structures.id[find] };
}

/** A tower on each pad that covers a place where it fights, and then whichever level is cheapest, of towers and outposts. */
export function fortify(world: World, build: Build): Command | null {
  const { field, structures, run } = world;
  if (!build.builds || !isOpened(world)) return null;
  const held = placesHeld(world, build);
  const towers = rowsOfRole(world, 'tower');
  const plots = plotsOf(world, () => true);
  const kind = towers.length % 2 === 0 ? 'arrowTower' : 'cannonTower';
  const pad = field.pads.find(
    (at) =>
      held.some((place) => apart(place, at) <= TOWERS[kind].range + 20) &&
      !faultOfPlot(field, run.penLevel, kind, at, plots),
  );
  if (pad && !refusalOf(world, structureWare(world, kind))) return { type: 'build', kind, at: pad };
  const guarded = rowsOfRole(world, 'outpost').filter((row) =>
    held.some((place) => apart(plotOf(world, row), place) < GUARDED),
  );
  const pen = penWare(world);
  const saving = pen.limit > 0 && pen.lockedBy === null;
  const budget = Math.min(
    2 * trainingWare(world, 'damage').priceOf(0),
    saving ? pen.priceOf(0) * build.trainingShare : Number.POSITIVE_INFINITY,
  );
  const [next] = [...guarded, ...towers]
    .map((row) => ({ row, ware: upgradeWare(world, row) }))
    .filter(({ ware }) => !refusalOf(world, ware) && ware.priceOf(0) <= budget)
    .sort((a, b) => a.ware.priceOf(0) - b.ware.priceOf(0));
  return next ? { type: 'upgrade', id: structures.id[next.row] } : null;
}
