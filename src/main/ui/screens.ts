import { computed, signal } from '@preact/signals';
import type { ComponentType } from 'preact';

export interface ScreenProps {
  close(): void;
}

/** Fetches a dialog's code the first time that it is needed. */
export type ScreenLoader = () => Promise<ComponentType<ScreenProps>>;

/** Every dialog and screen. A new one is a line here, and a line in `dialogs/menu-entries.ts` if the menu lists it. */
export const SCREENS = {
  menu: async () => (await import('./dialogs/menu.tsx')).Menu,
  settings: async () => (await import('./dialogs/settings.tsx')).SettingsDialog,
  help: async () => (await import('./dialogs/help.tsx')).Help,
  skillTree: async () => (await import('./dialogs/skill-tree.tsx')).SkillTree,
  milestones: async () => (await import('./dialogs/milestones.tsx')).Milestones,
  prestige: async () => (await import('./dialogs/prestige.tsx')).PrestigeDialog,
  geneLab: async () => (await import('./dialogs/gene-lab.tsx')).GeneLab,
  foreman: async () => (await import('./dialogs/foreman.tsx')).Foreman,
  ascension: async () => (await import('./dialogs/ascension.tsx')).Ascension,
  defeat: async () => (await import('./dialogs/defeat.tsx')).Defeat,
  away: async () => (await import('./dialogs/away.tsx')).Away,
  ending: async () => (await import('./dialogs/ending.tsx')).Ending,
  pedlar: async () => (await import('./pedlar/stall.tsx')).Stall,
  journal: async () => (await import('./journal/journal.tsx')).Journal,
  wardrobe: async () => (await import('./rewards/wardrobe.tsx')).Wardrobe,
  oaths: async () => (await import('./rewards/oaths.tsx')).Oaths,
  daily: async () => (await import('./daily/daily.tsx')).Daily,
  title: async () => (await import('./saves/title.tsx')).Title,
  saves: async () => (await import('./saves/slots.tsx')).Saves,
  backups: async () => (await import('./saves/backups.tsx')).Backups,
  exportSave: async () => (await import('./saves/transfer.tsx')).ExportDialog,
  importSave: async () => (await import('./saves/transfer.tsx')).ImportDialog,
  otherTab: async () => (await import('./saves/other-tab.tsx')).OtherTab,
  replays: async () => (await import('./saves/replays.tsx')).Replays,
  replayBar: async () => (await import('./saves/replay-bar.tsx')).ReplayBar,
} satisfies Record<string, ScreenLoader>;
export type ScreenId = keyof typeof SCREENS;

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
