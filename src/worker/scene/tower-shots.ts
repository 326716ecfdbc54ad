import { SHOT } from '../../content/slimes.ts';
import { SPRITE } from '../../content/sprites/index.ts';
import { TOWER_DECK } from '../../content/sprites/valley.ts';
import { TICKS_PER_SECOND, ticks } from '../../content/time.ts';
import type { TOWER_SHOTS } from '../../content/towers.ts';
import { LAYER, MOTION, SHAPE } from '../../protocol/frame/index.ts';
import { distanceTo } from '../sim/maths/geometry.ts';
import { SHOT_KIND, SHOT_KINDS } from '../sim/state/bodies.ts';
import { rowOf } from '../sim/state/table.ts';
import { arc, between } from './kit/curves.ts';
import { COLOUR } from './kit/palette.ts';
import { claim } from './picture/memory.ts';
import type { Picture } from './picture/picture.ts';
import { badge, follow, shadow } from './picture/pose.ts';
import { drawStrainShot, strainOfShot } from './strain-shots.ts';

const LIFE_TICKS = ticks(SHOT.lifeSeconds);
const STEP = SHOT.speed / TICKS_PER_SECOND;
const LANDING_HEIGHT = 8;
/** It strikes the near side of its target. */
const SHORTFALL = 14;
const TRAIL_TICKS = 4;

interface Flight {
  sprite: number;
  trail: number;
  /** The height of its arc, for each tick that it flies. */
  loft: number;
}

const flights: Record<string, Flight | undefined> = {
  arrow: { sprite: SPRITE['fx.quarrel'], trail: COLOUR.cream, loft: 0.6 },
  cannonball: { sprite: SPRITE['fx.cannonball'], trail: COLOUR.fire, loft: 3.4 },
  frostBolt: { sprite: SPRITE['fx.snowflake'], trail: COLOUR.ice, loft: 0 },
  gust: { sprite: SPRITE['fx.gust'], trail: COLOUR.white, loft: 0 },
  harpoon: { sprite: SPRITE['fx.quarrel'], trail: COLOUR.gold, loft: 0 },
} satisfies Record<(typeof TOWER_SHOTS)[number], Flight>;

/** By shot kind; only a tower's has one. */
export const FLIGHTS = SHOT_KINDS.map((kind) => flights[kind]);

function heightAt({ loft }: Flight, ageTicks: number, flightTicks: number): number {
  const progress = Math.min(1, ageTicks / flightTicks);
  return between(TOWER_DECK, LANDING_HEIGHT, progress) + loft * flightTicks * arc(progress);
}

/** The rules fly a shot flat. Its arc is fitted to the way that it had to go when it was first seen, and kept in `reach`. */
function flightTicksOf(
  { world: { shots, enemies }, memory }: Picture,
  row: number,
  flight: Flight,
  ageTicks: number,
): number {
  const traces = memory.shots;
  claim(traces, shots, row);
  if (traces.reach[row] === 0) {
    const target = rowOf(enemies, shots.target[row]);
    const left = target < 0 ? 0 : distanceTo(enemies, target, shots.x[row], shots.y[row]) - SHORTFALL;
    traces.reach[row] = Math.max(1, ageTicks + Math.ceil(left / STEP));
    traces.height[row] = heightAt(flight, ageTicks, traces.reach[row]);
  }
  return traces.reach[row];
}

export function drawTowerShot(picture: Picture, row: number, flight: Flight): void {
  const { world, writer, memory } = picture;
  const { shots } = world;
  const ageTicks = LIFE_TICKS - shots.lifeTicks[row];
  const flightTicks = flightTicksOf(picture, row, flight, ageTicks);
  const at = follow(picture, memory.shots, shots, row, 5, heightAt(flight, ageTicks, flightTicks));
  // A step as it looks on the screen.
  const dx = shots.stepX[row];
  const dy = shots.stepY[row] - heightAt(flight, ageTicks + 1, flightTicks) + at.height;
  const behind = Math.min(ageTicks, TRAIL_TICKS);
  shadow(writer, at);
  writer
    .line(LAYER.over, SHAPE.trail, at.x, at.y, at.x - dx * behind, at.y - dy * behind, 8)
    .from(at.fromX, at.fromY)
    .height(at.height, at.fromHeight)
    .tint(strainOfShot(picture, row, true)?.colour ?? flight.trail);
  badge(writer, at, flight.sprite, 0);
  if (shots.kind[row] === SHOT_KIND.arrow) writer.angle(Math.atan2(dy, dx));
  else if (shots.kind[row] === SHOT_KIND.harpoon) writer.angle(Math.atan2(dy, dx)).size(1.7);
  else if (shots.kind[row] === SHOT_KIND.gust) writer.angle(Math.atan2(dy, dx));
  else if (shots.kind[row] === SHOT_KIND.frostBolt) writer.glow(0.3).motion(MOTION.spin, at.id);
  const strain = strainOfShot(picture, row);
  if (strain) drawStrainShot(picture, at, strain, 0, 1);
}
