import { ENEMY_KINDS } from '../../../content/enemies.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { isWorldBoss } from '../../../content/world-bosses.ts';
import { FLAG } from '../../../protocol/frame/index.ts';

/** By kind, what to add to any frame's number for the body of its second phase. Only a world's boss has one. */
export const TO_SECOND_BODY = ENEMY_KINDS.map((kind) =>
  isWorldBoss(kind) ? SPRITE[`${kind}.second.walk0`] - SPRITE[`${kind}.walk0`] : 0,
);

// It is fought by a whole army amid its escort, so it is drawn larger than life, and as if it stood nearer.
export const STATURE = 1.2;
export const BOSS_FORWARD = 45;
export const IS_WORLD_BOSS = ENEMY_KINDS.map(isWorldBoss);

/** Other foes take the colours of the world that they are in. These bring their own. */
export const paletteOf = (kind: number): number => (IS_WORLD_BOSS[kind] ? 0 : FLAG.foe);
