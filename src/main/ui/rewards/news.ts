import { ACHIEVEMENTS, RANKS } from '../../../content/achievements.ts';
import { SYNERGIES } from '../../../content/synergies.ts';
import { COSMETICS } from '../../../content/wardrobe.ts';
import type { Notice } from '../../../protocol/events.ts';
import { stampContract } from '../contracts/card.tsx';
import { announce, toast } from '../kit/index.ts';

/** Several at once share a toast. */
function tellAchievements(notices: Notice[]): void {
  const earned = notices.filter((notice) => notice.type === 'achievement');
  if (earned.length === 0) return;
  const specs = earned.map(({ achievement }) => ACHIEVEMENTS[achievement]);
  const [{ icon, name, blurb }] = specs;
  const alone = specs.length === 1;
  const prize = specs.find((spec) => spec.prize)?.prize;
  toast({
    icon,
    kicker: alone ? 'Achievement' : `${specs.length} achievements`,
    title: alone ? name : `${name} and more`,
    text: prize ? `New in the wardrobe: ${COSMETICS[prize].name}.` : alone ? blurb : undefined,
    reward: { tokens: earned.reduce((sum, { tokens }) => sum + tokens, 0) },
    tone: 'gold',
    seconds: 5,
  });
}

export function tellRewards(notices: Notice[]): void {
  tellAchievements(notices);
  for (const notice of notices) {
    if (notice.type === 'contractDone') stampContract(notice.reward);
    if (notice.type === 'pedlar') announce('The Pedlar is waiting by the pond.');
    if (notice.type === 'promoted') toast({ icon: 'ui-up', kicker: 'New rank', title: RANKS[notice.rank].name });
    if (notice.type === 'synergy') {
      const { name, blurb } = SYNERGIES[notice.synergy];
      toast({ icon: 'ui-book', kicker: 'Synergy found', title: name, text: blurb, tone: 'gold', seconds: 8 });
    }
  }
}
