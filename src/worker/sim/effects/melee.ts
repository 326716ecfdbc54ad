import { ENEMY_SPECS, MELEE } from '../../../content/enemies.ts';
import { SLIME_SPECS } from '../../../content/slimes.ts';
import { ticks } from '../../../content/time.ts';
import { CUE } from '../../../protocol/events.ts';
import { isOutOfReach } from '../formulas/army.ts';
import { figuresOf } from '../formulas/circumstances.ts';
import { specOf } from '../formulas/structures.ts';
import { isTurn } from '../formulas/time.ts';
import { isAloft } from '../formulas/traits.ts';
import { distanceTo, stepToward } from '../maths/geometry.ts';
import { isClear } from '../maths/routes.ts';
import { createFound, touching } from '../state/grid.ts';
import { rowOf } from '../state/table.ts';
import type { World } from '../state/world.ts';
import { cueToward } from './events.ts';
import { march, solidNear, strideOf } from './march.ts';
import { damageStructure, structureHp } from './structures.ts';
import { strikeSlime } from './wounds.ts';

const found = createFound();
/** A blow that is meant for a structure counts this many times. */
const SMASH = 4;
export const LOOK_TICKS = 8;

/** How an enemy scores its prey: so much for each kind of slime, less so much for each HP left and each unit away. */
export interface Appetite {
  forKind: readonly number[];
  perHp: number;
  perUnit: number;
}
export const nearest: Appetite = { forKind: SLIME_SPECS.map(() => 0), perHp: 0, perUnit: 1 };

/** The id of the best prey within `reach` of the enemy's edge, or 0. */
export function findPrey(world: World, row: number, reach: number, appetite: Appetite): number {
  const { enemies, slimes } = world;
  const x = enemies.x[row];
  const y = enemies.y[row];
  const flies = isAloft(world, row);
  let best = 0;
  let bestScore = Number.NEGATIVE_INFINITY;
  const radius = reach + world.enemyGrid.radius[row] - world.slimeGrid.maxRadius * 2;
  for (let at = touching(world.slimeGrid, x, y, radius, found) - 1; at >= 0; at--) {
    const slime = found[at];
    if (isOutOfReach(world, slime)) continue;
    const kind = slimes.kind[slime];
    const hp = slimes.health[slime] * figuresOf(world, slime).hp;
    const score = appetite.forKind[kind] - hp * appetite.perHp - distanceTo(slimes, slime, x, y) * appetite.perUnit;
    if (score > bestScore && (flies || isClear(world.routes, x, y, slimes.x[slime], slimes.y[slime]))) {
      best = slimes.id[slime];
      bestScore = score;
    }
  }
  return best;
}

/** Now and then looks for a slime to turn on, unless in a stampede. One that smashes things goes for those first. */
export function lookAround(world: World, row: number, reach = MELEE.noticeRadius, appetite = nearest): void {
  if (!isTurn(world, row, LOOK_TICKS)) return;
  const { enemies, structures } = world;
  const { smashes, boss } = ENEMY_SPECS[enemies.kind[row]];
  const solid = smashes || boss ? solidNear(world, row, world.enemyGrid.radius[row] + MELEE.reach) : -1;
  if (solid >= 0) enemies.target[row] = structures.id[solid];
  else enemies.target[row] = world.stats.stampede > 0 ? 0 : findPrey(world, row, reach, appetite);
}

/** Walks to its target, or down its lane if it has none. Says whether it is close enough to strike. */
export function closeIn(world: World, row: number, slack = 0): boolean {
  const { enemies, slimes, structures } = world;
  const slime = rowOf(slimes, enemies.target[row]);
  const victim = slime >= 0 ? slime : rowOf(structures, enemies.target[row]);
  if (victim < 0) {
    march(world, row);
    return false;
  }
  const x = slime >= 0 ? slimes.x[victim] : structures.x[victim];
  const y = slime >= 0 ? slimes.y[victim] : structures.y[victim];
  const bulk = slime >= 0 ? 0 : specOf(world, victim).radius;
  if (distanceTo(enemies, row, x, y) <= world.enemyGrid.radius[row] + MELEE.reach + slack + bulk) return true;
  stepToward(enemies, row, x, y, strideOf(world, row));
  return false;
}

/** Strikes its target. Gives the row of a slime that was hurt, or -1. */
export function strike(world: World, row: number, damage = world.enemies.damage[row], seconds = MELEE.seconds): number {
  const { enemies, slimes, structures } = world;
  const slime = rowOf(slimes, enemies.target[row]);
  const table = slime >= 0 ? slimes : structures;
  const victim = rowOf(table, enemies.target[row]);
  if (victim < 0) return -1;
  enemies.attackTicks[row] = ticks(seconds);
  cueToward(world, CUE.enemyAttacks, enemies, row, table.x[victim], table.y[victim]);
  if (slime >= 0) return strikeSlime(world, slime, damage, row) ? slime : -1;
  damageStructure(world, victim, (damage * SMASH) / structureHp(world, victim));
  return -1;
}

/** The plain way to be an enemy: walk to the house, and bite whatever is in the way. */
export function brawl(world: World, row: number): void {
  lookAround(world, row);
  if (closeIn(world, row) && world.enemies.attackTicks[row] === 0) strike(world, row);
}
