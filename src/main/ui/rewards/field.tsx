import { session } from '../../storage/index.ts';
import { followChallenges, tellHonours } from '../challenges/follow.ts';
import { ChallengeGoal } from '../challenges/goal.tsx';
import { ContractCard } from '../contracts/card.tsx';
import { Pointer } from '../contracts/pointer.tsx';
import { noteDailyRun } from '../daily/days.ts';
import { tellOfPowers } from '../hero/news.ts';
import { keepLog, log } from '../journal/log.ts';
import { openJournal } from '../journal/pages.ts';
import { game } from '../link.ts';
import { PedlarCall } from '../pedlar/call.tsx';
import { screenIsOpen } from '../screens.ts';
import { HerdSigns } from './herd.tsx';
import { tellRewards } from './news.ts';

export { Held, Tray } from './tray.tsx';

export function followRewards(): void {
  followChallenges();
  game.onReport(({ view, notices }) => {
    if (!session.atPlay.peek()) return;
    tellRewards(view, notices);
    tellOfPowers(view);
    tellHonours(view, notices);
    keepLog(log, view, notices);
    noteDailyRun(view);
  });
}

export function Goal() {
  return (
    <>
      <ChallengeGoal />
      <ContractCard onOpen={() => openJournal('goals')} />
    </>
  );
}

export function Signs() {
  if (!session.atPlay.value) return null;
  return (
    <>
      <PedlarCall />
      <HerdSigns />
      {!screenIsOpen.value && <Pointer />}
    </>
  );
}
