import { GOO_RING_HOLE, HAZARD, HAZARD_SPECS } from '../../../content/bosses.ts';
import { ENEMY } from '../../../content/enemies.ts';
import { TICKS_PER_SECOND, ticks } from '../../../content/time.ts';
import { CUE } from '../../../protocol/events.ts';
import { hurtSlime } from '../army/wounds.ts';
import { hurtEnemy } from '../combat/damage.ts';
import { cueAt } from '../cues.ts';
import { hatchSpider } from '../enemies/broodSac.ts';
import { setStance } from '../enemies/march.ts';
import { spawnEnemy } from '../enemies/spawn.ts';
import { distanceTo, distanceToSegment, lengthOf, place } from '../geometry.ts';
import { SHOT_KIND, STANCE } from '../state/bodies.ts';
import { addRow, removeRow, rowOf } from '../state/table.ts';
import type { World } from '../state/world.ts';

export const LEAP_SECONDS = 0.5;
/** Lingering hazards bite this often. */
const BURN_TICKS = 5;
/** The King is airborne until just after his blow lands, or his bulk would push its victims clear of it. */
const TAKE_OFF_TICKS = ticks(LEAP_SECONDS) - 1;
const MIDDLE_LANE = 1;
/** A decoy's HP, as a share of its master's. */
const DECOY_SHARE = 0.02;

export function addHazard(world: World, kind: number, x: number, y: number, damage: number): number {
  const { hazards } = world;
  const row = addRow(hazards);
  if (row < 0) return row;
  const { warnSeconds, liveSeconds, radius } = HAZARD_SPECS[kind];
  hazards.kind[row] = kind;
  hazards.damage[row] = damage;
  hazards.warnTicks[row] = ticks(warnSeconds);
  hazards.liveTicks[row] = ticks(liveSeconds);
  place(hazards, row, x, y);
  if (warnSeconds > 0) cueAt(world, CUE.hazardWarns, hazards, row, radius);
  return row;
}

/** Whether a beam that is `swept` of the way through its sweep passes over the point. */
function beamCovers({ hazards }: World, row: number, x: number, y: number, swept: number): boolean {
  const endX = hazards.fromX[row] + (hazards.toX[row] - hazards.fromX[row]) * swept - hazards.x[row];
  const endY = hazards.fromY[row] + (hazards.toY[row] - hazards.fromY[row]) * swept - hazards.y[row];
  return distanceToSegment(x - hazards.x[row], y - hazards.y[row], endX, endY) <= HAZARD_SPECS[HAZARD.beam].radius;
}

const sweptOf = ({ hazards }: World, row: number): number =>
  1 - hazards.liveTicks[row] / ticks(HAZARD_SPECS[HAZARD.beam].liveSeconds);

/** Exactly the shape that the telegraph draws. */
function covers(world: World, row: number, x: number, y: number): boolean {
  const { hazards } = world;
  const kind = hazards.kind[row];
  if (kind === HAZARD.beam) return beamCovers(world, row, x, y, sweptOf(world, row));
  const out = lengthOf(x - hazards.x[row], (y - hazards.y[row]) * 2) / HAZARD_SPECS[kind].radius;
  return out <= 1 && (kind !== HAZARD.gooRing || out >= GOO_RING_HOLE);
}

/** For how many ticks a slime at this point would be in danger from a boss; 0 if it is safe. */
export function dangerTicksAt(world: World, x: number, y: number): number {
  const { hazards } = world;
  let longest = 0;
  for (let row = 0; row < hazards.end; row++) {
    const kind = hazards.kind[row];
    const over = hazards.warnTicks[row] === 0 && kind === HAZARD.iceWall;
    if (hazards.id[row] === 0 || kind === HAZARD.fire || over) continue;
    let covered = covers(world, row, x, y);
    if (kind === HAZARD.beam) {
      for (let swept = sweptOf(world, row); swept < 1.05 && !covered; swept += 0.1)
        covered = beamCovers(world, row, x, y, swept);
    }
    const lingers = kind === HAZARD.iceWall ? 0 : hazards.liveTicks[row];
    if (covered) longest = Math.max(longest, hazards.warnTicks[row] + lingers + 1);
  }
  return longest;
}

export function isBehindIce({ hazards }: World, x: number, y: number): boolean {
  for (let row = 0; row < hazards.end; row++) {
    if (hazards.kind[row] !== HAZARD.iceWall || hazards.warnTicks[row] > 0) continue;
    if (distanceTo(hazards, row, x, y) <= HAZARD_SPECS[HAZARD.iceWall].radius) return true;
  }
  return false;
}

function afflict(world: World, row: number, damage: number): void {
  const { hazards, slimes, enemies } = world;
  if (hazards.kind[row] === HAZARD.fire) {
    for (let enemy = 0; enemy < enemies.end; enemy++) {
      if (enemies.id[enemy] === 0 || !covers(world, row, enemies.x[enemy], enemies.y[enemy])) continue;
      hurtEnemy(world, enemy, damage, SHOT_KIND.ability);
    }
    return;
  }
  for (let slime = 0; slime < slimes.end; slime++) {
    if (slimes.id[slime] === 0 || !covers(world, row, slimes.x[slime], slimes.y[slime])) continue;
    if (damage > 0) hurtSlime(world, slime, damage);
    if (HAZARD_SPECS[hazards.kind[row]].slows) slimes.slowTicks[slime] = BURN_TICKS * 2;
  }
}

function land(world: World, row: number, boss: number): void {
  const { hazards, enemies } = world;
  const kind = hazards.kind[row];
  cueAt(world, CUE.hazardLands, hazards, row, HAZARD_SPECS[kind].radius);
  afflict(world, row, hazards.damage[row] * HAZARD_SPECS[kind].blow);
  if (kind === HAZARD.egg) hatchSpider(world, hazards.x[row], hazards.y[row], MIDDLE_LANE);
  if (kind !== HAZARD.decoy || boss < 0) return;
  const decoy = spawnEnemy(world, ENEMY.decoy, hazards.x[row], hazards.y[row], MIDDLE_LANE);
  if (decoy >= 0) enemies.hp[decoy] = enemies.maxHp[decoy] = enemies.maxHp[boss] * DECOY_SHARE;
}

export function runHazards(world: World): void {
  const { hazards, enemies, run } = world;
  const boss = run.boss ? rowOf(enemies, run.boss.id) : -1;
  for (let row = 0; row < hazards.end; row++) {
    if (hazards.id[row] === 0) continue;
    const { burn, slows } = HAZARD_SPECS[hazards.kind[row]];
    if (hazards.warnTicks[row] > 0) {
      hazards.warnTicks[row]--;
      if (hazards.kind[row] === HAZARD.slam && hazards.warnTicks[row] === TAKE_OFF_TICKS && boss >= 0) {
        setStance(world, boss, STANCE.leaping, LEAP_SECONDS);
        enemies.aimX[boss] = hazards.x[row];
        enemies.aimY[boss] = hazards.y[row];
      }
      if (hazards.warnTicks[row] === 0) land(world, row, boss);
    } else if (hazards.liveTicks[row] > 0 && --hazards.liveTicks[row] % BURN_TICKS === 0 && (burn > 0 || slows)) {
      afflict(world, row, (hazards.damage[row] * burn * BURN_TICKS) / TICKS_PER_SECOND);
    }
    if (hazards.warnTicks[row] === 0 && hazards.liveTicks[row] === 0) removeRow(hazards, row);
  }
}
