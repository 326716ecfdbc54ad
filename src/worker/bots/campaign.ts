import { VICTORY_WAVE } from '../../content/bosses.ts';
import { FOOD } from '../../content/economy.ts';
import type { BossKind } from '../../content/enemies.ts';
import { parOf } from '../../content/prestige.ts';
import { TICKS_PER_SECOND, ticks } from '../../content/time.ts';
import type { Command } from '../../protocol/commands.ts';
import { stepUnseen } from '../playback/index.ts';
import { apply } from '../sim/commands/apply.ts';
import { prestigeIsOpen } from '../sim/formulas/prestige.ts';
import { restockBill } from '../sim/formulas/restock.ts';
import type { World } from '../sim/state/world.ts';
import { ACTION_TICKS, decide } from './bot.ts';
import type { Build } from './builds.ts';
import { slotPurchase } from './genetics.ts';
import { nextPurchase } from './shopping.ts';
import { watchField } from './watch.ts';

/** No run is this long; a bot that gets here is stuck. */
const LONGEST_RUN_TICKS = ticks(4 * 60 * 60);

/** Times are game seconds from the run's start. */
export interface RunRecord {
  /** The wave on which it ended. */
  lastWave: number;
  ending: 'defeat' | 'victory' | 'prestige';
  seconds: number;
  peakSlimes: number;
  /** The longest stretch with nothing on its shopping list that it could afford. */
  longestWaitSeconds: number;
  waveClearedAt: Record<string, number>;
  firstPurchaseAt: number | null;
  firstBabyAt: number | null;
  firstVeteranAt: number | null;
  firstKingAt: number | null;
  firstHybridAt: number | null;
  prestigeOpenAt: number | null;
  firstHeartLostWave: number | null;
  /** Of waves 11 to 19, breaks included. */
  emptyFieldShare: number | null;
  medianEnemySeconds: number | null;
  /** How many commands it gave, and how many of those collected something. */
  actions: number;
  collections: number;
  bossFightSeconds: Partial<Record<BossKind, number>>;
  /** What each wave's fallen would cost to replace, in tokens, with essence at the price of food. */
  waveLosses: Record<string, number>;
}

/** Says whether the player is content to stop here, at a break with prestige open. */
export type Ambition = (world: World) => boolean;
export const asFarAsItCan: Ambition = () => false;
/** The only ambition that the victory does not satisfy. */
export const pastTheVictory: Ambition = () => false;
export const untilPar: Ambition = ({ run, profile }) => run.statistics.bestWave >= parOf(profile.prestiges);

function observe(world: World, record: RunRecord, seconds: number): void {
  const { run } = world;
  if (world.pickups.count > 0) record.firstBabyAt ??= seconds;
  if (record.firstVeteranAt === null && run.statistics['evolved.veteran'] > 0) record.firstVeteranAt = seconds;
  if (record.prestigeOpenAt === null && prestigeIsOpen(world)) record.prestigeOpenAt = seconds;
  if (run.statistics.hybridsKept > 0) record.firstHybridAt ??= seconds;
  if (run.statistics.heartsLost > 0) record.firstHeartLostWave ??= run.wave;
  for (const notice of world.notices) {
    if (notice.type === 'bossFell') {
      record.bossFightSeconds[notice.kind] ??= (run.fightTicks || ticks(run.summary?.seconds ?? 0)) / TICKS_PER_SECOND;
      if (run.statistics.kings > 0) record.firstKingAt ??= seconds;
    } else if (notice.type === 'waveCleared') {
      const { tokens, essence } = restockBill(world);
      record.waveClearedAt[notice.summary.wave] ??= seconds;
      record.waveLosses[notice.summary.wave] ??= tokens + (essence * FOOD.tokens) / FOOD.essence;
    }
  }
}

/** How a bot reaches its world: directly, or through something that records it. */
export interface Controls {
  apply(command: Command): unknown;
  step(): void;
}

const directly = (world: World): Controls => ({
  apply: (command) => apply(world, command),
  step: () => stepUnseen(world),
});

