import { BOSS_RULES } from '../../../content/bosses.ts';
import { isBoss } from '../../../content/enemies.ts';
import { NUMBING } from '../../../content/slimes.ts';
import { ticks } from '../../../content/time.ts';
import { CUE } from '../../../protocol/events.ts';
import { isUnderground } from '../formulas/traits.ts';
import { isRelentless } from '../formulas/weather.ts';
import { quantise } from '../maths/geometry.ts';
import { SHOT_KIND, STANCE } from '../state/bodies.ts';
import { createFound, touching } from '../state/grid.ts';
import type { World } from '../state/world.ts';
import { cue, cueAt } from './events.ts';
import { strikeWard } from './wards.ts';

const found = createFound();

/** Plain damage from `source`, one of `SHOT_KINDS`. The enemy dies, if it must, when `reapEnemies` runs. */
export function hurtEnemy(world: World, row: number, damage: number, source: number, cueKind = CUE.enemyHit): void {
  const { enemies, run } = world;
  if (enemies.hp[row] <= 0 || enemies.stance[row] === STANCE.entering || isUnderground(world, row)) return;
  const exposed = enemies.exposedTicks[row] > 0 ? damage * (1 + enemies.exposure[row]) : damage;
  const aimed = run.mark === enemies.id[row] ? exposed * (1 + world.stats.markExposure) : exposed;
  const dealt = run.boss?.id === enemies.id[row] ? strikeWard(world, row, run.boss, aimed) : aimed;
  cue(world, cueKind, enemies.x[row], enemies.y[row], enemies.id[row], source, dealt);
  run.damageDealt[source] += Math.min(dealt, enemies.hp[row]);
  if (run.boss?.id === enemies.id[row] && run.boss.shieldHp > 0) {
    run.boss.shieldHp = Math.max(0, run.boss.shieldHp - dealt);
    if (run.boss.shieldHp === 0) cueAt(world, CUE.shieldBreaks, enemies, row);
    return;
  }
  enemies.hp[row] -= dealt;
  enemies.lastBlow[row] = source;
}

const controlTicks = ({ enemies }: World, row: number, seconds: number): number =>
  ticks(isBoss(enemies.kind[row]) ? seconds * BOSS_RULES.controlShare : seconds);

export function freezeEnemy(world: World, row: number, seconds: number): void {
  const { enemies } = world;
  if (isRelentless(world)) return;
  if (enemies.frozenTicks[row] === 0) cueAt(world, CUE.enemyFrozen, enemies, row);
  enemies.frozenTicks[row] = Math.max(enemies.frozenTicks[row], controlTicks(world, row, seconds));
}

export function stunEnemy(world: World, row: number, seconds: number): void {
  if (isRelentless(world)) return;
  world.enemies.stunTicks[row] = Math.max(world.enemies.stunTicks[row], controlTicks(world, row, seconds));
}

/** Makes it take `share` more damage. Exposures do not stack: the stronger one holds. */
export function exposeEnemy({ enemies }: World, row: number, share: number, forTicks: number): void {
  // Rounded as the column is, or an exposure could count as stronger than itself, and not be renewed.
  if (share === 0 || (enemies.exposedTicks[row] > 0 && enemies.exposure[row] > Math.fround(share))) return;
  enemies.exposure[row] = share;
  enemies.exposedTicks[row] = forTicks;
}

const PUSH_TICKS = 10;

export function pushEnemy(world: World, row: number, dx: number, dy: number): void {
  const { enemies } = world;
  if (isRelentless(world)) return;
  enemies.pushX[row] = quantise(dx / PUSH_TICKS);
  enemies.pushY[row] = quantise(dy / PUSH_TICKS);
  enemies.pushTicks[row] = PUSH_TICKS;
}

/** Hurts every enemy that touches the circle, but for the row `spared`. */
export function burst(world: World, x: number, y: number, radius: number, damage: number, spared = -1): void {
  cue(world, CUE.burst, x, y, 0, 0, radius);
  for (let at = touching(world.enemyGrid, x, y, radius, found) - 1; at >= 0; at--) {
    if (found[at] !== spared) hurtEnemy(world, found[at], damage, SHOT_KIND.effect);
  }
}

/** Says whether an ordinary hit may hold the enemy up for so long, and counts it if so. A boss never grows numb. */
export function canHoldUp({ enemies }: World, row: number, seconds: number): boolean {
  if (isBoss(enemies.kind[row])) return true;
  if (enemies.heldTicks[row] >= ticks(NUMBING.seconds)) return false;
  enemies.heldTicks[row] += ticks(seconds);
  return true;
}
