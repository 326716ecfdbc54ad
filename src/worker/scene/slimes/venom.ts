import { SPRITE } from '../../../content/sprites/index.ts';
import { ACT, FLAG, MOTION, SHAPE } from '../../../protocol/frame/index.ts';
import { amongFew } from '../kit/curves.ts';
import { COLOUR } from '../kit/palette.ts';
import type { Picture } from '../picture/picture.ts';
import { badge, overlay, type Pose, underfoot } from '../picture/pose.ts';

const BUBBLING = 40;

/** A poisoned slime stands in a stain, under a skull, so that the poison can be seen to spread whatever its jelly. */
export function drawVenom({ world: { slimes }, writer }: Picture, at: Pose): void {
  if (slimes.venomTicks[at.row] === 0) return;
  underfoot(writer, at, SHAPE.ring, 1.5).tint(COLOUR.poison).stroke(2).value(0.55);
  badge(writer, at, SPRITE['fx.skull'], at.radius * 2.1)
    .size(at.radius / 17)
    .offset(12, 0)
    .motion(MOTION.bob, at.id);
  if (amongFew(at.row, slimes.count, BUBBLING))
    overlay(writer, at, SHAPE.disc, at.radius, 2.2)
      .tint(COLOUR.poison)
      .flags(FLAG.repeat | FLAG.particle)
      .seed(at.id)
      .act(ACT.rise, 0, 26)
      .aim(-22, -4);
}
