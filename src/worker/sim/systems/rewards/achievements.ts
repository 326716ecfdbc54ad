import { ACHIEVEMENT_IDS, ACHIEVEMENTS, type AchievementId, MEDALS, rankOf } from '../../../../content/achievements.ts';
import { TRAINING_IDS } from '../../../../content/training.ts';
import { notify } from '../../effects/events.ts';
import { addToWardrobe, settleForGood } from '../../effects/lasting.ts';
import { record } from '../../effects/statistics.ts';
import { progressOf } from '../../formulas/goals.ts';
import { bountyOf } from '../../formulas/pay.ts';
import { isOnFixedTerms } from '../../state/profile.ts';
import type { World } from '../../state/world.ts';

/** Notes the records that can be read straight off the state. */
export function takeStock(world: World): void {
  const { run, profile } = world;
  let trainingLevels = 0;
  for (let at = 0; at < TRAINING_IDS.length; at++) trainingLevels += run.training[TRAINING_IDS[at]];
  record(world, 'trainingLevels', trainingLevels);
  record(world, 'skills', run.skills.length);
  record(world, 'peakTokens', Math.floor(run.purse.tokens));
  record(world, 'bestStreak', Math.floor(run.streak));
  record(world, 'mutations', profile.mutations.length);
}

function award(world: World, id: AchievementId): void {
  const { medal, prize } = ACHIEVEMENTS[id];
  const tokens = bountyOf(world, world.run.wave, MEDALS[medal]);
  world.profile.achievements.push(id);
  settleForGood(world, tokens);
  if (prize) addToWardrobe(world, prize);
  notify(world, { type: 'achievement', achievement: id, tokens });
}

/** Honours wait for the fighting to stop, when there is time to read them. */
export function checkAchievements(world: World): void {
  const { profile, run } = world;
  if (isOnFixedTerms(profile) || run.phase === 'fight' || run.phase === 'warning') return;
  for (let at = 0; at < ACHIEVEMENT_IDS.length; at++) {
    const id = ACHIEVEMENT_IDS[at];
    if (progressOf(profile.statistics, ACHIEVEMENTS[id].goal) === 1 && !profile.achievements.includes(id))
      award(world, id);
  }
  const rank = rankOf(profile.statistics.tokensEarned);
  if (rank <= profile.rank) return;
  profile.rank = rank;
  notify(world, { type: 'promoted', rank });
}
