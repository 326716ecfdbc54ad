import { OBSTACLE_RULES } from '../../../content/fixtures.ts';
import type { Point } from '../../../content/geometry.ts';
import { apart, lengthOf } from '../../../content/geometry.ts';
import { terrainAt } from '../../../content/maps/cells.ts';
import { canStand } from '../../../content/maps/placement.ts';
import { isPenOnly, POST, SCATTER_SECONDS } from '../../../content/slimes.ts';
import { STRUCTURE_RADIUS } from '../../../content/structures.ts';
import type { Refusal } from '../../../content/text.ts';
import { ticks } from '../../../content/time.ts';
import { WEAR } from '../../../content/traits.ts';
import { CUE } from '../../../protocol/events.ts';
import { cue, cueAt } from '../effects/events.ts';
import { formUp } from '../effects/formation.ts';
import { leapTo, postSlime, sendToPost } from '../effects/roster.ts';
import { count } from '../effects/statistics.ts';
import { sendUp } from '../effects/structures.ts';
import { wearTrait } from '../effects/traits.ts';
import { dangerTicksAt, threatenedRows } from '../formulas/danger.ts';
import { canHold, penOf } from '../formulas/ground.ts';
import { LATTICE, onRanch, placesAround, spacingOf } from '../formulas/places.ts';
import { canBreak, plotOf, rowsOfRole, specOf } from '../formulas/structures.ts';
import { rowOf, rowsOf } from '../state/table.ts';
import type { World } from '../state/world.ts';
import { scoop } from '../systems/economy/pickups.ts';
import type { Handler } from './handler.ts';

/** Breeders in a group that is sent outside the pen stay where they are. */
export const move: Handler<'move'> = (world, { ids, to }) => {
  const { slimes } = world;
  const asked = rowsOf(slimes, ids);
  if (asked.length === 0) return 'gone';
  if (!canStand(world.field, world.run.penLevel, to.x, to.y, false)) return 'badGround';
  const rows = asked.filter((row) => canHold(world, slimes.kind[row], to.x, to.y));
  if (rows.length === 0) return 'penOnly';
  const tower = rowsOfRole(world, 'tower').find((row) => apart(plotOf(world, row), to) <= STRUCTURE_RADIUS);
  if (tower !== undefined && rows.length === 1 && !isPenOnly(slimes.kind[rows[0]])) {
    sendUp(world, rows[0], tower);
    formUp(world);
    return null;
  }
  const strictest = slimes.kind[rows.find((row) => isPenOnly(slimes.kind[row])) ?? rows[0]];
  // A group that is put down clear of a warning does not spill over into it.
  const dodges = dangerTicksAt(world, to.x, to.y) === 0;
  const places = placesAround(world, strictest, to).filter(({ x, y }) => !dodges || dangerTicksAt(world, x, y) === 0);
  rows.forEach((row, index) => {
    const { x, y } = places[index % places.length];
    postSlime(world, row, x, y);
    sendToPost(world, row);
  });
  count(world, 'moves');
  return null;
};

export const dismiss: Handler<'dismiss'> = (world, { ids }) => {
  const { slimes } = world;
  const rows = rowsOf(slimes, ids);
  if (rows.length === 0) return 'gone';
  for (const row of rows) slimes.posted[row] = slimes.tower[row] = 0;
  formUp(world);
  for (const row of rows) sendToPost(world, row);
  return null;
};

export const scatter: Handler<'scatter'> = (world) => {
  const { slimes, run } = world;
  if (run.scatterTicks > 0) return 'charging';
  const rows = threatenedRows(world);
  if (rows.length === 0) return 'noDanger';
  // The margin leaves room for the jostling of a crowd that lands together.
  const isSafe = ({ x, y }: Point) =>
    [-14, 14].every((off) => dangerTicksAt(world, x + off, y) + dangerTicksAt(world, x, y + off) === 0);
  const spacing = spacingOf(world);
  const taken = rowsOf(slimes)
    .filter((row) => !rows.includes(row))
    .map((row): Point => ({ x: slimes.x[row], y: slimes.y[row] }));
  const isFree = ({ x, y }: Point) => taken.every((other) => lengthOf(other.x - x, other.y - y) >= spacing);
  for (const row of rows) {
    const [x, y] = [slimes.x[row], slimes.y[row]];
    const area = isPenOnly(slimes.kind[row]) ? penOf(world) : world.field.ranch;
    const around = LATTICE.map((offset) => onRanch(world.field, area, x + offset.x * 16, y + offset.y * 16)).filter(
      (point) => terrainAt(world.field.cells, point.x, point.y).footing > 0,
    );
    // Each needs a refuge of its own: slimes that landed in a heap would shove one another back under the blow.
    const refuge = around.find((point) => isSafe(point) && isFree(point)) ?? around.find(isSafe);
    if (!refuge) continue;
    taken.push(refuge);
    leapTo(world, row, refuge.x, refuge.y);
    slimes.holdTicks[row] = dangerTicksAt(world, x, y);
  }
  run.scatterTicks = ticks(SCATTER_SECONDS);
  return null;
};

function markObstacle(world: World, id: number): Refusal | null {
  const { structures, slimes, run } = world;
  const row = rowOf(structures, id);
  if (row < 0 || specOf(world, row).role !== 'obstacle') return 'gone';
  if (!rowsOf(slimes).some((slime) => canBreak(world, slime, row))) return 'tooFar';
  run.mark = id;
  run.markTicks = ticks(OBSTACLE_RULES.markSeconds);
  cue(world, CUE.marked, structures.x[row], structures.y[row], id);
  return null;
}

export const mark: Handler<'mark'> = (world, { id }) => {
  const { enemies, run } = world;
  const row = rowOf(enemies, id);
  if (row < 0) return markObstacle(world, id);
  run.mark = id;
  run.markTicks = ticks(POST.markSeconds);
  wearTrait(world, row, 'hidden', WEAR.whole);
  count(world, 'marks');
  cueAt(world, CUE.marked, enemies, row);
  return null;
};

export const collect: Handler<'collect'> = (world, { ids }) => {
  const rows = rowsOf(world.pickups, ids);
  for (const row of rows) scoop(world, row);
  return rows.length > 0 ? null : 'gone';
};

export const moveCursor: Handler<'cursor'> = ({ run }, { at }) => {
  run.cursor = at;
  return null;
};

export const formSquad: Handler<'squad'> = ({ slimes }, { squad, ids }) => {
  for (const row of rowsOf(slimes)) if (slimes.squad[row] === squad + 1) slimes.squad[row] = 0;
  for (const row of rowsOf(slimes, ids)) slimes.squad[row] = squad + 1;
  return null;
};

export const setTargeting: Handler<'targeting'> = ({ profile }, { kind, rule }) => {
  profile.targeting[kind] = rule;
  return null;
};
