import { RANKS } from '../../../content/banners.ts';
import { ENEMY_SPECS } from '../../../content/enemies.ts';
import { POST, SLIME_KINDS, SLIME_SPECS, type TargetingRule } from '../../../content/slimes.ts';
import { HIDDEN } from '../../../content/traits.ts';
import { distanceTo } from '../maths/geometry.ts';
import { createFound, touching } from '../state/grid.ts';
import { rowOf } from '../state/table.ts';
import type { World } from '../state/world.ts';
import { figuresOf } from './circumstances.ts';
import { isOpened } from './ground.ts';
import { isInRanks } from './lobs.ts';
import { isTurn } from './time.ts';
import { isUnderground } from './traits.ts';

const found = createFound();
const viewpoint = { x: 0, y: 0, dives: false };
/** How much farther a melee slime goes for armour or a healer. */
const DIVE = 60;
const RETARGET_TICKS = 12;

/** By something at (x, y). */
export function canBeTargeted(world: World, enemy: number, x: number, y: number): boolean {
  const { enemies } = world;
  if (enemies.hp[enemy] <= 0 || isUnderground(world, enemy)) return false;
  return (
    enemies.hidden[enemy] === 0 || distanceTo(enemies, enemy, x, y) <= HIDDEN.seenWithin + world.enemyGrid.radius[enemy]
  );
}

/** Of the first `count` in `found`, the enemy that `rule` prefers when seen from `viewpoint`, or -1. */
function bestFound(world: World, rule: TargetingRule, count: number): number {
  const { enemies, field } = world;
  const x = rule === 'house' ? field.house.x : viewpoint.x;
  const y = rule === 'house' ? field.house.y : viewpoint.y;
  let best = -1;
  let bestAppeal = Number.NEGATIVE_INFINITY;
  for (let at = count - 1; at >= 0; at--) {
    const enemy = found[at];
    if (!canBeTargeted(world, enemy, viewpoint.x, viewpoint.y)) continue;
    let appeal = -distanceTo(enemies, enemy, x, y);
    if (rule === 'strongest') appeal += enemies.maxHp[enemy] * 1000;
    else if (rule === 'support' && ENEMY_SPECS[enemies.kind[enemy]].support) appeal += 1000;
    else if (viewpoint.dives && (enemies.armoured[enemy] > 0 || ENEMY_SPECS[enemies.kind[enemy]].support))
      appeal += DIVE;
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
  viewpoint.dives = false;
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
    const lostIt =
      slimes.target[row] !== 0 && (enemy < 0 || !canBeTargeted(world, enemy, slimes.x[row], slimes.y[row]));
    if (lostIt || isTurn(world, row, RETARGET_TICKS)) {
      const rule = world.profile.targeting[SLIME_KINDS[slimes.kind[row]]];
      const reach = Math.max(isInRanks(world, row) ? RANKS.reach : POST.reach, figuresOf(world, row).range);
      viewpoint.x = slimes.x[row];
      viewpoint.y = slimes.y[row];
      viewpoint.dives = SLIME_SPECS[slimes.kind[row]].melee;
      enemy = bestFound(world, rule, touching(world.enemyGrid, postX, postY, reach, found));
    }
  }
  if (enemy < 0 && run.boss && isOpened(world)) {
    enemy = bossInReach(world, run.boss.id, postX, postY, isInRanks(world, row) ? RANKS.bossReach : POST.markReach);
  }
  slimes.target[row] = enemy < 0 ? 0 : enemies.id[enemy];
  return enemy;
}
