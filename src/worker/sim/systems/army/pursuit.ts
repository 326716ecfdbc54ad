import { MARCH, RANKS } from '../../../../content/banners.ts';
import { ENEMY_SPECS } from '../../../../content/enemies.ts';
import { lengthOf } from '../../../../content/geometry.ts';
import type { Muster } from '../../../../content/maps/spec.ts';
import { POST, SLIME_SPECS } from '../../../../content/slimes.ts';
import { walkToPost } from '../../effects/walk.ts';
import { figuresOf } from '../../formulas/circumstances.ts';
import { aheadOf, isOnCliff, isOpened } from '../../formulas/ground.ts';
import { canLob, isInRanks } from '../../formulas/lobs.ts';
import { strideOf } from '../../formulas/pace.ts';
import { distanceTo, stepToward } from '../../maths/geometry.ts';
import type { World } from '../../state/world.ts';

const LINE_SLACK = 15;
const UNLEASHED = Number.POSITIVE_INFINITY;

/** The formation lets the enemy come to it, in the open. */
function holdLine(world: World, muster: Muster, row: number, enemy: number, inRange: boolean): void {
  const { slimes, enemies } = world;
  const { house } = world.field;
  const line = Math.max(muster.line, aheadOf(house, muster, slimes.postX[row], slimes.postY[row]));
  // One that the crowd has pushed over the line gives ground, which keeps the rest from piling in after it.
  const pushed = aheadOf(house, muster, slimes.x[row], slimes.y[row]) > line + LINE_SLACK;
  if (inRange && !pushed) return;
  const x = pushed ? slimes.x[row] : enemies.x[enemy];
  const y = pushed ? slimes.y[row] : enemies.y[enemy];
  const over = Math.max(0, aheadOf(house, muster, x, y) - line);
  stepToward(slimes, row, x - muster.facing.x * over, y - muster.facing.y * over, strideOf(world, row));
}

/** Goes towards an enemy, but no farther than `leash` from its post. */
function stepOut(world: World, row: number, enemy: number, leash: number): void {
  const { slimes, enemies } = world;
  const dx = enemies.x[enemy] - slimes.postX[row];
  const dy = enemies.y[enemy] - slimes.postY[row];
  const share = Math.min(1, leash / lengthOf(dx, dy));
  stepToward(slimes, row, slimes.postX[row] + dx * share, slimes.postY[row] + dy * share, strideOf(world, row));
}

/** How far a slime of the ranks may go from its post after an enemy that is `gap` from there. At 0 it waits. */
function leashOf(world: World, row: number, enemy: number, gap: number): number {
  const { slimes, enemies, run } = world;
  const { melee, blocks } = SLIME_SPECS[slimes.kind[row]];
  const { boss, support } = ENEMY_SPECS[enemies.kind[enemy]];
  const marked = enemies.id[enemy] === run.mark;
  if (melee && (marked || boss)) return UNLEASHED;
  if (marked && !boss) return UNLEASHED;
  if (gap > POST.reach) return 0;
  // One that has halted would never come.
  const halted = enemies.stepX[enemy] === 0 && enemies.stepY[enemy] === 0;
  if (support && (melee || halted)) return UNLEASHED;
  if (melee || (blocks && halted && !boss)) return MARCH.leash;
  return blocks && gap <= figuresOf(world, row).range + RANKS.step ? RANKS.step : 0;
}

/** A squad keeps its shape: whoever can fight from its place goes back to it. */
function holdRank(world: World, row: number, enemy: number, inRange: boolean): void {
  const { slimes, enemies } = world;
  const gap = distanceTo(enemies, enemy, slimes.postX[row], slimes.postY[row]) - world.enemyGrid.radius[enemy];
  const isOut = distanceTo(slimes, row, slimes.postX[row], slimes.postY[row]) > 1;
  const leash = gap <= figuresOf(world, row).range ? 0 : leashOf(world, row, enemy, gap);
  if (leash > 0 && inRange) return;
  if (leash > 0 && !canLob(world, row, enemy)) stepOut(world, row, enemy, leash);
  else if (isOut) walkToPost(world, row, strideOf(world, row) * RANKS.pace);
}

/** Nobody that is posted on a cliff steps off it, and one that has been jostled off climbs back. */
function keepHigh(world: World, row: number, enemy: number, inRange: boolean): void {
  const { slimes, enemies } = world;
  const share = 8 / distanceTo(slimes, row, enemies.x[enemy], enemies.y[enemy]);
  const x = slimes.x[row] + (enemies.x[enemy] - slimes.x[row]) * share;
  const y = slimes.y[row] + (enemies.y[enemy] - slimes.y[row]) * share;
  const banner = isInRanks(world, row) ? world.run.banners[slimes.banner[row]] : null;
  // The wing of a squad that fights below has no call to go to the edge.
  const stays = banner !== null && !isOnCliff(world, banner.x, banner.y);
  if (stays || !isOnCliff(world, slimes.x[row], slimes.y[row]))
    walkToPost(world, row, strideOf(world, row) * MARCH.pace);
  else if (inRange || !isOnCliff(world, x, y)) return;
  else if (!canLob(world, row, enemy)) stepOut(world, row, enemy, MARCH.leash);
}

/** Moves a slime as its fight asks. The first formation breaks only for an enemy that is marked, or that would never come. */
export function pursue(world: World, row: number, enemy: number, inRange: boolean): void {
  const { slimes, enemies, run, field } = world;
  const sallies =
    slimes.posted[row] === 1 || enemies.id[enemy] === run.mark || ENEMY_SPECS[enemies.kind[enemy]].support;
  if (isOpened(world) && isOnCliff(world, slimes.postX[row], slimes.postY[row])) keepHigh(world, row, enemy, inRange);
  else if (isInRanks(world, row)) holdRank(world, row, enemy, inRange);
  else if (field.muster && !sallies) holdLine(world, field.muster, row, enemy, inRange);
  else if (!inRange) stepToward(slimes, row, enemies.x[enemy], enemies.y[enemy], strideOf(world, row));
}
