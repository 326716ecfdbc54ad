// The rules keep contracts, milestones and achievements apart. The player sees one list of goals.

import { ACHIEVEMENT_IDS, ACHIEVEMENTS, MEDALS, type Medal } from '../../../content/achievements.ts';
import type { Reward } from '../../../content/economy.ts';
import type { IconName } from '../../../content/icons.ts';
import { MILESTONE_IDS, MILESTONES, type MilestoneId } from '../../../content/milestones.ts';
import { COSMETICS } from '../../../content/wardrobe.ts';
import type { View } from '../../../protocol/view.ts';
import { milestoneReward } from '../contracts/reached.ts';

export interface GoalEntry {
  name: string;
  blurb: string;
  icon: IconName;
  done: number;
  amount: number;
  /** A bounty depends on the wave in which it is earned, so it can only be described. */
  pays: Reward | string;
  medal?: Medal;
}

function milestoneEntry({ milestones }: View, id: MilestoneId): GoalEntry {
  const { name, blurb, goal } = MILESTONES[id];
  const done = Math.round(milestones[id] * goal.atLeast);
  return { name, blurb, icon: 'ui-flag', done, amount: goal.atLeast, pays: milestoneReward(id) };
}

function achievementEntries({ statistics, rewards }: View): GoalEntry[] {
  return ACHIEVEMENT_IDS.map((id) => {
    const { name, blurb, icon, goal, medal, prize } = ACHIEVEMENTS[id];
    const earned = rewards.journal.achievements.includes(id);
    const done = earned ? goal.atLeast : Math.min(goal.atLeast, statistics.lifetime[goal.statistic]);
    const pays = `+${MEDALS[medal] * 100}% of a wave’s pay${prize ? `, ${COSMETICS[prize].name}` : ''}`;
    return { name, blurb, icon, done, amount: goal.atLeast, pays, medal };
  });
}

export const isReached = ({ done, amount }: GoalEntry): boolean => done >= amount;
const nearestFirst = (entries: GoalEntry[]) =>
  entries.filter((entry) => !isReached(entry)).sort((a, b) => b.done / b.amount - a.done / a.amount);

/** All but the contract. A run on fixed terms has nothing that lasts. */
export function goalsOf(view: View): Record<'thisRun' | 'forGood' | 'reached', GoalEntry[]> {
  const milestones = (lifetime: boolean) =>
    MILESTONE_IDS.filter((id) => (MILESTONES[id].lifetime ?? false) === lifetime).map((id) => milestoneEntry(view, id));
  const thisRun = milestones(false);
  const forGood = view.rewards.fixedTerms ? [] : [...milestones(true), ...achievementEntries(view)];
  return {
    thisRun: nearestFirst(thisRun),
    forGood: nearestFirst(forGood),
    reached: [...forGood, ...thisRun].filter(isReached),
  };
}
