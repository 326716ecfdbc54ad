import { RANKS } from '../../../content/achievements.ts';
import { FUSIONS } from '../../../content/fusions.ts';
import { KEYSTONES } from '../../../content/keystones.ts';
import { SYNERGIES } from '../../../content/synergies.ts';
import { TALE_LINES } from '../../../content/tale-lines.ts';
import type { Notice } from '../../../protocol/events.ts';
import type { View } from '../../../protocol/view.ts';
import { reachedGoalOf } from '../contracts/reached.ts';
import { stampGoal } from '../contracts/stamp.tsx';
import { announce, toast } from '../kit/index.ts';
import { isRacing } from '../revealed.ts';

/** Under tempo a break is over in a moment, so a tale does not wait in the story's box. */
const TALE_SECONDS = 11;

export function tellRewards(view: View, notices: Notice[]): void {
  for (const notice of notices) {
    const goal = reachedGoalOf(notice);
    if (goal && !(notice.type === 'milestone' && isRacing(view))) stampGoal(goal);
    if (notice.type === 'pedlar') announce('The Pedlar is waiting by the pond.');
    if (notice.type === 'promoted') toast({ icon: 'ui-up', kicker: 'New rank', title: RANKS[notice.rank].name });
    if (notice.type === 'tale') toast({ icon: 'ui-book', ...TALE_LINES[notice.tale], seconds: TALE_SECONDS });
    if (notice.type === 'fusion') {
      const { name, blurb } = FUSIONS[notice.fusion];
      toast({
        icon: `fusion-${notice.fusion}`,
        kicker: 'Two relics become one',
        title: name,
        text: blurb,
        tone: 'gold',
      });
    }
    if (notice.type === 'keystoneOpens') {
      const { name } = KEYSTONES[notice.keystone];
      const text = 'Set it in the Gene Lab, for your next life.';
      toast({
        icon: `keystone-${notice.keystone}`,
        kicker: 'New keystone',
        title: name,
        text,
        tone: 'gold',
        seconds: 8,
      });
    }
    if (notice.type === 'synergy') {
      const { name, blurb } = SYNERGIES[notice.synergy];
      toast({ icon: 'ui-book', kicker: 'Synergy found', title: name, text: blurb, tone: 'gold', seconds: 8 });
    }
  }
}
