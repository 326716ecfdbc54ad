import type { IconName } from '../../../content/icons.ts';
import type { View } from '../../../protocol/view.ts';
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
  { name: 'Gene Lab', icon: 'ui-gene', screen: 'geneLab', shown: (view) => view.prestige.lab },
  { name: 'Milestones', icon: 'ui-trophy', screen: 'milestones', shown: REVEALED.waveDetails },
  { name: 'Settings', icon: 'ui-gear', screen: 'settings' },
  { name: 'How to play', icon: 'ui-info', screen: 'help' },
];
