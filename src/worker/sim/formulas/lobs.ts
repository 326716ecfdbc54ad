import { RANKS } from '../../../content/banners.ts';
import { isBoss } from '../../../content/enemies.ts';
import { isPenOnly, SLIME_SPECS } from '../../../content/slimes.ts';
import { distanceTo } from '../maths/geometry.ts';
import { createFound, touching } from '../state/grid.ts';
import type { World } from '../state/world.ts';
import { figuresOf } from './circumstances.ts';

const found = createFound();

/** Whether its place is in a squad that has taken up ground round a banner. */
export const isInRanks = ({ slimes, field }: World, row: number): boolean =>
  !field.muster && slimes.posted[row] === 0 && !isPenOnly(slimes.kind[row]);

/** A shooter in the ranks can hit what it could hit from a comrade's place, and a boss that any of them has met. */
export function canLob(world: World, row: number, enemy: number): boolean {
  const { slimes, enemies, slimeGrid, enemyGrid } = world;
  if (!isInRanks(world, row) || SLIME_SPECS[slimes.kind[row]].melee) return false;
  if (distanceTo(enemies, enemy, slimes.x[row], slimes.y[row]) > RANKS.bossReach) return false;
  if (isBoss(enemies.kind[enemy]) && enemies.met[enemy] === 1) return true;
  const reach = figuresOf(world, row).range + enemyGrid.radius[enemy] - slimeGrid.radius[row];
  return touching(slimeGrid, enemies.x[enemy], enemies.y[enemy], reach, found) > 0;
}
