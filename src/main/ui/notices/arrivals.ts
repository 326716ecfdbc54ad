import { effect, signal } from '@preact/signals';
import type { View } from '../../../protocol/view.ts';
import { session } from '../../storage/index.ts';
import { type Toast, toast } from '../kit/toasts.tsx';
import { game } from '../link.ts';
import { hasLivedBefore, REVEALED } from '../revealed.ts';
import { TAB_IDS, type TabId } from '../screens.ts';

/** The parts of the screen that no unlock announces. */
const INTRODUCTIONS: readonly [keyof typeof REVEALED, Pick<Toast, 'icon' | 'title' | 'text'>][] = [
  ['army', { icon: 'ui-swords', title: 'Army', text: 'Choose targets, merge Ranchers and replace the fallen.' }],
  [
    'forecast',
    { icon: 'ui-scroll', title: 'The forecast', text: 'The sign at each gate shows its next three waves. Press one.' },
  ],
  ['formation', { icon: 'ui-flag', title: 'The flag', text: 'Plant it, and the whole formation moves there.' }],
];

/** Tabs that have appeared and have not been opened yet. */
export const newTabs = signal<readonly TabId[]>([]);

function pointOut(before: View, view: View): void {
  const arrived = (part: keyof typeof REVEALED) => REVEALED[part](view) && !REVEALED[part](before);
  for (const [part, words] of INTRODUCTIONS) {
    if (arrived(part)) toast({ ...words, kicker: 'Unlocked', tone: 'gold', seconds: 6 });
  }
  if (TAB_IDS.some(arrived)) newTabs.value = [...newTabs.peek(), ...TAB_IDS.filter(arrived)];
}

function pointOutNewLives(last: View, view: View): void {
  const before = last.prestige;
  const news = { kicker: 'Now open', tone: 'gold', seconds: 8 } as const;
  if (view.prestige.open && !before.open) {
    toast({ ...news, icon: 'ui-crown', title: 'Prestige', text: 'Trade your crowns for genes, whenever you like.' });
  }
  if (REVEALED.horde(view) && !REVEALED.horde(last)) {
    toast({
      ...news,
      icon: 'ui-stampede',
      title: 'The Horde',
      text: 'Your breeds against ten thousand. It is in the menu.',
    });
  }
  if (view.prestige.ascension.open && !before.ascension.open) {
    toast({ ...news, icon: 'ui-core', title: 'Ascension', text: 'Trade it all for Cores and a mutation.' });
  }
}

/** Points out what a first life reveals as it is played. What a game has when it is opened is no news. */
export function followArrivals(): void {
  effect(() => {
    if (!session.atPlay.value) return;
    let before: View | null = null;
    newTabs.value = [];
    return game.onReport(({ view }) => {
      if (before && !hasLivedBefore(view)) pointOut(before, view);
      if (before) pointOutNewLives(before, view);
      before = view;
    });
  });
}
