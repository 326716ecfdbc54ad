// Each trait changes its bearer's outline in a way of its own, with nothing that Low quality leaves out.

import { PANE_RADIUS } from '../../../content/sprites/effects.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { WEAR } from '../../../content/traits.ts';
import { ACT, FLAG, LAYER, MOTION, SHAPE } from '../../../protocol/frame/index.ts';
import { ENEMY_ANIMATIONS, FLIGHT_HEIGHT } from '../kit/enemy-animations.ts';
import { COLOUR } from '../kit/palette.ts';
import type { Picture } from '../picture/picture.ts';
import { type Pose, underfoot, upright } from '../picture/pose.ts';
import { drawGear, forwardOf, topOf } from './figure.ts';

const FALL_PER_TICK = 3.5;
const WINGBEAT_TICKS = 4;
const CORRODED = 0xc0f060;
/** A shield with this few hits left in it is fading. */
const FAILING_HITS = 8;
/** Of the body that the mound and the crosses are drawn to fit. */
const DRAWN_RADIUS = 13;
/** Across in radii, up in heights, and how big. */
const CROSSES = [
  [-1.1, 0.85, 0.85],
  [1.05, 1, 1],
  [-0.2, 1.25, 0.65],
];

/** How far off the ground it is: up while it has its wings, and then falling. */
export function flightHeight({ world: { enemies }, memory, spanTicks }: Picture, row: number): number {
  if (enemies.flying[row] > 0) return FLIGHT_HEIGHT;
  const last = memory.enemies.id[row] === enemies.id[row] ? memory.enemies.height[row] : 0;
  return Math.max(0, last - FALL_PER_TICK * spanTicks);
}

/** Copies of a sprite on the ground behind something that is moving, each smaller than the last. */
function drawWake({ world: { enemies }, writer }: Picture, at: Pose, sprite: number, colour: number, turns: boolean) {
  const dx = enemies.stepX[at.row];
  const dy = enemies.stepY[at.row];
  const step = Math.sqrt(dx * dx + dy * dy);
  if (step === 0) return;
  for (let mark = 3; mark >= 1; mark--) {
    const back = (at.radius * (0.7 + mark * 0.9)) / step;
    writer
      .sprite(LAYER.decals, sprite, at.x - dx * back, at.y - dy * back)
      .from(at.fromX - dx * back, at.fromY - dy * back)
      .size((at.radius / DRAWN_RADIUS) * (0.95 - mark * 0.17))
      .angle(turns ? Math.atan2(dy, dx) : 0)
      .tint(colour, 1.1 - mark * 0.15);
  }
}

export function drawMound(picture: Picture, at: Pose, kind: number): void {
  const { writer, memory } = picture;
  drawWake(picture, at, SPRITE['fx.molehill'], COLOUR.white, false);
  upright(writer, at, SPRITE['trait.mound'], forwardOf(picture, at, kind))
    .size(at.radius / DRAWN_RADIUS)
    .mirror(memory.enemies.facesLeft[at.row] === 1)
    .motion(MOTION.scuttle, at.id);
  for (let side = -1; side <= 1; side += 2)
    upright(writer, at, SPRITE['fx.chip'], forwardOf(picture, at, kind))
      .tint(COLOUR.wood)
      .flags(FLAG.repeat | FLAG.particle)
      .seed(at.id + side)
      .act(ACT.fountain, 0, 13)
      .aim(side * 24, 0);
}

function drawWings(picture: Picture, at: Pose, kind: number): void {
  const { writer, tick, focus } = picture;
  const down = !focus.reducedMotion && Math.floor(tick / WINGBEAT_TICKS + at.row) % 2 === 1;
  drawGear(picture, at, kind, SPRITE['trait.wings0'] + (down ? 1 : 0));
  for (let dot = 1; dot <= 3; dot++)
    writer
      .shape(LAYER.under, SHAPE.disc, at.x, at.y, 1.3)
      .from(at.fromX, at.fromY)
      .height((FLIGHT_HEIGHT * dot) / 4)
      .tint(COLOUR.cream, 0.9);
}

function drawPlates(picture: Picture, at: Pose, kind: number, onBack: boolean): void {
  const whole = picture.world.enemies.armoured[at.row] >= WEAR.whole;
  drawGear(picture, at, kind, SPRITE['trait.plates'], onBack).tint(whole ? COLOUR.white : CORRODED);
}

/** Call it before the body. */
export function drawTraitsBehind(picture: Picture, at: Pose, kind: number): void {
  const { enemies } = picture.world;
  const { y, backY, halfWidth } = ENEMY_ANIMATIONS[kind].torso;
  // A breastplate alone would leave a tall enemy's outline as it was.
  if (enemies.armoured[at.row] > 0 && y - backY > halfWidth) drawPlates(picture, at, kind, true);
  if (enemies.flying[at.row] > 0) drawWings(picture, at, kind);
  if (enemies.venomous[at.row] > 0) drawGear(picture, at, kind, SPRITE['trait.sting']).glow(0.15);
  if (enemies.swift[at.row] === 0) return;
  drawGear(picture, at, kind, SPRITE['trait.fins']);
  drawWake(picture, at, SPRITE['fx.chevron'], COLOUR.gold, true);
}

function drawPane(picture: Picture, at: Pose, kind: number): void {
  const top = topOf(at, kind);
  const size = Math.max(top * 0.66, at.radius * 1.85) / PANE_RADIUS;
  upright(picture.writer, at, SPRITE['trait.pane'], forwardOf(picture, at, kind))
    .size(size)
    .offset(0, (-top * 0.45) / size)
    .alpha(Math.min(1, 0.45 + picture.world.enemies.shielded[at.row] / (2 * FAILING_HITS)))
    .glow(0.2)
    .hit(picture.memory.enemies.guardTick[at.row]);
}

function drawCrosses(picture: Picture, at: Pose, kind: number): void {
  const { writer, focus } = picture;
  const top = topOf(at, kind);
  underfoot(writer, at, SHAPE.ring, 1.75).tint(COLOUR.mending).stroke(2.4).value(0.2);
  for (let index = 0; index < CROSSES.length; index++) {
    const size = CROSSES[index][2] * Math.sqrt(at.radius / DRAWN_RADIUS);
    // The largest stays, so that the outline is never bare; the others rise, unless motion is reduced.
    const rises = index !== 1 && !focus.reducedMotion;
    upright(writer, at, SPRITE['trait.cross'], forwardOf(picture, at, kind))
      .size(size)
      .offset((CROSSES[index][0] * at.radius) / size, (-CROSSES[index][1] * top + (rises ? 10 : 0)) / size)
      .glow(0.2)
      .motion(MOTION.bob, at.id + index);
    if (rises) writer.flags(FLAG.repeat).act(ACT.float, 0, 34).aim(0, -14);
  }
}

/** Call it after the body. */
export function drawTraitsBefore(picture: Picture, at: Pose, kind: number): void {
  const { enemies } = picture.world;
  const { row } = at;
  if (enemies.armoured[row] > 0) drawPlates(picture, at, kind, false);
  if (enemies.burrowing[row] > 0) drawGear(picture, at, kind, SPRITE['trait.drill']);
  if (enemies.regenerating[row] > 0) drawCrosses(picture, at, kind);
  if (enemies.shielded[row] > 0) drawPane(picture, at, kind);
}
