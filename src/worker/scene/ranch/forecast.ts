import type { Point } from '../../../content/geometry.ts';
import { alongPath, apart, grown, lengthOfPath, within } from '../../../content/geometry.ts';
import { mouthOf } from '../../../content/maps/field.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { COMPOSING } from '../../../content/themes.ts';
import { ACT, FLAG, LAYER, MOTION, SHAPE } from '../../../protocol/frame/index.ts';
import type { World } from '../../sim/state/world.ts';
import { between } from '../kit/curves.ts';
import { COLOUR } from '../kit/palette.ts';
import type { Waymark } from '../picture/memory.ts';
import type { Picture } from '../picture/picture.ts';

const SPACING = 28;
/** Arrows from one crest of light to the next, and the ticks that a crest takes to go that far. */
const CREST_ARROWS = 7;
const CREST_TICKS = 40;
/** A step of more cells than this is a jump through a portal. */
const LONGEST_STEP = 6;

function stretchesOf(way: readonly Point[], longestStep: number): Point[][] {
  const stretches: Point[][] = [];
  way.forEach((point, at) => {
    if (at === 0 || apart(way[at - 1], point) > longestStep) stretches.push([]);
    stretches[stretches.length - 1].push(point);
  });
  return stretches;
}

/** Evenly spaced along the ways that the wave will take. Where two ways join there is one line of them. */
function waymarksOf({ ways, plan, field }: World): Waymark[] {
  const marks: Waymark[] = [];
  const house = grown(field.plot, SPACING);
  for (const stretch of plan.lanes.flatMap((lane) => stretchesOf(ways[lane], LONGEST_STEP * field.cells.size))) {
    const others = [...marks];
    for (let index = 1, length = lengthOfPath(stretch); index * SPACING < length; index++) {
      // A way runs from cell to cell, so its line is smoothed over half a space each side.
      const [from, to] = [index - 0.5, index + 0.5].map((spaces) => alongPath(stretch, spaces * SPACING));
      const at = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      if (within(house, at.x, at.y) || others.some((other) => apart(other, at) < SPACING * 0.7)) continue;
      marks.push({ ...at, heading: Math.atan2(to.y - from.y, to.x - from.x), index });
    }
  }
  return marks;
}

/** Before a wave, arrows march down the ways that it will take, and grow urgent in the countdown. */
export function drawForecast({ world, memory, writer, tick, focus, signScale }: Picture): void {
  const { run, plan, field, map, ways } = world;
  const coming = run.phase === 'break' || run.phase === 'countdown' || run.phase === 'warning';
  if (!coming || map.director.type !== 'waves') return;
  const urgent = run.phase !== 'break';
  for (const lane of plan.lanes) {
    const mouth = mouthOf(field, lane);
    writer
      .shape(LAYER.under, SHAPE.shock, mouth.x, mouth.y + 6, 52, 26)
      .tint(COLOUR.danger)
      .flags(FLAG.repeat)
      .act(ACT.expand, 0, urgent ? 18 : 40);
    // From then on the page stands a signpost at the gate.
    if (plan.wave >= COMPOSING.fromWave && !plan.archived) continue;
    writer
      .sprite(LAYER.top, SPRITE['fx.alert'], mouth.x, mouth.y + 4)
      .size(signScale * (urgent ? 1.4 : 1.05))
      .glow(0.3)
      .motion(MOTION.pulse);
  }
  if (memory.forecast?.ways !== ways || memory.forecast.plan !== plan)
    memory.forecast = { ways, plan, marks: waymarksOf(world) };
  for (const { x, y, heading, index } of memory.forecast.marks) {
    const crest = focus.reducedMotion
      ? 0.7
      : 0.5 + 0.5 * Math.cos((tick / CREST_TICKS - index / CREST_ARROWS) * 2 * Math.PI);
    // They are boldest where they leave the forest.
    writer
      .sprite(LAYER.decals, SPRITE['fx.chevron'], x, y)
      .size(signScale * ((index > CREST_ARROWS ? 0.6 : 0.8) + 0.2 * crest))
      .angle(heading)
      .tint(COLOUR.danger, between(urgent ? 0.8 : 0.6, 1, crest));
  }
}
