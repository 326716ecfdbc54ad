import { OUTPOST_KINDS } from '../../content/fixtures.ts';
import { apart } from '../../content/geometry.ts';
import { STRUCTURE_KINDS } from '../../content/structures.ts';
import type { LaneView, StructureView } from '../../protocol/view.ts';
import { standsOf } from '../bots/stands.ts';
import { isHorde, isOpened } from '../sim/formulas/ground.ts';
import { firstFeast } from '../sim/formulas/stands.ts';
import { plotOf, rowsOfRole, specOf } from '../sim/formulas/structures.ts';
import { rowsOf } from '../sim/state/table.ts';
import type { World } from '../sim/state/world.ts';
import { guardsOf } from './guards.ts';

function laneView(world: World, lane: number): LaneView {
  const { structures } = world;
  const way = world.ways[lane];
  const feast = firstFeast(world, way);
  const away = (row: number) => apart(plotOf(world, row), way[feast]);
  const [nearest] = feast < 0 ? [] : rowsOfRole(world, 'outpost').sort((a, b) => away(a) - away(b));
  return {
    lane,
    outpost: OUTPOST_KINDS.find((kind) => kind === STRUCTURE_KINDS[structures.kind[nearest]]) ?? null,
    guarded: guardsOf(world, way).length > 0,
    stand: standsOf(world)[lane],
  };
}

export function watchView(world: World): LaneView[] {
  if (!isOpened(world) || isHorde(world)) return [];
  return world.plan.lanes.filter((lane) => lane < world.ways.length).map((lane) => laneView(world, lane));
}

export function structuresView(world: World): StructureView[] {
  const { id, kind, x, y, level, health } = world.structures;
  return rowsOf(world.structures).map((row) => ({
    id: id[row],
    kind: STRUCTURE_KINDS[kind[row]],
    x: x[row],
    y: y[row],
    level: level[row],
    reached: specOf(world, row).role === 'outpost' && health[row] === 0,
  }));
}
