import { POINTS } from '../../../content/economy.ts';
import { PATHS } from '../../../content/genes.ts';
import { MILESTONE_IDS, MILESTONES, type MilestoneId } from '../../../content/milestones.ts';
import type { Goal, Statistics } from '../../../content/statistics.ts';
import { UNLOCK_IDS, UNLOCKS, type UnlockId } from '../../../content/unlocks.ts';
import { notify } from '../cues.ts';
import { earn, grant } from '../economy/purse.ts';
import type { World } from '../state/world.ts';
import { isTurn } from '../timers.ts';

const CHECK_TICKS = 10;

/** From 0 to 1. */
export const progressOf = (statistics: Statistics, { statistic, atLeast }: Goal): number =>
  Math.min(1, statistics[statistic] / atLeast);

export function unlockProgress({ run }: World, id: UnlockId): number {
  if (run.unlocks.includes(id)) return 1;
  const { goals } = UNLOCKS[id];
  let sum = 0;
  for (const goal of goals) sum += progressOf(run.statistics, goal);
  return sum / goals.length;
}

const ledgerOf = (world: World, id: MilestoneId) => (MILESTONES[id].lifetime ? world.profile : world.run);

export function milestoneProgress(world: World, id: MilestoneId): number {
  const ledger = ledgerOf(world, id);
  return ledger.milestones.includes(id) ? 1 : progressOf(ledger.statistics, MILESTONES[id].goal);
}

/** Unlocks latch for the run. Only a first run announces them; later the player knows. */
export function unlock(world: World, id: UnlockId): void {
  if (world.run.unlocks.includes(id)) return;
  world.run.unlocks.push(id);
  if (world.profile.statistics.prestiges === 0 && !world.profile.daily) notify(world, { type: 'unlocked', unlock: id });
}

/** The paths that a gene or crowns have opened for good. */
export function openOwnedPaths(world: World): void {
  const { paths, geneLevels } = world.profile;
  for (const path of PATHS) if (paths.includes(path) || geneLevels[`${path}Path`] > 0) unlock(world, path);
}

export function checkGoals(world: World): void {
  for (const id of MILESTONE_IDS) {
    const { milestones } = ledgerOf(world, id);
    if (milestones.includes(id) || milestoneProgress(world, id) < 1) continue;
    milestones.push(id);
    grant(world, MILESTONES[id].reward);
    earn(world, 'points', POINTS.milestone);
    notify(world, { type: 'milestone', milestone: id });
    const opens = MILESTONES[id].unlocks;
    if (opens) unlock(world, opens);
  }
  for (const id of UNLOCK_IDS) if (unlockProgress(world, id) === 1) unlock(world, id);
}

export function checkProgress(world: World): void {
  if (isTurn(world, 0, CHECK_TICKS)) checkGoals(world);
}
