import { BROOD_SAC, ENEMY } from '../../../content/enemies.ts';
import { ticks } from '../../../content/time.ts';
import { CUE } from '../../../protocol/events.ts';
import { cueAt } from '../cues.ts';
import type { World } from '../state/world.ts';
import { march } from './march.ts';
import { rescale, spawnEnemy } from './spawn.ts';

const HATCHLING_SIZE = 0.75;

export function hatchSpider(world: World, x: number, y: number, lane: number): void {
  rescale(world, spawnEnemy(world, ENEMY.spider, x, y, lane), BROOD_SAC.spiderHealth, HATCHLING_SIZE);
}

export function actBroodSac(world: World, row: number): void {
  const { enemies } = world;
  march(world, row);
  if (enemies.specialTicks[row] === 1) {
    hatchSpider(world, enemies.x[row], enemies.y[row] + 14, enemies.lane[row]);
    cueAt(world, CUE.enemyAttacks, enemies, row);
  }
  if (enemies.specialTicks[row] <= 1) enemies.specialTicks[row] = ticks(BROOD_SAC.seconds) + 1;
}
