import { HAZARDS } from '../../../content/bosses.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { ticks } from '../../../content/time.ts';
import { ACT, BEND, FLAG, LAYER, MOTION, SHAPE } from '../../../protocol/frame/index.ts';
import { between } from '../kit/curves.ts';
import { COLOUR, THROUGH_BODIES } from '../kit/palette.ts';
import type { Picture } from '../picture/picture.ts';

const { radius: HALF_WIDTH, warnSeconds, liveSeconds } = HAZARDS.beam;
const WARN_TICKS = ticks(warnSeconds);
const LIVE_TICKS = ticks(liveSeconds);
const WEDGE_SIZE = 100;
const BEAM_COLOUR = 0xff3ca8;
const SOURCE_HEIGHT = 38;

/** The ground that the beam has still to cross, once it has come `progress` of its way. */
function drawSweep({ world: { hazards }, writer }: Picture, row: number, progress: number): void {
  const { x, y, toX, toY } = hazards;
  const startX = between(hazards.fromX[row], toX[row], progress) - x[row];
  const startY = between(hazards.fromY[row], toY[row], progress) - y[row];
  const endX = toX[row] - x[row];
  const endY = toY[row] - y[row];
  const turn = Math.atan2(startX * endY - startY * endX, startX * endX + startY * endY);
  const heading = Math.atan2(startY, startX) + turn / 2;
  // The wedge has equal sides, so it takes the longer: a warning may cover too much, never too little.
  const side = Math.max(Math.hypot(startX, startY), Math.hypot(endX, endY));
  const length = side * Math.cos(turn / 2);
  writer
    .sprite(LAYER.decals, SPRITE['fx.sweep'], x[row], y[row])
    .size(length / WEDGE_SIZE, (2 * side * Math.abs(Math.sin(turn / 2))) / WEDGE_SIZE)
    .angle(heading);
  writer
    .sprite(LAYER.top, SPRITE['fx.sweep'], x[row], y[row])
    .size(length / WEDGE_SIZE, (2 * side * Math.abs(Math.sin(turn / 2))) / WEDGE_SIZE)
    .angle(heading)
    .alpha(THROUGH_BODIES);
  writer.line(LAYER.over, SHAPE.box, x[row], y[row], toX[row], toY[row], 2.5).tint(COLOUR.danger, 0.85).value(1);
  if (progress > 0) return;
  for (let arrow = 1; arrow <= 3; arrow++) {
    const at = Math.atan2(startY, startX) + (turn * arrow) / 4;
    writer
      .sprite(
        LAYER.top,
        SPRITE['fx.chevron'],
        x[row] + Math.cos(at) * length * 0.7,
        y[row] + Math.sin(at) * length * 0.7,
      )
      .size(1.2)
      .angle(at + (Math.sign(turn) * Math.PI) / 2)
      .tint(COLOUR.cream)
      .motion(MOTION.pulse, arrow);
  }
}

export function drawBeamWarning(picture: Picture, row: number): void {
  const { world, writer, tick } = picture;
  const { x, y, fromX, fromY, warnTicks } = world.hazards;
  drawSweep(picture, row, 0);
  writer
    .line(LAYER.under, SHAPE.telegraphLine, x[row], y[row], fromX[row], fromY[row], HALF_WIDTH * 2)
    .act(ACT.timer, tick + warnTicks[row] - WARN_TICKS, WARN_TICKS);
  writer.line(LAYER.over, SHAPE.box, x[row], y[row], fromX[row], fromY[row], 2.5).tint(COLOUR.danger, 0.85).value(1);
  writer
    .shape(LAYER.over, SHAPE.spark, x[row], y[row] - SOURCE_HEIGHT, 30 - (20 * warnTicks[row]) / WARN_TICKS)
    .tint(BEAM_COLOUR)
    .motion(MOTION.spin);
}

export function drawBeam(picture: Picture, row: number): void {
  const { world, writer } = picture;
  const { x, y, fromX, fromY, toX, toY, liveTicks } = world.hazards;
  const progress = 1 - liveTicks[row] / LIVE_TICKS;
  const endX = between(fromX[row], toX[row], progress);
  const endY = between(fromY[row], toY[row], progress);
  drawSweep(picture, row, Math.max(0.001, progress));
  writer
    .line(LAYER.over, SHAPE.beam, x[row], y[row] - SOURCE_HEIGHT, endX, endY, HALF_WIDTH * 2.6)
    .tint(BEAM_COLOUR)
    .glow(0.5);
  writer.lightLine(x[row], y[row], endX, endY, 75, BEAM_COLOUR);
  writer.bend(BEND.heat, endX, endY - 15, 45).seed(row);
  writer
    .sprite(LAYER.top, SPRITE['fx.rays'], x[row], y[row] - SOURCE_HEIGHT)
    .size(0.9)
    .tint(0xffc0e8)
    .glow(1)
    .motion(MOTION.spin);
  writer.sprite(LAYER.top, SPRITE['fx.star'], endX, endY).size(2.2).tint(0xffc0e8).glow(1).motion(MOTION.spin);
  writer
    .shape(LAYER.over, SHAPE.spark, endX, endY, 7)
    .tint(BEAM_COLOUR)
    .flags(FLAG.repeat)
    .particles(ACT.fountain, 0, 14, 8, 46, row);
}
