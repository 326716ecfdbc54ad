// How an enemy's body stands and moves, which whatever it wears must follow.

import { ENEMY_SPECS, isBoss } from '../../../content/enemies.ts';
import { GEAR_HALF_WIDTH } from '../../../content/sprites/effects.ts';
import { type FrameWriter, MOTION, type Motion } from '../../../protocol/frame/index.ts';
import { STANCE } from '../../sim/state/bodies.ts';
import { ENEMY_ANIMATIONS, ENEMY_FORWARD } from '../kit/enemy-animations.ts';
import { BOSS_FORWARD, IS_WORLD_BOSS } from '../kit/world-bosses.ts';
import type { Picture } from '../picture/picture.ts';
import { type Pose, perform, upright } from '../picture/pose.ts';

// `kind` is what it looks like, which for a decoy is not what it is.

export const sizeOf = (at: Pose, kind: number): number => at.radius / ENEMY_SPECS[kind].radius;

export const topOf = (at: Pose, kind: number): number => ENEMY_ANIMATIONS[kind].height * sizeOf(at, kind);

export function forwardOf({ world }: Picture, at: Pose, kind: number): number {
  if (IS_WORLD_BOSS[kind]) return BOSS_FORWARD;
  return at.y < world.field.plot.top && !isBoss(kind) ? ENEMY_FORWARD : 0;
}

function motionOf({ world: { enemies } }: Picture, at: Pose, kind: number): Motion {
  if (enemies.frozenTicks[at.row] > 0) return MOTION.none;
  if (enemies.stance[at.row] === STANCE.leaping) return MOTION.dangle;
  if (enemies.stance[at.row] === STANCE.windup) return isBoss(kind) ? MOTION.jelly : MOTION.tremble;
  if (enemies.flying[at.row] > 0) return MOTION.bob;
  return at.walking || ENEMY_ANIMATIONS[kind].flies ? ENEMY_ANIMATIONS[kind].gait : MOTION.breathe;
}

export function drawFigure(picture: Picture, at: Pose, kind: number, sprite: number, behind = 0): FrameWriter {
  const traces = picture.memory.enemies;
  upright(picture.writer, at, sprite, forwardOf(picture, at, kind) - behind)
    .mirror(traces.facesLeft[at.row] === 1 && !isBoss(kind))
    .motion(motionOf(picture, at, kind), at.id);
  return perform(picture, traces, at.row);
}

/** Something fitted to its back, or else laid over its torso. */
export function drawGear(picture: Picture, at: Pose, kind: number, sprite: number, onBack = true): FrameWriter {
  const { torso } = ENEMY_ANIMATIONS[kind];
  const fit = torso.halfWidth / GEAR_HALF_WIDTH;
  return drawFigure(picture, at, kind, sprite)
    .size(sizeOf(at, kind) * fit)
    .offset(torso.x / fit, (onBack ? torso.backY : torso.y) / fit);
}
