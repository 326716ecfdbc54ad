import { RANKS } from '../../../content/achievements.ts';
import { SYNERGIES } from '../../../content/synergies.ts';
import type { Notice } from '../../../protocol/events.ts';
import type { View } from '../../../protocol/view.ts';
import { reachedGoalOf } from '../contracts/reached.ts';
import { stampGoal } from '../contracts/stamp.tsx';
import { announce, toast } from '../kit/index.ts';
import { isRacing } from '../revealed.ts';

export function tellRewards(view: View, notices: Notice[]): void {
  for (const notice of notices) {
    const goal = reachedGoalOf(notice);
    if (goal && !(notice.type === 'milestone' && isRacing(view))) stampGoal(goal);
    if (notice.type === 'pedlar') announce('The Pedlar is waiting by the pond.');
    if (notice.type === 'promoted') toast({ icon: 'ui-up', kicker: 'New rank', title: RANKS[notice.rank].name });
    if (notice.type === 'synergy') {
      const { name, blurb } = SYNERGIES[notice.synergy];
      toast({ icon: 'ui-book', kicker: 'Synergy found', title: name, text: blurb, tone: 'gold', seconds: 8 });
    }
  }
}
