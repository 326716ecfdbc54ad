// The powers that can be seen between their blows.

import { POWERS } from '../../../content/hero.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { TICKS_PER_SECOND } from '../../../content/time.ts';
import { LAYER, MOTION, SHAPE } from '../../../protocol/frame/index.ts';
import { paceOf } from '../../sim/formulas/hero.ts';
import type { Hero } from '../../sim/state/hero.ts';
import { COLOUR } from '../kit/palette.ts';
import type { Picture } from '../picture/picture.ts';
import type { Pose } from '../picture/pose.ts';
import { recall } from './traces.ts';

const ROPE = 0x8c4818;
const FADE_TICKS = 20;
const CONKER_LIFT = 10;

function drawTrail({ writer }: Picture, { tracks }: Hero): void {
  for (const { x, y, lifeTicks } of tracks) {
    const left = Math.min(1, lifeTicks / FADE_TICKS);
    writer
      .shape(LAYER.under, SHAPE.disc, x, y, POWERS.trail.radius, POWERS.trail.radius * 0.6)
      .tint(COLOUR.fire, 0.55 * left)
      .glow(0.4);
    writer
      .sprite(LAYER.bodies, SPRITE['fx.flame'], x, y)
      .size(0.8 * left)
      .motion(MOTION.jelly, x + y);
  }
}

function drawRope({ writer }: Picture, hero: Hero, at: Pose): void {
  const { tracks, rope } = hero;
  for (let mark = tracks.length - rope; mark < tracks.length; mark++) {
    const { x, y, lifeTicks } = tracks[mark];
    const to = tracks[mark + 1] ?? { x: at.fromX, y: at.fromY };
    writer
      .line(LAYER.over, SHAPE.box, x, y - 2, to.x, to.y - 2, 5)
      .tint(ROPE, Math.min(1, lifeTicks / FADE_TICKS))
      .value(1);
  }
}

export function drawTracks(picture: Picture, hero: Hero, at: Pose): void {
  if (hero.powers.includes('trail')) drawTrail(picture, hero);
  if (hero.powers.includes('lasso')) drawRope(picture, hero, at);
}

/** Its string is beads, each of which glides from frame to frame as a line could not. */
export function drawConker({ writer, memory }: Picture, hero: Hero, at: Pose): void {
  const known = recall(memory, hero);
  const { x, y } = hero.conker;
  const from = known.conker ?? hero.conker;
  for (let share = 0.25; share < 0.95; share += 0.1) {
    writer
      .shape(LAYER.over, SHAPE.disc, at.x + (x - at.x) * share, at.y + (y - at.y) * share - CONKER_LIFT, 2)
      .from(at.fromX + (from.x - at.fromX) * share, at.fromY + (from.y - at.fromY) * share - CONKER_LIFT)
      .tint(ROPE);
  }
  const swung = paceOf(hero.conker) * TICKS_PER_SECOND >= POWERS.conker.leastSpeed;
  writer.shape(LAYER.under, SHAPE.shadow, x, y, 11, 4).from(from.x, from.y);
  writer
    .sprite(LAYER.bodies, SPRITE['hero.conker'], x, y)
    .from(from.x, from.y)
    .height(CONKER_LIFT)
    .glow(swung ? 0.5 : 0)
    .motion(swung ? MOTION.spin : MOTION.none);
  known.conker = { x, y };
}
