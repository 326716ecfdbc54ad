import type { IconName } from '../../../content/icons.ts';
import type { View } from '../../../protocol/view.ts';
import { hasServer } from '../../hosted.ts';
import { session } from '../../storage/index.ts';
import { REVEALED } from '../revealed.ts';
import type { ScreenId } from '../screens.ts';

export interface MenuEntry {
  name: string;
  icon: IconName;
  /** It opens over the menu, and closing it comes back there. */
  screen: ScreenId;
  /** Always, if absent. */
  shown?(view: View): boolean;
}

export const MENU_ENTRIES: readonly MenuEntry[] = [
  { name: 'Gene Lab', icon: 'ui-gene', screen: 'geneLab', shown: REVEALED.prestige },
  { name: 'Journal', icon: 'ui-book', screen: 'journal' },
  {
    name: 'Herd book',
    icon: 'ui-egg',
    screen: 'herdBook',
    shown: ({ herd }) => Object.values(herd.book).some(Boolean),
  },
  { name: 'Wardrobe', icon: 'hat-top', screen: 'wardrobe', shown: (view) => view.rewards.journal.wardrobe.length > 0 },
  { name: 'Cellar', icon: 'ui-house', screen: 'cellar', shown: (view) => view.statistics.lifetime.prestiges > 0 },
  // A win goes to a slot's ranch, so a side run offers none.
  {
    name: 'Challenges',
    icon: 'medal-gold',
    screen: 'challenges',
    shown: (view) => view.statistics.lifetime.prestiges > 0 && session.openedSlot.peek() !== null,
  },
  { name: 'This challenge', icon: 'medal-gold', screen: 'challenge', shown: (view) => view.rewards.challenge !== null },
  { name: 'Daily run', icon: 'ui-dice', screen: 'daily' },
  { name: 'The Horde', icon: 'ui-stampede', screen: 'horde', shown: REVEALED.horde },
  { name: 'Saves', icon: 'ui-save', screen: 'saves' },
  { name: 'Account', icon: 'ui-house', screen: 'account', shown: hasServer },
  { name: 'Replays', icon: 'ui-camera', screen: 'replays' },
  { name: 'Settings', icon: 'ui-gear', screen: 'settings' },
  { name: 'How to play', icon: 'ui-info', screen: 'help' },
];
