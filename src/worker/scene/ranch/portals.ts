import type { Point } from '../../../content/geometry.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { ACT, FLAG, type FrameWriter, LAYER, MOTION, SHAPE } from '../../../protocol/frame/index.ts';
import { COLOUR } from '../kit/palette.ts';
import type { Picture } from '../picture/picture.ts';

/** The gate stands behind its place, so that what comes out of it is in front. */
const SET_BACK = 8;
const EYE_HEIGHT = 26;
const EXIT_COLOUR = 0xff6c9c;

/** An entrance draws its light in, and an exit, which is the one to guard, sends it out. */
function drawGate(writer: FrameWriter, { x, y }: Point, exit: boolean): void {
  const colour = exit ? EXIT_COLOUR : COLOUR.gloom;
  writer.shape(LAYER.under, SHAPE.auraShadow, x, y, 44, 22).tint(colour);
  writer.light(x, y, 110, colour, 0.8).flicker(0.4, x);
  writer
    .shape(LAYER.under, SHAPE.shock, x, y, 54, 27)
    .tint(colour)
    .flags(FLAG.repeat)
    .act(exit ? ACT.expand : ACT.contract, 0, 40);
  writer
    .sprite(LAYER.bodies, SPRITE.portal, x, y - SET_BACK)
    .tint(exit ? 0xffb8b8 : COLOUR.white)
    .glow(0.15);
  writer
    .sprite(LAYER.bodies, SPRITE['fx.swirl'], x, y - SET_BACK)
    .height(EYE_HEIGHT)
    .size(0.32)
    .mirror(exit)
    .glow(0.4)
    .motion(MOTION.spin);
  writer
    .sprite(LAYER.top, SPRITE['fx.arrow'], x, y - (exit ? 88 : 74))
    .angle(exit ? Math.PI : 0)
    .tint(colour)
    .motion(MOTION.bob);
  writer
    .shape(LAYER.over, SHAPE.spark, x, y - SET_BACK - EYE_HEIGHT, 4)
    .tint(colour)
    .flags(FLAG.repeat)
    .particles(exit ? ACT.spray : ACT.gather, 0, 36, 6, 44, x);
}

export function drawPortals({ world, writer }: Picture): void {
  for (const { from, to } of world.field.portals) {
    drawGate(writer, from, false);
    drawGate(writer, to, true);
  }
}
