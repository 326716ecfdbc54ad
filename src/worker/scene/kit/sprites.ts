import { FOE_SPRITE_KINDS } from '../../../content/drawn-kinds.ts';
import { BOSS_KINDS, ENEMY_KINDS, type EnemyKind } from '../../../content/enemies.ts';
import { OUTPOST_KINDS } from '../../../content/fixtures.ts';
import { SLIME_KINDS } from '../../../content/slimes.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { OUTPOST_LEVELS } from '../../../content/sprites/valley.ts';
import type { StructureKind } from '../../../content/structures.ts';
import { BUILDABLE_KINDS, STRUCTURE_KINDS } from '../../../content/structures.ts';

// Sprite numbers by catalogue index, so that drawing builds no names.

export const SLIME_SPRITES = SLIME_KINDS.map((kind) => ({
  body: SPRITE[kind],
  attack: SPRITE[`${kind}.attack`],
  bare: SPRITE[`${kind}.bare`],
  bareAttack: SPRITE[`${kind}.bareAttack`],
  face: SPRITE[`${kind}.face`],
  blink: SPRITE[`${kind}.blink`],
  happy: SPRITE[`${kind}.happy`],
  ouch: SPRITE[`${kind}.ouch`],
}));

const isAmong = <Kind extends string>(kinds: readonly Kind[], kind: string): kind is Kind =>
  kinds.some((one) => one === kind);

function framesOf(enemy: EnemyKind) {
  const kind = enemy === 'decoy' ? 'shadowKing' : enemy;
  const strides = BOSS_KINDS.some((boss) => boss === kind) ? 2 : 4;
  const walk = Array.from({ length: strides }, (_, stride) => SPRITE[`${kind}.walk0`] + stride);
  // No boss hides.
  const ghost = isAmong(FOE_SPRITE_KINDS, kind) ? [SPRITE[`${kind}.ghost0`], SPRITE[`${kind}.ghost1`]] : walk;
  return { walk, ghost, windup: SPRITE[`${kind}.windup`], strike: SPRITE[`${kind}.strike`] };
}

export const ENEMY_SPRITES = ENEMY_KINDS.map(framesOf);

function spriteOfStructure(kind: StructureKind, level: (typeof OUTPOST_LEVELS)[number]): number {
  if (isAmong(OUTPOST_KINDS, kind)) return SPRITE[`outpost.${kind}.${level}`];
  return isAmong(BUILDABLE_KINDS, kind) ? SPRITE[`${kind}.${level || 1}`] : SPRITE[kind];
}

/** By kind, then by level. */
export const STRUCTURE_SPRITES = STRUCTURE_KINDS.map((kind) =>
  OUTPOST_LEVELS.map((level) => spriteOfStructure(kind, level)),
);
