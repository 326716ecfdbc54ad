import { MARCH, RANKS } from '../../../../content/banners.ts';
import { MELEE } from '../../../../content/enemies.ts';
import { OBSTACLE_RULES } from '../../../../content/fixtures.ts';
import { CALM_SECONDS } from '../../../../content/skills.ts';
import { isPenOnly, SLIME_SPECS } from '../../../../content/slimes.ts';
import { ticks } from '../../../../content/time.ts';
import { CUE } from '../../../../protocol/events.ts';
import { cue, cueAt, cueToward } from '../../effects/events.ts';
import { hitEnemy } from '../../effects/hits.ts';
import { sendToPost } from '../../effects/roster.ts';
import { shootAt, signShot } from '../../effects/shots.ts';
import { damageStructure } from '../../effects/structures.ts';
import { fire } from '../../effects/triggers.ts';
import { walkToPost } from '../../effects/walk.ts';
import { truceHolds } from '../../formulas/challenges.ts';
import { figuresOf } from '../../formulas/circumstances.ts';
import { canLob, isInRanks } from '../../formulas/lobs.ts';
import { secondsATick, strideOf } from '../../formulas/pace.ts';
import { canBreak, plotOf } from '../../formulas/structures.ts';
import { bestEnemy, chooseTarget } from '../../formulas/targeting.ts';
import { isTurn } from '../../formulas/time.ts';
import { distanceTo, place, stepToward } from '../../maths/geometry.ts';
import { rowOf } from '../../state/table.ts';
import type { World } from '../../state/world.ts';
import { dash } from '../abilities/charge.ts';
import { soothe } from '../strains/honey.ts';
import { idle, stopIdling } from './idling.ts';
import { pursue } from './pursuit.ts';
import { survey } from './upkeep.ts';

/** Most of a squad is waiting for a shot at any time, so each looks for one only this often. */
const LOB_LOOK_TICKS = 3;

function attack(world: World, row: number, enemy: number): void {
  if (truceHolds(world)) return;
  const { slimes, enemies } = world;
  const kind = slimes.kind[row];
  const spec = SLIME_SPECS[kind];
  slimes.readiness[row] -= 1;
  slimes.combatTicks[row] = ticks(CALM_SECONDS);
  slimes.health[row] = Math.min(1, slimes.health[row] + world.stats.lifeSteal);
  cue(
    world,
    CUE.slimeAttacks,
    slimes.x[row],
    slimes.y[row],
    slimes.id[row],
    kind,
    0,
    enemies.x[enemy],
    enemies.y[enemy],
  );
  const { honey } = world.breeds[slimes.breed[row]].potency;
  if (honey > 0) soothe(world, row, honey);
  const away = distanceTo(enemies, enemy, slimes.x[row], slimes.y[row]);
  const damage = figuresOf(world, row).damage * (spec.brittle && away < spec.brittle.within ? spec.brittle.close : 1);
  if (spec.melee) hitEnemy(world, enemy, damage, kind, slimes.breed[row]);
  else signShot(world, shootAt(world, kind, slimes.x[row], slimes.y[row], enemy, damage, spec.pierce), row);
}

function fight(world: World, row: number, enemy: number): void {
  const { slimes, enemies } = world;
  const range = figuresOf(world, row).range;
  const inRange = distanceTo(enemies, enemy, slimes.x[row], slimes.y[row]) - world.enemyGrid.radius[enemy] <= range;
  stopIdling(world, row);
  if (slimes.holdTicks[row] === 0 && !isPenOnly(slimes.kind[row])) pursue(world, row, enemy, inRange);
  if (slimes.readiness[row] < 1) return;
  if (!inRange && isInRanks(world, row) && !isTurn(world, row, LOB_LOOK_TICKS)) return;
  if (!inRange && canLob(world, row, enemy)) {
    attack(world, row, enemy);
    slimes.readiness[row] -= RANKS.lobTime - 1;
    return;
  }
  // On its way to a distant target it still hits whatever it passes.
  const struck = inRange ? enemy : bestEnemy(world, 'nearest', slimes.x[row], slimes.y[row], range);
  if (struck >= 0) attack(world, row, struck);
}

function leap(world: World, row: number): void {
  const { slimes } = world;
  const share = 1 / slimes.leapTicks[row]--;
  const { x, y, goalX, goalY } = slimes;
  place(slimes, row, x[row] + (goalX[row] - x[row]) * share, y[row] + (goalY[row] - y[row]) * share);
  if (share < 1) return;
  cueAt(world, CUE.slimeLands, slimes, row);
  // A landing uses up an attack, so that hopping on the spot is no faster than fighting.
  if (world.triggers.land.length === 0 || slimes.readiness[row] < 1) return;
  slimes.readiness[row] -= 1;
  survey(world, row);
  fire(world, 'land', x[row], y[row], figuresOf(world, row).damage);
}

/** It stops for nobody, but hits whatever it passes. */
function march(world: World, row: number): void {
  const { slimes } = world;
  walkToPost(world, row, strideOf(world, row) * MARCH.pace);
  if (distanceTo(slimes, row, slimes.postX[row], slimes.postY[row]) < MARCH.leash / 2) slimes.marching[row] = 0;
  else if (world.run.phase !== 'fight') sendToPost(world, row);
  const passed =
    slimes.readiness[row] < 1
      ? -1
      : bestEnemy(world, 'nearest', slimes.x[row], slimes.y[row], figuresOf(world, row).range);
  if (passed >= 0) attack(world, row, passed);
}

/** With no enemy to fight, it goes for the marked obstacle. Says whether there is one for it. */
function demolish(world: World, row: number): boolean {
  const { slimes, structures, run } = world;
  const obstacle = rowOf(structures, run.mark);
  if (obstacle < 0 || !canBreak(world, row, obstacle)) return false;
  const { x, y, radius } = plotOf(world, obstacle);
  const { range, damage } = figuresOf(world, row);
  stopIdling(world, row);
  if (distanceTo(slimes, row, x, y) > radius + Math.min(range, MELEE.noticeRadius))
    stepToward(slimes, row, x, y, strideOf(world, row) * MARCH.pace);
  else if (slimes.readiness[row] >= 1) {
    slimes.readiness[row] -= 1;
    cueToward(world, CUE.slimeAttacks, slimes, row, x, y);
    damageStructure(world, obstacle, damage / (Math.max(1, world.armyDamage) * OBSTACLE_RULES.armySeconds));
  }
  return true;
}

export function actSlimes(world: World): void {
  const { slimes } = world;
  for (let row = 0; row < slimes.end; row++) {
    if (slimes.id[row] === 0) continue;
    if (slimes.leapTicks[row] > 0) leap(world, row);
    else if (slimes.dashTicks[row] > 0) dash(world, row);
    else if (slimes.stunTicks[row] === 0 && slimes.evolveTicks[row] === 0 && slimes.tower[row] === 0) {
      const own = figuresOf(world, row);
      if (slimes.readiness[row] < 1) slimes.readiness[row] += own.hitsPerSecond * secondsATick(world, row);
      const marching = slimes.marching[row] === 1;
      const enemy = own.damage > 0 && !marching ? chooseTarget(world, row) : -1;
      if (marching) march(world, row);
      else if (enemy >= 0) fight(world, row, enemy);
      else if (slimes.holdTicks[row] === 0 && !demolish(world, row)) idle(world, row);
    }
  }
}
