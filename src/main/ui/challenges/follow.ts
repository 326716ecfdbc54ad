import { computed, effect, untracked } from '@preact/signals';
import { CHALLENGE_WORDS, PRIZE_WORDS } from '../../../content/honours/challenge-words.ts';
import { CHALLENGE_IDS, CHALLENGES } from '../../../content/honours/challenges.ts';
import { MEDAL_WORDS, METAL_WORDS } from '../../../content/honours/medal-words.ts';
import { metalOf } from '../../../content/honours/medals.ts';
import type { Notice } from '../../../protocol/events.ts';
import type { View } from '../../../protocol/view.ts';
import { ask, session } from '../../storage/index.ts';
import { toast } from '../kit/index.ts';
import { game } from '../link.ts';
import { closeScreen, openScreen } from '../screens.ts';
import { bringWinsHome, noteWin } from './wins.ts';

/** Long enough to see the last enemy fall, and for a last tap to land on nothing. */
const WIN_DELAY_MS = 900;
const NEWS = { tone: 'gold', seconds: 9 } as const;

export function followChallenges(): void {
  const won = computed(() => {
    const { challenge } = game.view.value.rewards;
    return session.atPlay.value && challenge?.won ? challenge.id : null;
  });
  effect(() => {
    if (!won.value) return;
    // One that was imported is only shown.
    if (session.game.peek()?.place === 'challenge') noteWin(session.chosenSlot(), won.value);
    const timer = setTimeout(openScreen, WIN_DELAY_MS, 'challengeEnd');
    return () => {
      clearTimeout(timer);
      closeScreen('challengeEnd');
    };
  });

  const home = computed(() => (session.atPlay.value ? session.openedSlot.value : null));
  effect(() => {
    const slot = home.value;
    if (!slot) return;
    untracked(
      () =>
        bringWinsHome(slot, {
          // Not through `game`, which would show the player a refusal of something that they did not ask for.
          claim: (challenge) => ask((engine) => engine.send({ type: 'claimChallenge', challenge })),
          save: session.saveNow,
          isOpen: () => home.peek() === slot,
        }),
      // If the worker has died, the wins wait for the one that replaces it.
    ).catch(() => undefined);
  });
}

export function tellHonours({ rewards, statistics }: View, notices: Notice[]): void {
  let medalsWon = 0;
  for (const notice of notices) {
    if (notice.type === 'medal') {
      const [metal, { name, blurb }] = [metalOf(notice.medal), MEDAL_WORDS[notice.medal]];
      const kicker = `${METAL_WORDS[metal].name} medal`;
      toast({ ...NEWS, icon: `medal-${metal}`, kicker, title: name, text: `${blurb} On every map, for good.` });
      medalsWon++;
    } else if (notice.type === 'prize') {
      const { icon, name, blurb } = PRIZE_WORDS[CHALLENGES[notice.challenge].prize];
      toast({ ...NEWS, icon, kicker: 'Yours for good', title: name, text: blurb });
    }
  }
  const { prestiges } = statistics.lifetime;
  const first = prestiges === 1 && notices.some((notice) => notice.type === 'newLife' && notice.by === 'prestige');
  if (!first && (medalsWon === 0 || prestiges === 0)) return;
  const had = first ? -1 : rewards.medals.length - medalsWon;
  const opened = CHALLENGE_IDS.filter(
    (id) => CHALLENGES[id].opensAt > had && CHALLENGES[id].opensAt <= rewards.medals.length,
  );
  if (opened.length === 0) return;
  const title = opened.map((id) => CHALLENGE_WORDS[id].name).join(', and ');
  toast({ ...NEWS, icon: 'medal-gold', kicker: 'New challenge', title, text: 'Under Challenges, in the menu.' });
}
