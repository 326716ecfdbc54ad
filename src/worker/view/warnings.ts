import { HAZARD, HAZARD_SPECS } from '../../content/bosses.ts';
import { type Area, grown } from '../../content/geometry.ts';
import { areaAround } from '../../content/maps/shapes.ts';
import { rowsOf } from '../sim/state/table.ts';
import type { World } from '../sim/state/world.ts';

function boundsOf({ hazards }: World, row: number): Area {
  const { radius, strip } = HAZARD_SPECS[hazards.kind[row]];
  const [x, y] = [hazards.x[row], hazards.y[row]];
  const beam = hazards.kind[row] === HAZARD.beam;
  if (!beam && !strip) return { left: x - radius, top: y - radius / 2, right: x + radius, bottom: y + radius / 2 };
  const sweptFrom = beam ? [{ x: hazards.fromX[row], y: hazards.fromY[row] }] : [];
  return grown(areaAround([{ x, y }, { x: hazards.toX[row], y: hazards.toY[row] }, ...sweptFrom]), radius);
}

export function warningsView(world: World): Area[] {
  const { hazards } = world;
  return rowsOf(hazards)
    .filter((row) => hazards.warnTicks[row] > 0 && !HAZARD_SPECS[hazards.kind[row]].friendly)
    .map((row) => boundsOf(world, row));
}
