import { ENEMY_SPECS } from '../../../content/enemies.ts';
import { HOUSE } from '../../../content/field.ts';
import { POST, SLIME_KINDS, type TargetingRule } from '../../../content/slimes.ts';
import { ZONE_STATS } from '../bonuses.ts';
import { distanceTo } from '../geometry.ts';
import { createFound, touching } from '../grid.ts';
import { rowOf } from '../state/table.ts';
import type { World } from '../state/world.ts';
import { isTurn } from '../timers.ts';

const found = createFound();
const RETARGET_TICKS = 12;

export const rangeOf = ({ slimes, figures }: World, row: number): number =>
  figures[slimes.kind[row]].range * ZONE_STATS[slimes.zone[row]].range;

export const canBeTargeted = ({ enemies }: World, enemy: number): boolean =>
  enemies.hidden[enemy] === 0 && enemies.hp[enemy] > 0;

function appeal(world: World, rule: TargetingRule, enemy: number, x: number, y: number): number {
  const { enemies, run } = world;
  if (rule === 'house') return -distanceTo(enemies, enemy, HOUSE.x * run.fieldScale, HOUSE.y * run.fieldScale);
  const nearness = -distanceTo(enemies, enemy, x, y);
  if (rule === 'strongest') return enemies.maxHp[enemy] * 1000 + nearness;
  return rule === 'support' && ENEMY_SPECS[enemies.kind[enemy]].support ? 1000 + nearness : nearness;
}

/** The row of the enemy within `reach` of (x, y) that `rule` prefers when seen from (fromX, fromY), or -1. */
export function bestEnemy(
  world: World,
  rule: TargetingRule,
  x: number,
  y: number,
  reach: number,
  fromX = x,
  fromY = y,
): number {
  let best = -1;
  let bestAppeal = Number.NEGATIVE_INFINITY;
  for (let at = touching(world.enemyGrid, x, y, reach, found) - 1; at >= 0; at--) {
    const enemy = found[at];
    if (!canBeTargeted(world, enemy)) continue;
    const value = appeal(world, rule, enemy, fromX, fromY);
    if (value > bestAppeal) {
      best = enemy;
      bestAppeal = value;
    }
  }
  return best;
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
      const reach = Math.max(POST.reach, rangeOf(world, row));
      enemy = bestEnemy(world, rule, postX, postY, reach, slimes.x[row], slimes.y[row]);
    }
  }
  slimes.target[row] = enemy < 0 ? 0 : enemies.id[enemy];
  return enemy;
}
