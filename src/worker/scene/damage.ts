import { isBoss } from '../../content/enemies.ts';
import { enemyRadius } from '../sim/formulas/sizes.ts';
import type { World } from '../sim/state/world.ts';
import { begin, isReady, type Pool, recentNear } from './effects/pool.ts';
import { between, noise } from './kit/curves.ts';
import type { Memory } from './picture/memory.ts';

/** One enemy shows a number at most this often; what it takes in between is added to the next. */
const NUMBER_GAP_TICKS = 13;
const BOSS_NUMBER_GAP_TICKS = 9;
/** Something struck without pause would otherwise be white all the time. */
const FLASH_GAP_TICKS = 18;
const BOSS_FLASH_GAP_TICKS = 30;
const NUMBER_WIDTH = 34;
const STAR_SPACING = 24;

const FIGURES = ['damageFigure', 'woundFigure', 'mendFigure', 'tokenBounty', 'essenceBounty'] as const;

/** Figures keep clear of one another, but a critical hit's gives way only to its own kind. */
function isCrowded({ pools }: Memory, pool: Pool, tick: number, x: number, y: number): boolean {
  if (recentNear(pools.critFigure, tick - 24, x, y, NUMBER_WIDTH * 1.4)) return true;
  if (pool !== pools.critFigure)
    for (const name of FIGURES) if (recentNear(pools[name], tick - 18, x, y, NUMBER_WIDTH)) return true;
  return false;
}

/** Stars land on the near side of a body, clear of its face, and never in a heap. */
function showStar({ pools }: Memory, tick: number, x: number, y: number, radius: number, shotKind: number): void {
  if (!isReady(pools.hit, tick)) return;
  const across = noise(tick + x) * 2 - 1;
  const atX = x + across * radius;
  const atY = y - radius * (0.1 + 0.5 * across * across);
  const star = recentNear(pools.hit, tick - 7, atX, atY, STAR_SPACING) ? null : begin(pools.hit, tick, atX, atY);
  if (star) star.detail = shotKind;
}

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
  if (!isReady(pool, tick)) return false;
  const first = noise(tick + x) < 0.5 ? -1 : 1;
  const atY = y - radius * between(0.9, 1.6, noise(tick - x));
  for (let turn = 0; turn < 2; turn++) {
    const side = turn === 0 ? first : -first;
    const atX = x + side * (radius + 10);
    if (isCrowded(memory, pool, tick, atX, atY)) continue;
    const figure = begin(pool, tick, atX, atY, value);
    if (figure) figure.toX += side * 10;
    return figure !== null;
  }
  return false;
}

/** A killing blow's target is already gone. */
const radiusOf = (world: World, row: number): number => (row >= 0 ? enemyRadius(world, row) : 12);

/** Shows a number that stands for all that an enemy has taken since its last one. `row` is -1 if it is gone. */
export function showDamage(world: World, memory: Memory, cue: number, row: number, critical: boolean): void {
  const { tick, cues } = world;
  const { enemies: traces, pools } = memory;
  const x = cues.x[cue];
  const y = cues.y[cue];
  const alive = row >= 0;
  const boss = alive && isBoss(world.enemies.kind[row]);
  const radius = radiusOf(world, row);
  const total = cues.value[cue] + (alive ? traces.unshownDamage[row] : 0);
  const due = !alive || tick - traces.numberTick[row] >= (boss ? BOSS_NUMBER_GAP_TICKS : NUMBER_GAP_TICKS);
  const shown =
    (critical && figureBeside(memory, pools.critFigure, tick, x, y, radius + 10, total)) ||
    (due && figureBeside(memory, pools.damageFigure, tick, x, y, radius, total));
  if (!alive) return;
  traces.unshownDamage[row] = shown ? 0 : total;
  if (shown) traces.numberTick[row] = tick;
}

/** Shows a hit on an enemy: a flash, a star and a number. */
export function showHit(world: World, memory: Memory, cue: number, row: number, critical: boolean): void {
  const { tick, cues, enemies } = world;
  const { hitTick } = memory.enemies;
  showStar(memory, tick, cues.x[cue], cues.y[cue], radiusOf(world, row), cues.detail[cue]);
  if (row >= 0 && tick - hitTick[row] >= (isBoss(enemies.kind[row]) ? BOSS_FLASH_GAP_TICKS : FLASH_GAP_TICKS))
    hitTick[row] = tick;
  showDamage(world, memory, cue, row, critical);
}
