// What strains have done to an enemy, for as long as it lasts.

import { SPRITE } from '../../../content/sprites/index.ts';
import { ACID } from '../../../content/strains.ts';
import { ticks } from '../../../content/time.ts';
import { BEND, MOTION } from '../../../protocol/frame/index.ts';
import { amongFew } from '../kit/curves.ts';
import { FIRELIGHT } from '../kit/strains.ts';
import type { Picture } from '../picture/picture.ts';
import { type Pose, upright } from '../picture/pose.ts';
import { drawGear, forwardOf, topOf } from './figure.ts';

const ACID_TICKS = ticks(ACID.seconds);
/** Of the body that the crust and the flames are drawn to fit. */
const DRAWN_RADIUS = 14;
const LIT_FIRES = 12;
/** A fire gains a flame for each such share of its victim's HP that it has yet to take. */
const SHARE_A_FLAME = 0.02;
/** Across in radii, up in heights, and how big. They leave the face clear. */
const FLAMES = [
  [-0.35, 0.72, 0.8],
  [0.85, 0.25, 0.6],
  [-1, 0.15, 0.55],
];

function drawFire(picture: Picture, at: Pose, kind: number): void {
  const { world, writer } = picture;
  const { enemies } = world;
  const flames = Math.min(FLAMES.length, Math.ceil(enemies.burn[at.row] / (enemies.maxHp[at.row] * SHARE_A_FLAME)));
  const forward = forwardOf(picture, at, kind);
  for (let flame = 0; flame < flames; flame++) {
    const lift = forward + FLAMES[flame][1] * topOf(at, kind);
    const size = FLAMES[flame][2] * Math.sqrt(at.radius / DRAWN_RADIUS);
    upright(writer, at, SPRITE['fx.flame'], forward)
      .height(at.height + lift, at.fromHeight + lift)
      .size(size)
      .offset((FLAMES[flame][0] * at.radius) / size, 0)
      .glow(0.45)
      .motion(MOTION.dangle, at.id + flame);
  }
  if (!amongFew(at.row, enemies.count, LIT_FIRES)) return;
  writer
    .light(at.x, at.y, 40 + at.radius + flames * 6, FIRELIGHT, 0.7)
    .from(at.fromX, at.fromY)
    .flicker(0.5, at.id);
  if (flames === FLAMES.length)
    writer.bend(BEND.heat, at.x, at.y - topOf(at, kind), at.radius * 1.4).from(at.fromX, at.fromY - topOf(at, kind));
}

/** Whether it is Acid that has softened it, rather than an ability. */
export const isDripping = ({ world, memory, tick }: Picture, row: number): boolean =>
  world.enemies.exposedTicks[row] > 0 && tick - memory.enemies.acidTick[row] <= ACID_TICKS;

export function drawAfflictions(picture: Picture, at: Pose, kind: number): void {
  const { enemies } = picture.world;
  const { row } = at;
  if (isDripping(picture, row)) drawGear(picture, at, kind, SPRITE['fx.drips'], false).alpha(0.92);
  // The frost climbs as it nears freezing.
  if (enemies.chill[row] > 0 && enemies.slowTicks[row] > 0)
    upright(picture.writer, at, SPRITE['fx.crust'], forwardOf(picture, at, kind)).size(
      at.radius / DRAWN_RADIUS,
      (at.radius / DRAWN_RADIUS) * (0.55 + 0.75 * enemies.chill[row]),
    );
  if (enemies.burn[row] > 0) drawFire(picture, at, kind);
}
