import { STRUCTURE } from '../../../content/structures.ts';
import { SYNERGY_RULES } from '../../../content/synergies.ts';
import { distanceTo } from '../maths/geometry.ts';
import type { World } from '../state/world.ts';

function standsNear({ structures }: World, kind: number, beside: number): boolean {
  for (let row = 0; row < structures.end; row++) {
    if (structures.id[row] === 0 || structures.kind[row] !== kind) continue;
    if (distanceTo(structures, row, structures.x[beside], structures.y[beside]) <= SYNERGY_RULES.gardenGap) return true;
  }
  return false;
}

export const hostsGardenParty = (world: World, row: number): boolean =>
  world.structures.id[row] !== 0 &&
  world.structures.kind[row] === STRUCTURE.fountain &&
  standsNear(world, STRUCTURE.toy, row) &&
  standsNear(world, STRUCTURE.flowerBed, row);
