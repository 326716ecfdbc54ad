import { ACHIEVEMENTS } from '../../../content/achievements.ts';
import { POINTS, type Reward } from '../../../content/economy.ts';
import { MILESTONES, type MilestoneId } from '../../../content/milestones.ts';
import { COSMETICS } from '../../../content/wardrobe.ts';
import type { Notice } from '../../../protocol/events.ts';

export const milestoneReward = (id: MilestoneId): Reward => ({ ...MILESTONES[id].reward, points: POINTS.milestone });

export interface ReachedGoal {
  name: string;
  reward: Reward;
  /** What it was for, or what else it gave. */
  text?: string;
}

/** The goal that a notice says has been reached, if any. */
export function reachedGoalOf(notice: Notice): ReachedGoal | null {
  if (notice.type === 'contractDone') return { name: 'Done!', reward: notice.reward };
  if (notice.type === 'milestone') {
    const { name, blurb } = MILESTONES[notice.milestone];
    return { name, text: blurb, reward: milestoneReward(notice.milestone) };
  }
  if (notice.type !== 'achievement') return null;
  const { name, blurb, prize } = ACHIEVEMENTS[notice.achievement];
  const text = prize ? `New in the wardrobe: ${COSMETICS[prize].name}.` : blurb;
  return { name, text, reward: { tokens: notice.tokens } };
}
