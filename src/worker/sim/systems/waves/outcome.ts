import { OPENING_BREAK_SECONDS } from '../../../../content/banners.ts';
import { VICTORY_WAVE } from '../../../../content/bosses.ts';
import { POINTS, WAVE_PAY } from '../../../../content/economy.ts';
import { BOSS_KINDS } from '../../../../content/enemies.ts';
import { KEYSTONE_IDS, KEYSTONES } from '../../../../content/keystones.ts';
import { FALL_BACK_PENFULS, FALL_BACK_WAVES } from '../../../../content/prestige.ts';
import { HOUSE } from '../../../../content/ranch.ts';
import { BREAK_HEAL_SHARE, SLIME } from '../../../../content/slimes.ts';
import type { StatisticId } from '../../../../content/statistics.ts';
import type { Refusal } from '../../../../content/text.ts';
import { TICKS_PER_SECOND } from '../../../../content/time.ts';
import { WAVE_TIMING } from '../../../../content/waves.ts';
import { CUE } from '../../../../protocol/events.ts';
import { chronicleWave } from '../../effects/chronicle.ts';
import { cue, notify } from '../../effects/events.ts';
import { checkGoals, openOwnedPaths } from '../../effects/goals.ts';
import { earn } from '../../effects/purse.ts';
import { addSlime, reinstate } from '../../effects/roster.ts';
import { refresh } from '../../effects/settle.ts';
import { openValley } from '../../effects/site.ts';
import { count, record } from '../../effects/statistics.ts';
import { fire } from '../../effects/triggers.ts';
import { healSlime } from '../../effects/wounds.ts';
import { bestFirst, capacityOf } from '../../formulas/army.ts';
import { waveReward } from '../../formulas/pay.ts';
import { chance } from '../../maths/random.ts';
import { isOnFixedTerms } from '../../state/profile.ts';
import { copyOf, restoreBodies } from '../../state/snapshot.ts';
import { clearTable, rowsOf } from '../../state/table.ts';
import type { World } from '../../state/world.ts';
import { layClutches, warmAfterWave } from '../herd/tend.ts';
import { awardMedals } from '../rewards/medals.ts';
import { mendStructures } from '../structures/breaking.ts';
import { payOutposts } from '../structures/outposts.ts';
import { runTriggers } from '../triggers/run.ts';
import { beginBreak } from './break.ts';

function payWave(world: World): void {
  const { run } = world;
  const { tally } = run;
  tally.seconds = run.fightTicks / TICKS_PER_SECOND;
  tally.lucky = chance(run.lootStream, WAVE_PAY.luckyChance);
  tally.tokens = Math.round(waveReward(world, run.wave) * (tally.lucky ? 1 + WAVE_PAY.luckyBonus : 1));
  earn(world, 'tokens', tally.tokens);
  if (run.wave > run.statistics.bestWave) {
    earn(world, 'points', POINTS.wave);
    tally.points += POINTS.wave;
  }
  run.summary = tally;
  cue(world, CUE.waveCleared, world.field.yard.x, world.field.yard.y, 0, 0, tally.tokens);
  notify(world, { type: 'waveCleared', summary: { ...tally } });
}

function announceKeystones(world: World): void {
  const { run, profile } = world;
  if (run.wave <= profile.statistics.bestWave || isOnFixedTerms(profile)) return;
  for (const keystone of KEYSTONE_IDS) {
    if (KEYSTONES[keystone].wave === run.wave) notify(world, { type: 'keystoneOpens', keystone });
  }
}

function clearWave(world: World): void {
  const { run, profile, slimes } = world;
  payWave(world);
  payOutposts(world);
  warmAfterWave(world);
  chronicleWave(world);
  if (run.wave === VICTORY_WAVE && run.statistics.victories === 0) {
    profile.victorious = true;
    count(world, 'victories');
    notify(world, { type: 'victory' });
  }
  announceKeystones(world);
  count(world, 'wavesCleared');
  record(world, 'bestWave', run.wave);
  awardMedals(world);
  fire(world, 'wave', world.field.yard.x, world.field.yard.y);
  // Before the break's checkpoint, which must hold what they give.
  runTriggers(world);
  checkGoals(world);
  run.lost = run.fallen;
  const healing = BREAK_HEAL_SHARE * world.stats.breakHealing;
  if (healing > 0) for (const row of rowsOf(slimes)) healSlime(world, row, healing);
  mendStructures(world);
  clearTable(world.shots);
  // Everyone is ready by the next wave anyway, and a column of ones costs a save nothing.
  for (const row of rowsOf(slimes)) slimes.readiness[row] = 1;
  slimes.venomTicks.fill(0);
  const opened = openValley(world, run.wave + 1);
  // Before the checkpoint too, so that a retry finds the same eggs.
  layClutches(world);
  beginBreak(world, run.wave + 1, opened ? OPENING_BREAK_SECONDS : WAVE_TIMING.breakSeconds);
}

export function loseHouse(world: World): void {
  const { run } = world;
  run.phase = 'defeat';
  refresh(world);
  count(world, 'defeats');
  cue(world, CUE.defeat, world.field.house.x, world.field.house.y);
  notify(world, { type: 'defeat' });
}

export function endWave(world: World): void {
  const { run } = world;
  if (run.hearts === 0) loseHouse(world);
  else if (run.phase === 'fight' && world.enemies.count === 0 && run.spawned === world.plan.spawns.length) {
    clearWave(world);
  }
}

/** Prizes that a retry takes back and offers again, and that a lifetime would otherwise count twice. */
const WON_ONCE: StatisticId[] = [
  'kings',
  'crownsGathered',
  'contracts',
  ...BOSS_KINDS.map((kind) => `kills.${kind}` as const),
];

export function retry(world: World): Refusal | null {
  const { checkpoint, profile } = world;
  if (world.run.phase !== 'defeat' || !checkpoint) return 'notNow';
  for (const id of WON_ONCE) {
    const undone = world.run.statistics[id] - checkpoint.run.statistics[id];
    profile.statistics[id] = Math.max(0, profile.statistics[id] - undone);
  }
  world.run = copyOf(checkpoint.run);
  profile.slots = profile.slots.slice(0, checkpoint.slots.length);
  profile.paths = [...checkpoint.paths];
  openOwnedPaths(world);
  restoreBodies(world, checkpoint.bodies);
  return null;
}

/** The army is kept whole: those who fell in the lost wave come back too, even to a pen that has been refilled. */
export function fallBack(world: World): Refusal | null {
  const { run, slimes } = world;
  if (run.phase !== 'defeat') return 'notNow';
  for (const table of [world.enemies, world.shots, world.hazards]) clearTable(table);
  const room = Math.min(slimes.id.length, FALL_BACK_PENFULS * capacityOf(world)) - slimes.count;
  for (const fallen of bestFirst(run.fallen).slice(0, Math.max(0, room))) {
    reinstate(world, addSlime(world, SLIME[fallen.kind]), fallen);
  }
  for (const row of rowsOf(slimes)) slimes.health[row] = 1;
  mendStructures(world);
  Object.assign(run, { hearts: HOUSE.hearts, boss: null, summary: null });
  beginBreak(world, Math.max(1, run.wave - FALL_BACK_WAVES), WAVE_TIMING.breakSeconds);
  return null;
}
