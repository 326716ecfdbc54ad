import { BOSS_RULES, BOSSES, type BossSpec, HAZARD_SPECS, VICTORY_WAVE } from '../../../../content/bosses.ts';
import { POINTS } from '../../../../content/economy.ts';
import { type BossKind, ENEMIES, ENEMY, ENEMY_SPECS, MELEE } from '../../../../content/enemies.ts';
import { alongPath } from '../../../../content/geometry.ts';
import { ticks } from '../../../../content/time.ts';
import { damageFactorOf, healthFactorOf, surplusOf } from '../../../../content/waves.ts';
import { isWorldBoss, WALLOW, WORLD_BOSS_RULES } from '../../../../content/world-bosses.ts';
import { CUE } from '../../../../protocol/events.ts';
import { dropCrowns } from '../../effects/drops.ts';
import { cue, notify } from '../../effects/events.ts';
import { march, setStance } from '../../effects/march.ts';
import { closeIn, lookAround, strike } from '../../effects/melee.ts';
import { earn } from '../../effects/purse.ts';
import { spawnEnemy } from '../../effects/spawn.ts';
import { count } from '../../effects/statistics.ts';
import { bossKindOf, isEnraged } from '../../formulas/bosses.ts';
import { distanceFromMouth, isOpened } from '../../formulas/ground.ts';
import { biomeFactor } from '../../formulas/pay.ts';
import { kingCrowns } from '../../formulas/prestige.ts';
import { place } from '../../maths/geometry.ts';
import { below } from '../../maths/random.ts';
import { STANCE } from '../../state/bodies.ts';
import type { BossFight } from '../../state/run.ts';
import { removeRow, rowOf, rowsOf } from '../../state/table.ts';
import type { World } from '../../state/world.ts';
import { BOSS_ATTACKS } from './attacks.ts';
import { LEAP_SECONDS } from './hazards.ts';
import { changeBody, crackIce } from './regent.ts';
import { openEntrance, payPrize, tendWard } from './world-bosses.ts';

/** How far along his lane he appears. */
const ENTRANCE = 38;
/** A boss strides this far out of the forest before anything can hold him, so that all of him is in view. */
const STAGE = 100;
const STAGE_HURRY = 3;
const FIRST_ATTACK_SECONDS = 3;

/** Past the victory, each King outdoes the Regent by as much as the waves have grown. */
function bossHp(kind: BossKind, wave: number): number {
  if (wave <= VICTORY_WAVE) return ENEMIES[kind].hp;
  const growth = (at: number) => healthFactorOf(at) * surplusOf(at);
  return (ENEMIES.oozeRegent.hp * growth(wave)) / growth(VICTORY_WAVE);
}

/** A King has one wave, and figures to suit it. A world's boss may come in any of several. */
function growthOf(kind: BossKind, wave: number): { health: number; damage: number } {
  const { guestWave, guest, endlessShare } = WORLD_BOSS_RULES;
  if (!isWorldBoss(kind) || wave < guestWave) return { health: 1, damage: 1 };
  return wave > VICTORY_WAVE ? { ...guest, health: endlessShare } : guest;
}

function leastHp({ profile, armyDamage }: World, kind: BossKind): number {
  if (!isWorldBoss(kind) || profile.statistics[`kills.${kind}`] > 0) return 0;
  return armyDamage * WORLD_BOSS_RULES.debutSeconds[kind];
}

export function spawnBoss(world: World, kind: BossKind, lane: number): number {
  const { enemies, run, stats } = world;
  const { x, y } = isWorldBoss(kind) ? openEntrance(world, lane) : alongPath(world.field.lanes[lane].path, ENTRANCE);
  const row = spawnEnemy(world, ENEMY[kind], x, y, lane);
  if (row < 0) return row;
  const growth = growthOf(kind, run.wave);
  const hp = bossHp(kind, run.wave) * growth.health * biomeFactor(world) * (BOSSES[kind].king ? stats.kingHealth : 1);
  enemies.hp[row] = enemies.maxHp[row] = Math.max(hp, leastHp(world, kind));
  enemies.damage[row] = ENEMIES[kind].damage * growth.damage * damageFactorOf(run.wave) * stats.enemyDamage;
  setStance(world, row, STANCE.entering, BOSS_RULES.entranceSeconds);
  const attackTicks = ticks(FIRST_ATTACK_SECONDS);
  run.boss = {
    id: enemies.id[row],
    phase: 0,
    attacks: 0,
    attackTicks,
    minionTicks: ticks(BOSS_RULES.minionSeconds),
    shieldHp: 0,
    ward: isWorldBoss(kind) && kind !== 'mireToad' ? 1 : 0,
    wardTicks: 0,
    mendingHp: 0,
    arena: null,
  };
  return row;
}

