import { APPROACH } from '../../../content/banners.ts';
import { BOSS_RULES } from '../../../content/bosses.ts';
import { ENEMY, ENEMY_SPECS, isBoss, MELEE } from '../../../content/enemies.ts';
import type { Point } from '../../../content/geometry.ts';
import { cellAt, terrainAt } from '../../../content/maps/cells.ts';
import { HOUSE } from '../../../content/ranch.ts';
import { isSolid } from '../../../content/structures.ts';
import { TICKS_PER_SECOND, ticks } from '../../../content/time.ts';
import { BURROWING, SWIFT } from '../../../content/traits.ts';
import { damageFactorOf } from '../../../content/waves.ts';
import { CUE } from '../../../protocol/events.ts';
import { distanceFromMouth, isOpened } from '../formulas/ground.ts';
import { specOf } from '../formulas/structures.ts';
import { hurryOn, tempoOf } from '../formulas/tempo.ts';
import { isAloft, isUnderground } from '../formulas/traits.ts';
import { routesFrom } from '../formulas/ways.ts';
import { isRelentless } from '../formulas/weather.ts';
import { distanceTo, place, stepToward } from '../maths/geometry.ts';
import { leadsAnywhere } from '../maths/routes.ts';
import { removeRow } from '../state/table.ts';
import type { World } from '../state/world.ts';
import { chronicleRaid } from './chronicle.ts';
import { cue, cueAt, cueToward, notify } from './events.ts';
import { refresh } from './settle.ts';
import { count } from './statistics.ts';
import { damageStructure, structureHp } from './structures.ts';
import { fire } from './triggers.ts';
import { walk } from './walk.ts';

const SLOWED = 0.5;
const LEAST_BITE = 5;
/** As far from a solid's edge as its cells can hold a walker. */
const GNAWING_REACH = 16;
const PORTAL_RADIUS = 20;

/** Snipers and healers come this far before they stop, so that a melee slime can always get at them. */
export const isOutOfTheTrees = (world: World, row: number): boolean =>
  distanceFromMouth(world, row) >= Math.max(55, world.field.keepOff - 25);

/** How far it walks in a tick. */
export function strideOf(world: World, row: number, speed = ENEMY_SPECS[world.enemies.kind[row]].speed): number {
  const { enemies, stats, field } = world;
  const wades = field.wet && !isAloft(world, row);
  const ground = wades ? (terrainAt(field.cells, enemies.x[row], enemies.y[row]).speed ?? 1) : 1;
  return (
    (speed *
      stats.enemySpeed *
      ground *
      (enemies.slowTicks[row] > 0 ? SLOWED : 1) *
      (enemies.swift[row] > 0 ? SWIFT.speedFactor : 1)) /
    TICKS_PER_SECOND
  );
}

export function setStance({ enemies }: World, row: number, stance: number, seconds: number): void {
  enemies.stance[row] = stance;
  enemies.stanceTicks[row] = ticks(seconds);
}

export function takeHeart(world: World, row: number, { x, y }: Point): void {
  const { run, enemies } = world;
  if (run.hearts > 0) {
    run.hearts--;
    run.tally.heartsLost++;
    count(world, 'heartsLost');
    chronicleRaid(world, row);
    fire(world, 'raid', x, y);
  }
  cueAt(world, CUE.enemyAttacks, enemies, row);
  cue(world, CUE.houseHit, x, y);
  loseTempo(world);
}

/** At the house a boss stays and takes a heart every two seconds; anything else but a thief takes one and is gone. */
export function raidHouse(world: World, row: number): boolean {
  const { enemies, field } = world;
  let goal: Point | null = null;
  for (let at = 0; at < field.goals.length; at++) {
    const { x, y } = field.goals[at];
    if (distanceTo(enemies, row, x, y) <= HOUSE.radius + world.enemyGrid.radius[row]) goal = field.goals[at];
  }
  if (!goal || enemies.kind[row] === ENEMY.thief) return false;
  if (!isBoss(enemies.kind[row])) {
    takeHeart(world, row, goal);
    removeRow(enemies, row);
  } else if (enemies.specialTicks[row] === 0) {
    takeHeart(world, row, goal);
    enemies.specialTicks[row] = ticks(BOSS_RULES.heartSeconds);
  }
  return true;
}

