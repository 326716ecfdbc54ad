import { computed, signal } from '@preact/signals';

export interface ScreenProps {
  close(): void;
}

/** A new one also needs a line in `shell/screen-loaders.ts`, and one in `dialogs/menu-entries.ts` if the menu lists it. */
export type ScreenId =
  | 'menu'
  | 'settings'
  | 'help'
  | 'forecast'
  | 'skillTree'
  | 'prestige'
  | 'geneLab'
  | 'maps'
  | 'foreman'
  | 'ascension'
  | 'defeat'
  | 'away'
  | 'ending'
  | 'pedlar'
  | 'pen'
  | 'cellar'
  | 'journal'
  | 'herdBook'
  | 'wardrobe'
  | 'oaths'
  | 'loadout'
  | 'hero'
  | 'daily'
  | 'challenges'
  | 'challenge'
  | 'challengeEnd'
  | 'horde'
  | 'account'
  | 'board'
  | 'title'
  | 'saves'
  | 'backups'
  | 'exportSave'
  | 'importSave'
  | 'otherTab'
  | 'conflict'
  | 'trial'
  | 'replays'
  | 'replayBar';

/** The open screens, the topmost last. */
export const openScreens = signal<readonly ScreenId[]>([]);
/** While this is true the keyboard belongs to a dialog, which closes itself on Escape. */
export const screenIsOpen = computed(() => openScreens.value.length > 0);

export function openScreen(id: ScreenId): void {
  if (!openScreens.peek().includes(id)) openScreens.value = [...openScreens.peek(), id];
}

export function closeScreen(id: ScreenId): void {
  openScreens.value = openScreens.peek().filter((open) => open !== id);
}

export const TAB_IDS = ['shop', 'upgrades', 'army', 'skills', 'prestige'] as const;
export type TabId = (typeof TAB_IDS)[number];

/** The tab last asked for. The panel shows the shop while that one is locked. */
export const chosenTab = signal<TabId>('shop');
export const panelOpen = signal(true);

export function showTab(id: TabId): void {
  chosenTab.value = id;
  panelOpen.value = true;
}

export function togglePanel(): void {
  panelOpen.value = !panelOpen.peek();
}

export const LOT_SIZES = ['one', 'ten', 'max'] as const;
export type LotSize = (typeof LOT_SIZES)[number];
/** How many a click on a card buys. */
export const lotSize = signal<LotSize>('one');

export function cycleLotSize(): void {
  lotSize.value = LOT_SIZES[(LOT_SIZES.indexOf(lotSize.peek()) + 1) % LOT_SIZES.length];
}
