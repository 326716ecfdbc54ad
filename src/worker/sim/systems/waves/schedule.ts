import { BOSS_RULES } from '../../../../content/bosses.ts';
import { ENEMIES, ENEMY } from '../../../../content/enemies.ts';
import { mouthOf } from '../../../../content/maps/field.ts';
import type { Refusal } from '../../../../content/text.ts';
import { TICKS_PER_SECOND, ticks } from '../../../../content/time.ts';
import { OVERTIME_SECONDS, RALLY, UNHURRIED_UNTIL_WAVE, WAVE_TIMING } from '../../../../content/waves.ts';
import { CUE } from '../../../../protocol/events.ts';
import { cue, notify } from '../../effects/events.ts';
import { earn } from '../../effects/purse.ts';
import { refresh } from '../../effects/settle.ts';
import { crownChampion, spawnEnemy } from '../../effects/spawn.ts';
import { count } from '../../effects/statistics.ts';
import { giveTrait } from '../../effects/traits.ts';
import { fire } from '../../effects/triggers.ts';
import { earlyPay } from '../../formulas/countdown.ts';
import { flowAt } from '../../formulas/ground.ts';
import { tempoOf } from '../../formulas/tempo.ts';
import { isBetweenWaves } from '../../formulas/time.ts';
import type { Spawn } from '../../state/wave-plan.ts';
import type { World } from '../../state/world.ts';
import { spawnBoss } from '../bosses/fight.ts';

function beginFight(world: World): void {
  const { run, plan } = world;
  run.phase = 'fight';
  run.phaseTicks = 0;
  refresh(world);
  cue(world, CUE.waveStarts);
  if (plan.boss) spawnBoss(world, plan.boss, world.map.mainLane);
}

export function endCountdown(world: World): void {
  const { run, plan } = world;
  if (!plan.boss) {
    beginFight(world);
    return;
  }
  run.phase = 'warning';
  run.phaseTicks = ticks(BOSS_RULES.warningSeconds);
  const { x, y } = mouthOf(world.field, world.map.mainLane);
  cue(world, CUE.bossWarning, x, y, 0, ENEMY[plan.boss]);
  notify(world, { type: 'bossWarning', kind: plan.boss });
}

export function callWave(world: World): Refusal | null {
  if (!isBetweenWaves(world)) return 'notNow';
  const tokens = earlyPay(world);
  earn(world, 'tokens', tokens);
  count(world, 'wavesCalledEarly');
  fire(world, 'call', world.field.house.x, world.field.house.y);
  notify(world, { type: 'calledEarly', tokens });
  endCountdown(world);
  return null;
}

function release(world: World, { kind, trait, also, lane, aside, champion }: Spawn): void {
  const { enemies, plan } = world;
  const { x, y } = mouthOf(world.field, lane);
  const onward = flowAt(world, x, y);
  const { pack } = ENEMIES[kind];
  for (let body = 0; body < (pack ?? 1); body++) {
    const [across, ahead] = [aside + body * 7, (body % 2) * 8];
    const row = spawnEnemy(
      world,
      ENEMY[kind],
      x + onward.y * across + onward.x * ahead,
      y - onward.x * across + onward.y * ahead,
      lane,
    );
    if (champion) crownChampion(world, row);
    if (trait && row >= 0) giveTrait(world, row, trait);
    if (also && row >= 0) giveTrait(world, row, also);
    if (row >= 0 && plan.boss && !pack) enemies.hp[row] = enemies.maxHp[row] *= BOSS_RULES.escortHealth;
  }
}

function runFight(world: World): void {
  const { run, plan } = world;
  const cleared = run.wave > UNHURRIED_UNTIL_WAVE && run.spawned > 0 && world.enemies.count === 0;
  if (cleared) run.scheduleTicks = Math.max(run.scheduleTicks, plan.spawns[run.spawned]?.tick ?? 0);
  while (run.spawned < plan.spawns.length && plan.spawns[run.spawned].tick <= run.scheduleTicks) {
    release(world, plan.spawns[run.spawned++]);
  }
  run.scheduleTicks += tempoOf(world);
  if (++run.fightTicks === ticks(OVERTIME_SECONDS)) {
    refresh(world);
    notify(world, { type: 'overtime' });
  }
  const dragsOn = run.fightTicks >= ticks(RALLY.afterSeconds) && run.spawned === plan.spawns.length;
  if (!dragsOn || plan.boss || run.rallyRestTicks > 0) return;
  run.rallyTicks = ticks(RALLY.seconds);
  run.rallyRestTicks = ticks(RALLY.restSeconds);
  refresh(world);
  cue(world, CUE.rally);
  notify(world, { type: 'rally' });
}

export function runWave(world: World): void {
  const { run } = world;
  if (run.phase === 'fight') {
    runFight(world);
    return;
  }
  if (run.phase === 'countdown' && run.phaseTicks % TICKS_PER_SECOND === 0 && tempoOf(world) === 1) {
    cue(world, CUE.countdown, 0, 0, 0, 0, run.phaseTicks / TICKS_PER_SECOND);
  }
  run.phaseTicks -= tempoOf(world);
  if (run.phaseTicks > 0) return;
  if (run.phase === 'warning') beginFight(world);
  else if (run.phase === 'countdown') endCountdown(world);
  else {
    run.phase = 'countdown';
    run.phaseTicks = ticks(WAVE_TIMING.countdownSeconds);
  }
}
