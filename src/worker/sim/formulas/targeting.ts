import { RANKS } from '../../../content/banners.ts';
import { ENEMY_SPECS } from '../../../content/enemies.ts';
import { POST, SLIME_KINDS, type TargetingRule } from '../../../content/slimes.ts';
import { distanceTo } from '../maths/geometry.ts';
import { createFound, touching } from '../state/grid.ts';
import { rowOf } from '../state/table.ts';
import type { World } from '../state/world.ts';
import { figuresOf } from './circumstances.ts';
import { isOpened } from './ground.ts';
import { isInRanks } from './lobs.ts';
import { isTurn } from './time.ts';

const found = createFound();
const viewpoint = { x: 0, y: 0 };
const RETARGET_TICKS = 12;

export const canBeTargeted = ({ enemies }: World, enemy: number): boolean =>
  enemies.hidden[enemy] === 0 && enemies.hp[enemy] > 0;

/** Of the first `count` in `found`, the enemy that `rule` prefers when seen from `viewpoint`, or -1. */
function bestFound(world: World, rule: TargetingRule, count: number): number {
  const { enemies, field } = world;
  const x = rule === 'house' ? field.house.x : viewpoint.x;
  const y = rule === 'house' ? field.house.y : viewpoint.y;
  let best = -1;
  let bestAppeal = Number.NEGATIVE_INFINITY;
  for (let at = count - 1; at >= 0; at--) {
    const enemy = found[at];
    if (!canBeTargeted(world, enemy)) continue;
    let appeal = -distanceTo(enemies, enemy, x, y);
    if (rule === 'strongest') appeal += enemies.maxHp[enemy] * 1000;
    else if (rule === 'support' && ENEMY_SPECS[enemies.kind[enemy]].support) appeal += 1000;
    if (appeal > bestAppeal) {
      best = enemy;
      bestAppeal = appeal;
    }
  }
  return best;
}

/** The row of the enemy within `reach` of (x, y) that `rule` prefers, or -1. */
export function bestEnemy(world: World, rule: TargetingRule, x: number, y: number, reach: number): number {
  viewpoint.x = x;
  viewpoint.y = y;
  return bestFound(world, rule, touching(world.enemyGrid, x, y, reach, found));
}

/** A squad is too wide for all of it to see a boss come, so word is passed back. */
function bossInReach(world: World, id: number, x: number, y: number, reach: number): number {
  const boss = rowOf(world.enemies, id);
  return boss >= 0 && world.enemies.met[boss] === 1 && distanceTo(world.enemies, boss, x, y) <= reach ? boss : -1;
}

/** The row of the enemy that this slime should fight now, or -1. */
export function chooseTarget(world: World, row: number): number {
  const { slimes, enemies, run } = world;
  const postX = slimes.postX[row];
  const postY = slimes.postY[row];
  let enemy = rowOf(enemies, run.mark);
  if (enemy < 0 || distanceTo(enemies, enemy, postX, postY) > POST.markReach) {
    enemy = rowOf(enemies, slimes.target[row]);
    const lostIt = slimes.target[row] !== 0 && (enemy < 0 || !canBeTargeted(world, enemy));
    if (lostIt || isTurn(world, row, RETARGET_TICKS)) {
      const rule = world.profile.targeting[SLIME_KINDS[slimes.kind[row]]];
      const reach = Math.max(isInRanks(world, row) ? RANKS.reach : POST.reach, figuresOf(world, row).range);
      viewpoint.x = slimes.x[row];
      viewpoint.y = slimes.y[row];
      enemy = bestFound(world, rule, touching(world.enemyGrid, postX, postY, reach, found));
    }
  }
  if (enemy < 0 && run.boss && isOpened(world)) {
    enemy = bossInReach(world, run.boss.id, postX, postY, isInRanks(world, row) ? RANKS.bossReach : POST.markReach);
  }
  slimes.target[row] = enemy < 0 ? 0 : enemies.id[enemy];
  return enemy;
}
