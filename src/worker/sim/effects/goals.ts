import { POINTS } from '../../../content/economy.ts';
import { PATHS } from '../../../content/genes.ts';
import { MILESTONE_IDS, MILESTONES } from '../../../content/milestones.ts';
import { UNLOCK_IDS, type UnlockId } from '../../../content/unlocks.ts';
import { ledgerOf, milestoneProgress, unlockProgress } from '../formulas/goals.ts';
import { isHorde } from '../formulas/ground.ts';
import { isOnFixedTerms } from '../state/profile.ts';
import type { World } from '../state/world.ts';
import { notify } from './events.ts';
import { earn, grant } from './purse.ts';

/** Unlocks latch for the run. Only a first run announces them; later the player knows. */
export function unlock(world: World, id: UnlockId): void {
  if (world.run.unlocks.includes(id)) return;
  world.run.unlocks.push(id);
  if (world.profile.statistics.prestiges === 0 && !isOnFixedTerms(world.profile))
    notify(world, { type: 'unlocked', unlock: id });
}

/** The paths that a gene or crowns have opened for good. */
export function openOwnedPaths(world: World): void {
  const { paths, geneLevels } = world.profile;
  for (const path of PATHS) if (paths.includes(path) || geneLevels[`${path}Path`] > 0) unlock(world, path);
}

export function checkGoals(world: World): void {
  if (isHorde(world)) return;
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
