import { HAZARD } from '../../../content/bosses.ts';
import { ENEMY } from '../../../content/enemies.ts';
import { terrainAt } from '../../../content/maps/cells.ts';
import { BARK, CROWS, VEIL } from '../../../content/world-bosses.ts';
import { distanceTo } from '../maths/geometry.ts';
import type { BossFight } from '../state/run.ts';
import { rowsOf } from '../state/table.ts';
import type { World } from '../state/world.ts';
import { hazardCovers } from './danger.ts';
import { rowsOfRole } from './structures.ts';

/** The share of a blow that a boss's ward lets through. */
export function shareThroughWard(kind: number, { ward }: BossFight): number {
  if (kind === ENEMY.elderOak) return ward > 0 ? BARK.share : BARK.bareFactor;
  if (kind === ENEMY.reaper) return 1 - ward * (1 - CROWS.share);
  return kind === ENEMY.nightStag && ward > 0 ? VEIL.share : 1;
}

/** The rows of the outposts that the Reaper's crows have to themselves. */
export function unguardedOutposts(world: World): number[] {
  const { slimes, structures } = world;
  const army = rowsOf(slimes);
  return rowsOfRole(world, 'outpost').filter((outpost) => {
    const [x, y] = [structures.x[outpost], structures.y[outpost]];
    return army.filter((row) => distanceTo(slimes, row, x, y) <= CROWS.reach).length < CROWS.guards;
  });
}

/** A ford, a bog, or a pool of the Toad's own making. */
export function isWater(world: World, x: number, y: number): boolean {
  const { hazards, field } = world;
  return (
    terrainAt(field.cells, x, y).zone === 'shallows' ||
    rowsOf(hazards).some((row) => hazards.kind[row] === HAZARD.mire && hazardCovers(world, row, x, y))
  );
}

/** The rows of the crewed towers whose light falls on a point. */
export function towersLighting({ slimes, structures }: World, x: number, y: number): number[] {
  return rowsOf(structures).filter(
    (row) => distanceTo(structures, row, x, y) <= VEIL.towerReach && slimes.tower.includes(structures.id[row]),
  );
}
