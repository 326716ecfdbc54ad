import { apart, nearestIn, type Point } from '../../../content/geometry.ts';
import { fieldAt } from '../../../content/maps/catalogue/index.ts';
import { beyondPortal } from '../../../content/maps/field.ts';
import type { Site } from '../../../content/maps/spec.ts';
import type { LaneForecast, WaveForecast } from '../../../protocol/herd.ts';

/** Lanes that begin this near each other come through one gate, as a ford's and a shore's do at either tide. */
const SAME_GATE = 30;

export interface Gate extends Point {
  /** One for each wave of the forecast: what comes through it then, if anything. */
  lanes: (LaneForecast | null)[];
}

/** Where a lane of a coming wave is entered on today's ground. One that the forest still hides begins in the forest. */
function gateOf(today: Site, then: Site, lane: number): Point {
  const later = fieldAt(then).lanes[lane];
  const field = fieldAt({ ...then, stage: today.stage });
  const same = field.lanes.find(({ name }) => name === later.name);
  return same ? beyondPortal(field, same.path)[0] : nearestIn(field.bounds, later.path[0]);
}

/** The forecast turned about: gate by gate, from left to right. */
export function gatesOf(today: Site, forecast: readonly WaveForecast[]): Gate[] {
  const gates: Gate[] = [];
  for (const [ahead, { site, lanes }] of forecast.entries()) {
    for (const lane of lanes) {
      const { x, y } = gateOf(today, site, lane.lane);
      const known = gates.find((gate) => apart(gate, { x, y }) < SAME_GATE && !gate.lanes[ahead]);
      const gate = known ?? { x, y, lanes: forecast.map(() => null) };
      gate.lanes[ahead] = lane;
      if (!known) gates.push(gate);
    }
  }
  return gates.sort((a, b) => a.x - b.x || a.y - b.y);
}
