import { BOSS_RULES } from '../../../content/bosses.ts';
import { type BossKind, ENEMY_KINDS } from '../../../content/enemies.ts';
import type { World } from '../state/world.ts';

export const bossKindOf = ({ enemies }: World, row: number): BossKind => ENEMY_KINDS[enemies.kind[row]] as BossKind;

export const isEnraged = ({ enemies }: World, row: number): boolean =>
  enemies.hp[row] < enemies.maxHp[row] * BOSS_RULES.rageBelow;
