import { ENEMY } from '../../../content/enemies.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { REGENT_BODIES } from '../../../content/sprites/regent.ts';
import type { World } from '../../sim/state/world.ts';
import { ENEMY_SPRITES } from './sprites.ts';

export const BODY_SPRITES = REGENT_BODIES.map((body) => {
  const walk = [SPRITE[`${body}.walk0`], SPRITE[`${body}.walk1`]];
  return { walk, ghost: walk, windup: SPRITE[`${body}.windup`], strike: SPRITE[`${body}.strike`] };
});

/** A kind's frames. The Regent falls in his last body. */
export const spritesOf = ({ run }: World, kind: number) =>
  kind === ENEMY.oozeRegent ? BODY_SPRITES[run.boss?.phase ?? BODY_SPRITES.length - 1] : ENEMY_SPRITES[kind];