export function leap({ enemies }: World, row: number): void {
  const share = 1 / Math.max(1, enemies.stanceTicks[row]);
  const { x, y, aimX, aimY } = enemies;
  place(enemies, row, x[row] + (aimX[row] - x[row]) * share, y[row] + (aimY[row] - y[row]) * share);
  if (share < 1) enemies.stanceTicks[row]--;
  else {
    enemies.stance[row] = STANCE.resting;
    enemies.stanceTicks[row] = ticks(enemies.kind[row] === ENEMY.mireToad ? WALLOW.restSeconds : LEAP_SECONDS);
  }
}

function isOffStage(world: World, row: number): boolean {
  const { arenaTop } = world.map.stages[world.run.site.stage];
  return distanceFromMouth(world, row) < STAGE || (arenaTop !== undefined && world.enemies.y[row] < arenaTop);
}

/** Between its great attacks a boss brawls like any other enemy. */
export function actBoss(world: World, row: number): void {
  const { enemies } = world;
  if (enemies.stance[row] === STANCE.windup) {
    if (enemies.stanceTicks[row] === 0) enemies.stance[row] = STANCE.walking;
    return;
  }
  if (isOffStage(world, row)) {
    march(world, row, isOpened(world) && enemies.met[row] === 0 ? 1 : STAGE_HURRY);
    return;
  }
  lookAround(world, row);
  if (!closeIn(world, row) || enemies.attackTicks[row] > 0) return;
  strike(world, row, enemies.damage[row], MELEE.seconds / (isEnraged(world, row) ? BOSS_RULES.rageRate : 1));
}

function advancePhase(world: World, row: number, fight: BossFight, { phases }: BossSpec): void {
  const { enemies } = world;
  const next = phases[fight.phase + 1];
  if (!next || enemies.hp[row] > enemies.maxHp[row] * next.from) return;
  fight.phase++;
  fight.attacks = 0;
  fight.shieldHp = enemies.maxHp[row] * (next.shield ?? 0);
  if (enemies.kind[row] === ENEMY.oozeRegent) changeBody(world, row, fight);
  cue(world, CUE.bossPhase, enemies.x[row], enemies.y[row], fight.id, fight.phase);
}

function callMinions(world: World, row: number): void {
  const { enemies } = world;
  const alive = rowsOf(enemies).filter((other) => enemies.kind[other] === ENEMY.minion).length;
  const called = Math.min(2 + below(world.run.combatStream, 2), BOSS_RULES.maxMinions - alive);
  for (let minion = 0; minion < called; minion++) {
    spawnEnemy(
      world,
      ENEMY.minion,
      enemies.x[row] + (minion - 1) * 55,
      enemies.y[row] - (minion % 2) * 50,
      enemies.lane[row],
    );
  }
}

export function directBoss(world: World): void {
  const { enemies } = world;
  const fight = world.run.boss;
  const row = fight ? rowOf(enemies, fight.id) : -1;
  if (!fight || row < 0 || enemies.stance[row] === STANCE.entering) return;
  const spec = BOSSES[bossKindOf(world, row)];
  advancePhase(world, row, fight, spec);
  tendWard(world, row, fight);
  if (enemies.stance[row] === STANCE.entering || enemies.frozenTicks[row] > 0 || enemies.stunTicks[row] > 0) return;
  if (spec.king && --fight.minionTicks <= 0) {
    fight.minionTicks = ticks(BOSS_RULES.minionSeconds);
    callMinions(world, row);
  }
  fight.attackTicks -= isEnraged(world, row) ? BOSS_RULES.rageRate : 1;
  if (fight.attackTicks > 0) return;
  const { attacks } = spec.phases[fight.phase];
  fight.attackTicks = ticks(BOSS_RULES.attackSeconds);
  BOSS_ATTACKS[attacks[fight.attacks++ % attacks.length]](world, row);
}

/** A boss pays once for each wave, however often the player falls back and meets him again. */
export function fellBoss(world: World, row: number): void {
  const { run, enemies, hazards } = world;
  const kind = bossKindOf(world, row);
  crackIce(world);
  run.boss = null;
  for (const hazard of rowsOf(hazards)) if (!HAZARD_SPECS[hazards.kind[hazard]].friendly) removeRow(hazards, hazard);
  for (const other of rowsOf(enemies)) if (ENEMY_SPECS[enemies.kind[other]].decoy) enemies.hp[other] = 0;
  notify(world, { type: 'bossFell', kind });
  if (!(BOSSES[kind].king || isWorldBoss(kind)) || run.wave <= run.crownedWave) return;
  run.crownedWave = run.wave;
  if (isWorldBoss(kind)) {
    payPrize(world, row);
    return;
  }
  run.tally.points += POINTS.king;
  earn(world, 'points', POINTS.king);
  count(world, 'kings');
  const crowns = kingCrowns(world, run.wave) + run.owedCrowns;
  run.owedCrowns = 0;
  dropCrowns(world, enemies.x[row], enemies.y[row], crowns);
}
