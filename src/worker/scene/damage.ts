import { isBoss } from '../../content/enemies.ts';
import { enemyRadius } from '../sim/sizes.ts';
import type { World } from '../sim/state/world.ts';
import { begin, type Pool, recentNear } from './effects/pool.ts';
import type { Memory } from './memory.ts';
import { between, noise } from './picture.ts';

/** One enemy shows a number at most this often; what it takes in between is added to the next. */
const NUMBER_GAP_TICKS = 13;
const BOSS_NUMBER_GAP_TICKS = 9;
/** Something struck without pause would otherwise be white all the time. */
const FLASH_GAP_TICKS = 12;
const BOSS_FLASH_GAP_TICKS = 30;
const NUMBER_WIDTH = 30;

/** Floats a figure beside something `radius` wide, on whichever side is clear of other figures. */
export function figureBeside(
  memory: Memory,
  pool: Pool,
  tick: number,
  x: number,
  y: number,
  radius: number,
  value: number,
): boolean {
  const { damageFigure, critFigure } = memory.pools;
  const first = noise(tick + x) < 0.5 ? -1 : 1;
  const atY = y - radius * between(0.9, 1.6, noise(tick - x));
  for (let turn = 0; turn < 2; turn++) {
    const side = turn === 0 ? first : -first;
    const atX = x + side * (radius + 10);
    if (recentNear(critFigure, tick - 20, atX, atY, NUMBER_WIDTH * 1.4)) continue;
    if (pool !== critFigure && recentNear(damageFigure, tick - 14, atX, atY, NUMBER_WIDTH)) continue;
    const figure = begin(pool, tick, atX, atY, value);
    if (figure) figure.toX += side * 10;
    return figure !== null;
  }
  return false;
}

const isReady = (pool: Pool, tick: number) => tick >= Math.floor(pool.readyTick);

/** Shows a hit on an enemy: a flash, a star, and a number that stands for every hit since its last one. */
export function showHit(world: World, memory: Memory, cue: number, row: number, critical: boolean): void {
  const { tick, cues } = world;
  const { enemies: traces, pools } = memory;
  const x = cues.x[cue];
  const y = cues.y[cue];
  const damage = cues.value[cue];
  // A killing blow's target is already gone.
  const alive = row >= 0;
  const boss = alive && isBoss(world.enemies.kind[row]);
  const radius = alive ? enemyRadius(world, row) : 12;

  const star = begin(
    pools.hit,
    tick,
    x + (noise(tick + cue) - 0.5) * radius * 1.6,
    y - radius * between(0.3, 1.1, noise(tick - cue)),
  );
  if (star) star.detail = cues.detail[cue];
  if (alive && tick - traces.hitTick[row] >= (boss ? BOSS_FLASH_GAP_TICKS : FLASH_GAP_TICKS))
    traces.hitTick[row] = tick;
  if (
    critical &&
    isReady(pools.critFigure, tick) &&
    figureBeside(memory, pools.critFigure, tick, x, y, radius + 10, damage)
  )
    return;

  const total = alive ? traces.unshownDamage[row] + damage : damage;
  const due = !alive || tick - traces.numberTick[row] >= (boss ? BOSS_NUMBER_GAP_TICKS : NUMBER_GAP_TICKS);
  const shown =
    due && isReady(pools.damageFigure, tick) && figureBeside(memory, pools.damageFigure, tick, x, y, radius, total);
  if (!alive) return;
  traces.unshownDamage[row] = shown ? 0 : total;
  if (shown) traces.numberTick[row] = tick;
}
