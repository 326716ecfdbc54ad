import { checkGoals } from '../../effects/goals.ts';
import { isExhibition } from '../../formulas/ground.ts';
import { isTurn } from '../../formulas/time.ts';
import type { World } from '../../state/world.ts';
import { checkAchievements, takeStock } from './achievements.ts';
import { checkContract } from './contracts.ts';
import { checkSynergies } from './synergies.ts';

const CHECK_TICKS = 10;

/** Also follows every command, so that a paused game answers at once. */
export function checkRewards(world: World): void {
  if (isExhibition(world)) return;
  takeStock(world);
  checkSynergies(world);
  checkContract(world);
  checkAchievements(world);
}

/** The tick of a defeat is the last, so it cannot wait its turn. */
export function watchRewards(world: World): void {
  if (isTurn(world, CHECK_TICKS / 2, CHECK_TICKS) || world.run.phase === 'defeat') checkRewards(world);
}

export function checkProgress(world: World): void {
  if (isTurn(world, 0, CHECK_TICKS)) checkGoals(world);
}
