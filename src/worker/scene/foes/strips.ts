import { HAZARD, HAZARD_SPECS } from '../../../content/bosses.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { ticks } from '../../../content/time.ts';
import { ACT, LAYER, MOTION, SHAPE } from '../../../protocol/frame/index.ts';
import { between } from '../kit/curves.ts';
import { COLOUR, THROUGH_BODIES } from '../kit/palette.ts';
import { drawTree } from '../kit/tree.ts';
import type { Picture } from '../picture/picture.ts';

const FALL_TICKS = 12;

/** The warning covers the rounded ends too: it may show too much, never too little. */
export function drawStripWarning({ world: { hazards }, writer, tick }: Picture, row: number): void {
  const { radius, warnSeconds } = HAZARD_SPECS[hazards.kind[row]];
  const strip = { x: hazards.x[row], y: hazards.y[row], toX: hazards.toX[row], toY: hazards.toY[row] };
  const heading = Math.atan2(strip.toY - strip.y, strip.toX - strip.x);
  const [dx, dy] = [Math.cos(heading) * radius, Math.sin(heading) * radius];
  const [x, y, toX, toY] = [strip.x - dx, strip.y - dy, strip.toX + dx, strip.toY + dy];
  const left = hazards.warnTicks[row];
  const whole = ticks(warnSeconds);
  writer.line(LAYER.under, SHAPE.telegraphLine, x, y, toX, toY, radius * 2).act(ACT.timer, tick + left - whole, whole);
  writer
    .line(LAYER.over, SHAPE.telegraphLine, x, y, toX, toY, radius * 2)
    .alpha(THROUGH_BODIES)
    .act(ACT.timer, tick + left - whole, whole);
  writer
    .line(LAYER.over, SHAPE.box, x, y, toX, toY, radius * 2)
    .tint(COLOUR.cream)
    .stroke(4.2);
  writer
    .line(LAYER.over, SHAPE.box, x, y, toX, toY, radius * 2)
    .tint(COLOUR.danger)
    .stroke(3);
  writer.sprite(LAYER.top, SPRITE['fx.alert'], between(x, toX, 0.6), between(y, toY, 0.6)).motion(MOTION.pulse);
  // It shoots up, and then it falls.
  if (hazards.kind[row] === HAZARD.timber && left < FALL_TICKS * 3)
    drawTree(writer, strip, Math.max(0, 1 - left / FALL_TICKS) ** 2).act(ACT.pop, tick + left - FALL_TICKS * 3);
}