/** The row of a barrier or an obstacle whose edge is within `reach` of an enemy's middle, or -1. */
export function solidNear(world: World, row: number, reach: number): number {
  const { enemies, structures } = world;
  for (let solid = 0; solid < structures.end; solid++) {
    if (structures.id[solid] === 0 || !isSolid(specOf(world, solid))) continue;
    if (distanceTo(structures, solid, enemies.x[row], enemies.y[row]) <= reach + specOf(world, solid).radius)
      return solid;
  }
  return -1;
}

/** Even one that cannot bite gnaws its way through, so that no wall is for ever. */
function gnaw(world: World, row: number, solid: number): void {
  const { enemies, structures } = world;
  if (enemies.attackTicks[row] > 0) return;
  enemies.attackTicks[row] = ticks(MELEE.seconds);
  cueToward(world, CUE.enemyAttacks, enemies, row, structures.x[solid], structures.y[solid]);
  damageStructure(
    world,
    solid,
    Math.max(enemies.damage[row], LEAST_BITE * damageFactorOf(world.run.wave)) / structureHp(world, solid),
  );
}

function warp(world: World, row: number): void {
  const { enemies, field } = world;
  for (const { from, to } of field.portals) {
    if (distanceTo(enemies, row, from.x, from.y) > PORTAL_RADIUS) continue;
    cue(world, CUE.enemyWarps, from.x, from.y, enemies.id[row], enemies.kind[row], 0, to.x, to.y);
    place(enemies, row, to.x, to.y);
  }
}

/** Long lanes are no long wait: a column comes on briskly until it meets a slime, and under tempo at a run. */
function marchingStride(world: World, row: number): number {
  const { enemies } = world;
  if (isUnderground(world, row)) return strideOf(world, row, BURROWING.speed);
  if ((enemies.met[row] === 1 && !isRelentless(world)) || !isOpened(world)) return strideOf(world, row);
  const speed = Math.max(APPROACH.speed, ENEMY_SPECS[enemies.kind[row]].speed);
  return strideOf(world, row, speed * hurryOn(world, enemies.lane[row]));
}

/** Walks towards the house, keeping a little to one side so that a pack comes abreast. */
export function march(world: World, row: number, pace = 1, aside = (((row * 3) % 7) - 3) * 7): void {
  const { enemies, ground, routes, field } = world;
  const { boss } = ENEMY_SPECS[enemies.kind[row]];
  const flies = isAloft(world, row) || isUnderground(world, row);
  const stride = marchingStride(world, row) * pace;
  const taken = flies ? ground.walkers : routesFrom(world, enemies.x[row], enemies.y[row]);
  // One that has hatched inside a wall is not cut off: it is about to be put out of it.
  const cutOff =
    taken !== routes && !flies && routes.clearance[cellAt(field.cells, enemies.x[row], enemies.y[row])] > 0;
  const solid = !cutOff ? -1 : solidNear(world, row, GNAWING_REACH);
  if (solid >= 0) gnaw(world, row, solid);
  else if (leadsAnywhere(taken, enemies.x[row], enemies.y[row])) {
    walk(taken, enemies, row, stride, boss || world.stats.stampede > 0 ? 0 : aside);
  } else stepToward(enemies, row, field.house.x, field.house.y, stride);
  if (field.portals.length > 0) warp(world, row);
}

function loseTempo(world: World): void {
  if (tempoOf(world) === 1) return;
  world.run.tempo = false;
  refresh(world);
  notify(world, { type: 'tempoLost' });
}
