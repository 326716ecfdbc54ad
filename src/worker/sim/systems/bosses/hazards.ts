import { HAZARD, HAZARD_SPECS } from '../../../../content/bosses.ts';
import { ENEMY } from '../../../../content/enemies.ts';
import { TICKS_PER_SECOND, ticks } from '../../../../content/time.ts';
import { CUE } from '../../../../protocol/events.ts';
import { hurtEnemy } from '../../effects/damage.ts';
import { cue } from '../../effects/events.ts';
import { addHazard } from '../../effects/hazards.ts';
import { setStance } from '../../effects/march.ts';
import { leapTo } from '../../effects/roster.ts';
import { hatchSpider, spawnEnemy } from '../../effects/spawn.ts';
import { hurtSlime } from '../../effects/wounds.ts';
import { hazardCovers } from '../../formulas/danger.ts';
import { canHold } from '../../formulas/ground.ts';
import { SHOT_KIND, STANCE } from '../../state/bodies.ts';
import { removeRow, rowOf } from '../../state/table.ts';
import type { World } from '../../state/world.ts';

export const LEAP_SECONDS = 0.5;
/** Lingering hazards bite this often. */
const BURN_TICKS = 5;
/** The King is airborne until just after his blow lands, or his bulk would push its victims clear of it. */
const TAKE_OFF_TICKS = ticks(LEAP_SECONDS) - 1;
/** A decoy's HP, as a share of its master's. */
const DECOY_SHARE = 0.02;
/** A tongue leaves its catch this share of the way out from the mouth. */
const REELED_IN = 0.3;

/** What a blow does to a slime besides hurting it. */
function seize(world: World, row: number, slime: number): void {
  const { hazards, slimes } = world;
  const { stunSeconds } = HAZARD_SPECS[hazards.kind[row]];
  if (stunSeconds) slimes.stunTicks[slime] = ticks(stunSeconds);
  if (hazards.kind[row] !== HAZARD.tongue || slimes.tower[slime] !== 0) return;
  const x = hazards.x[row] + (slimes.x[slime] - hazards.x[row]) * REELED_IN;
  const y = hazards.y[row] + (slimes.y[slime] - hazards.y[row]) * REELED_IN;
  if (canHold(world, slimes.kind[slime], x, y)) leapTo(world, slime, x, y);
}

function afflict(world: World, row: number, damage: number): void {
  const { hazards, slimes, enemies } = world;
  if (HAZARD_SPECS[hazards.kind[row]].friendly) {
    for (let enemy = 0; enemy < enemies.end; enemy++) {
      if (enemies.id[enemy] === 0 || !hazardCovers(world, row, enemies.x[enemy], enemies.y[enemy])) continue;
      hurtEnemy(world, enemy, damage, hazards.kind[row] === HAZARD.fire ? SHOT_KIND.ability : SHOT_KIND.effect);
    }
    return;
  }
  for (let slime = 0; slime < slimes.end; slime++) {
    if (slimes.id[slime] === 0 || !hazardCovers(world, row, slimes.x[slime], slimes.y[slime])) continue;
    if (damage > 0 && hurtSlime(world, slime, damage)) seize(world, row, slime);
    if (HAZARD_SPECS[hazards.kind[row]].slows) slimes.slowTicks[slime] = BURN_TICKS * 2;
  }
}

function land(world: World, row: number, boss: number): void {
  const { hazards, enemies } = world;
  const kind = hazards.kind[row];
  const { x, y, toX, toY } = hazards;
  cue(world, CUE.hazardLands, x[row], y[row], hazards.id[row], kind, HAZARD_SPECS[kind].radius, toX[row], toY[row]);
  afflict(world, row, hazards.damage[row] * HAZARD_SPECS[kind].blow);
  if (kind === HAZARD.egg) hatchSpider(world, hazards.x[row], hazards.y[row], world.map.mainLane);
  if (kind === HAZARD.flop) addHazard(world, HAZARD.mire, x[row], y[row], 0);
  if (kind !== HAZARD.decoy || boss < 0) return;
  const decoy = spawnEnemy(world, ENEMY.decoy, hazards.x[row], hazards.y[row], world.map.mainLane);
  if (decoy >= 0) enemies.hp[decoy] = enemies.maxHp[decoy] = enemies.maxHp[boss] * DECOY_SHARE;
}

export function runHazards(world: World): void {
  const { hazards, enemies, run } = world;
  const boss = run.boss ? rowOf(enemies, run.boss.id) : -1;
  for (let row = 0; row < hazards.end; row++) {
    if (hazards.id[row] === 0) continue;
    const { burn, slows, carries, strip } = HAZARD_SPECS[hazards.kind[row]];
    if (hazards.warnTicks[row] > 0) {
      hazards.warnTicks[row]--;
      if (carries && hazards.warnTicks[row] === TAKE_OFF_TICKS && boss >= 0) {
        setStance(world, boss, STANCE.leaping, LEAP_SECONDS);
        enemies.aimX[boss] = (strip ? hazards.toX : hazards.x)[row];
        enemies.aimY[boss] = (strip ? hazards.toY : hazards.y)[row];
      }
      if (hazards.warnTicks[row] === 0) land(world, row, boss);
    } else if (hazards.liveTicks[row] > 0 && --hazards.liveTicks[row] % BURN_TICKS === 0 && (burn > 0 || slows)) {
      afflict(world, row, (hazards.damage[row] * burn * BURN_TICKS) / TICKS_PER_SECOND);
    }
    if (hazards.warnTicks[row] === 0 && hazards.liveTicks[row] === 0) removeRow(hazards, row);
  }
}
