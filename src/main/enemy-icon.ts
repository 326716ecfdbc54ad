import type { EnemyKind } from '../content/enemies.ts';
import type { IconName } from '../content/icons.ts';

/** A decoy wears its King's face. */
export const enemyIcon = (kind: EnemyKind): IconName => `enemy-${kind === 'decoy' ? 'shadowKing' : kind}`;
