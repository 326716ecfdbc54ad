import { ENEMY_SPECS } from '../../../content/enemies.ts';
import type { EnemySpec } from '../../../content/enemy-spec.ts';
import { SLIME_SPECS } from '../../../content/slimes.ts';
import type { World } from '../state/world.ts';

export const slimeRadius = (world: World, row: number): number =>
  SLIME_SPECS[world.slimes.kind[row]].radius * world.bodyScale;

const keepsSize = ({ boss, decoy }: EnemySpec): boolean => boss === true || decoy === true;

/** Bosses, and the decoys that pass for them, do not shrink with the crowd. */
const enemyScale = (world: World, row: number): number =>
  world.enemies.size[row] * (keepsSize(ENEMY_SPECS[world.enemies.kind[row]]) ? 1 : world.bodyScale);

export const enemyRadius = (world: World, row: number): number =>
  ENEMY_SPECS[world.enemies.kind[row]].radius * enemyScale(world, row);
