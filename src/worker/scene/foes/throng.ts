// Enemies by the thousand are a few pixels each, and mostly hidden by their neighbours. Each is then one sprite, with
// no shadow, bar or badge, and its colour says what ails or arms it.

import { ENTITY } from '../../../content/entities.ts';
import { FLAG, LAYER, MOTION } from '../../../protocol/frame/vocabulary.ts';
import type { World } from '../../sim/state/world.ts';
import { ENEMY_ANIMATIONS } from '../kit/enemy-animations.ts';
import { COLOUR } from '../kit/palette.ts';
import { ENEMY_SPRITES } from '../kit/sprites.ts';
import type { Picture } from '../picture/picture.ts';
import { follow, perform } from '../picture/pose.ts';

const FROM_ROWS = 2000;

/** It goes by the room that a field has for enemies, so that nobody changes looks as their numbers swell. */
export const hasThrong = ({ enemies }: World): boolean => enemies.id.length >= FROM_ROWS;

/** Whoever stands out is drawn in full. */
export const isInThrong = ({ world: { enemies, run }, focus }: Picture, row: number): boolean =>
  enemies.champion[row] === 0 && enemies.id[row] !== run.mark && enemies.id[row] !== focus.hovered;

function tintOf({ enemies }: World, row: number): number {
  if (enemies.burn[row] > 0) return COLOUR.fire;
  if (enemies.slowTicks[row] > 0) return COLOUR.ice;
  if (enemies.shielded[row] > 0) return 0x70b0ff;
  if (enemies.regenerating[row] > 0) return COLOUR.health;
  return enemies.armoured[row] > 0 ? 0xc8ccd4 : 0;
}

export function drawInThrong(picture: Picture, row: number): void {
  const { world, writer, memory, tick } = picture;
  const { enemies } = world;
  const kind = enemies.kind[row];
  const { gait, ticksPerFrame, height } = ENEMY_ANIMATIONS[kind];
  const { walk } = ENEMY_SPRITES[kind];
  const size = enemies.size[row] * world.bodyScale;
  const at = follow(picture, memory.enemies, enemies, row, 0);
  const frame = at.walking ? (((tick + row * 5) / ticksPerFrame) | 0) % walk.length : 0;
  writer
    .spriteAlong(LAYER.bodies, walk[frame], at)
    .size(size)
    .flags((enemies.frozenTicks[row] > 0 ? FLAG.frozen : FLAG.foe) | (memory.enemies.facesLeft[row] * FLAG.mirror))
    .motion(at.walking ? gait : MOTION.breathe, at.id);
  perform(picture, memory.enemies, row);
  const tint = tintOf(world, row);
  if (tint !== 0) writer.tint(tint).glow(enemies.burn[row] > 0 ? 1 : 0.6);
  writer.pick(at.id, ENTITY.spider + kind, at.x, at.y - height * size * 0.45, height * size * 0.5);
}
