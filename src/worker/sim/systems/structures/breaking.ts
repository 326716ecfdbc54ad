import { OBSTACLE_RULES } from '../../../../content/fixtures.ts';
import { BREAK_HEAL_SHARE } from '../../../../content/slimes.ts';
import { isSolid, STRUCTURE } from '../../../../content/structures.ts';
import { CUE } from '../../../../protocol/events.ts';
import { cueAt } from '../../effects/events.ts';
import { sendWild } from '../../effects/herd.ts';
import { setSwitches } from '../../effects/site.ts';
import { count } from '../../effects/statistics.ts';
import { fixtureOf, rowsOfRole, specOf } from '../../formulas/structures.ts';
import { removeRow } from '../../state/table.ts';
import type { World } from '../../state/world.ts';
import { payShareOfWave } from '../triggers/wide-effects.ts';

/** What an obstacle held is the player's only if it was broken to order. */
function openFind(world: World, kind: number, x: number, y: number): void {
  count(world, 'obstaclesBroken');
  if (kind === STRUCTURE.chest) payShareOfWave(world, x, y, OBSTACLE_RULES.chestShare);
  if (kind === STRUCTURE.cage) sendWild(world, 'cage', x, y);
}

export function reapStructures(world: World): void {
  const { structures, run } = world;
  for (let row = 0; row < structures.end; row++) {
    // The margin makes ten blows of a tenth each enough, whatever the rounding.
    if (structures.id[row] === 0 || structures.health[row] > 1e-5 || !isSolid(specOf(world, row))) continue;
    const sets = fixtureOf(world, row)?.sets ?? 0;
    if (run.mark === structures.id[row]) openFind(world, structures.kind[row], structures.x[row], structures.y[row]);
    cueAt(world, CUE.structureGone, structures, row);
    removeRow(structures, row);
    if (sets !== 0) setSwitches(world, run.site.switches | sets);
  }
}

/** Between waves barriers are patched up and outposts set to rights. An obstacle stays as it was left. */
export function mendStructures(world: World): void {
  const { health } = world.structures;
  for (const row of rowsOfRole(world, 'barrier')) health[row] = Math.min(1, health[row] + BREAK_HEAL_SHARE);
  for (const row of rowsOfRole(world, 'outpost')) health[row] = 1;
}
