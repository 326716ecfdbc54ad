import { lengthOf } from '../../../content/geometry.ts';
import { SHOT } from '../../../content/slimes.ts';
import { TICKS_PER_SECOND, ticks } from '../../../content/time.ts';
import { ZONE } from '../../../content/zones.ts';
import { distanceTo, place, quantise } from '../maths/geometry.ts';
import { addRow } from '../state/table.ts';
import type { World } from '../state/world.ts';

export const SHOT_STEP = SHOT.speed / TICKS_PER_SECOND;
export function aimShot({ shots }: World, row: number, x: number, y: number, step: number): void {
  const dx = x - shots.x[row];
  const dy = y - shots.y[row];
  const distance = lengthOf(dx, dy);
  shots.stepX[row] = distance === 0 ? 0 : quantise((dx / distance) * step);
  shots.stepY[row] = distance === 0 ? -step : quantise((dy / distance) * step);
}

export function launch(
  world: World,
  kind: number,
  x: number,
  y: number,
  toX: number,
  toY: number,
  step: number,
  damage: number,
): number {
  const { shots } = world;
  const row = addRow(shots);
  if (row < 0) return row;
  shots.kind[row] = kind;
  shots.damage[row] = damage;
  shots.lifeTicks[row] = ticks(SHOT.lifeSeconds);
  place(shots, row, x, y);
  aimShot(world, row, toX, toY, step);
  return row;
}

/** Fires at where the enemy will be when the shot gets there. Gives the shot's row, or -1. */
export function shootAt(
  world: World,
  kind: number,
  x: number,
  y: number,
  enemy: number,
  damage: number,
  pierce: number,
): number {
  const { enemies, shots } = world;
  const flightTicks = distanceTo(enemies, enemy, x, y) / SHOT_STEP;
  const toX = enemies.x[enemy] + enemies.stepX[enemy] * flightTicks;
  const toY = enemies.y[enemy] + enemies.stepY[enemy] * flightTicks;
  const row = launch(world, kind, x, y, toX, toY, SHOT_STEP, damage);
  if (row < 0) return row;
  shots.target[row] = enemies.id[enemy];
  shots.pierce[row] = pierce;
  return row;
}

/** Gives a shot the genome of the slime that fired it, and the height of its ground. */
export function signShot({ shots, slimes }: World, shot: number, slime: number): void {
  if (shot < 0) return;
  shots.breed[shot] = slimes.breed[slime];
  shots.high[shot] = Number(slimes.zone[slime] === ZONE.knoll || slimes.zone[slime] === ZONE.cliff);
}