/** Takes one action's time, and does one thing with it. */
export function act(world: World, command: Command | null, controls = directly(world)): void {
  if (command) controls.apply(command);
  for (let tick = 0; tick < ACTION_TICKS; tick++) controls.step();
}

/** Plays from the Gene Lab, or from wherever the run stands, to a defeat, the victory, or the end of its ambition. */
export function playRun(
  world: World,
  build: Build,
  ambition: Ambition,
  onWave?: (wave: number) => void,
  controls = directly(world),
): RunRecord {
  while (world.run.phase === 'lab') act(world, decide(world, build), controls);
  const { run } = world;
  const record: RunRecord = {
    lastWave: 0,
    ending: 'defeat',
    seconds: 0,
    peakSlimes: 0,
    longestWaitSeconds: 0,
    waveClearedAt: {},
    firstPurchaseAt: null,
    firstBabyAt: null,
    firstVeteranAt: null,
    firstKingAt: null,
    firstHybridAt: null,
    prestigeOpenAt: null,
    firstHeartLostWave: null,
    emptyFieldShare: null,
    medianEnemySeconds: null,
    actions: 0,
    collections: 0,
    bossFightSeconds: {},
    waveLosses: {},
  };
  const watch = watchField(world);
  let affordedAt = (world.tick - run.startedAtTick) / TICKS_PER_SECOND;
  while (run.phase !== 'defeat') {
    const runTicks = world.tick - run.startedAtTick;
    if (runTicks > LONGEST_RUN_TICKS) throw new Error(`The bot is stuck on wave ${run.wave}.`);
    if (run.statistics.bestWave >= VICTORY_WAVE && ambition !== pastTheVictory) record.ending = 'victory';
    else if (run.phase === 'break' && prestigeIsOpen(world) && ambition(world)) record.ending = 'prestige';
    if (record.ending !== 'defeat') break;
    if (runTicks % ACTION_TICKS === 0) {
      const seconds = runTicks / TICKS_PER_SECOND;
      record.longestWaitSeconds = Math.max(record.longestWaitSeconds, seconds - affordedAt);
      if (nextPurchase(world, build)) {
        affordedAt = seconds;
        record.firstPurchaseAt ??= seconds;
      }
      const command = decide(world, build);
      if (command) controls.apply(command);
      record.actions += Number(command !== null);
      record.collections += Number(command?.type === 'collect');
      observe(world, record, seconds);
    }
    const { wave } = run;
    controls.step();
    watch.note(world);
    observe(world, record, (runTicks + 1) / TICKS_PER_SECOND);
    world.notices.length = 0;
    if (run.wave !== wave) onWave?.(run.wave);
  }
  record.lastWave = record.ending === 'defeat' ? run.wave : run.statistics.bestWave;
  record.seconds = (world.tick - run.startedAtTick) / TICKS_PER_SECOND;
  record.peakSlimes = run.statistics.peakSlimes;
  return { ...record, ...watch.figures() };
}

/** Prestiges if it can, and otherwise starts over. */
export function beginAgain(world: World, controls = directly(world)): void {
  for (let slot = slotPurchase(world); slot; slot = slotPurchase(world)) act(world, slot, controls);
  act(world, { type: prestigeIsOpen(world) ? 'prestige' : 'startOver' }, controls);
}

export type Goal = { runs: number } | { until: 'victory' };
/** A campaign that has not won by now never will. */
export const MOST_RUNS = 40;

export function playCampaign(
  world: World,
  build: Build,
  goal: Goal,
  onWave?: (run: number, wave: number) => void,
  controls = directly(world),
): RunRecord[] {
  const records: RunRecord[] = [];
  const runs = 'runs' in goal ? goal.runs : MOST_RUNS;
  for (let run = 1; run <= runs; run++) {
    const ambition = 'runs' in goal && run < runs ? untilPar : asFarAsItCan;
    const record = playRun(world, build, ambition, (wave) => onWave?.(run, wave), controls);
    records.push(record);
    if (run === runs || ('until' in goal && record.ending === 'victory')) break;
    beginAgain(world, controls);
  }
  return records;
}
