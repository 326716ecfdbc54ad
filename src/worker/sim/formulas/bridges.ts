import { terrainAt } from '../../../content/maps/cells.ts';
import { fieldOf } from '../../../content/maps/field.ts';
import type { Positions } from '../maths/geometry.ts';
import type { World } from '../state/world.ts';
import { fixtureOf } from './structures.ts';

export const switchesAfter = (world: World, winch: number): number =>
  world.run.site.switches | (fixtureOf(world, winch)?.sets ?? 0);

/** Tells whether a body stands on the bridge that a winch holds up. */
export function fallsWith(world: World, winch: number): (table: Positions, row: number) => boolean {
  const { cells } = world.field;
  const after = fieldOf(world.map, { ...world.run.site, switches: switchesAfter(world, winch) }).cells;
  return ({ x, y }, row) => !!terrainAt(after, x[row], y[row]).harm && !terrainAt(cells, x[row], y[row]).harm;
}
