import type { ComponentType } from 'preact';
import type { ScreenId, ScreenProps } from '../screens.ts';

/** Fetches a dialog's code the first time that it is needed. */
type ScreenLoader = () => Promise<ComponentType<ScreenProps>>;

export const SCREEN_LOADERS: Record<ScreenId, ScreenLoader> = {
  menu: async () => (await import('../dialogs/menu.tsx')).Menu,
  settings: async () => (await import('../dialogs/settings.tsx')).SettingsDialog,
  help: async () => (await import('../dialogs/help.tsx')).Help,
  forecast: async () => (await import('../forecast/dialog.tsx')).ForecastDialog,
  skillTree: async () => (await import('../dialogs/skill-tree.tsx')).SkillTree,
  prestige: async () => (await import('../dialogs/prestige.tsx')).PrestigeDialog,
  geneLab: async () => (await import('../dialogs/gene-lab.tsx')).GeneLab,
  maps: async () => (await import('../dialogs/map-picker.tsx')).MapPicker,
  foreman: async () => (await import('../dialogs/foreman.tsx')).Foreman,
  ascension: async () => (await import('../dialogs/ascension.tsx')).Ascension,
  defeat: async () => (await import('../dialogs/defeat.tsx')).Defeat,
  away: async () => (await import('../dialogs/away.tsx')).Away,
  ending: async () => (await import('../dialogs/ending.tsx')).Ending,
  pedlar: async () => (await import('../pedlar/stall.tsx')).Stall,
  pen: async () => (await import('../pen/pen.tsx')).Pen,
  cellar: async () => (await import('../cellar/room/cellar.tsx')).Cellar,
  journal: async () => (await import('../journal/journal.tsx')).Journal,
  herdBook: async () => (await import('../herd/book.tsx')).HerdBook,
  wardrobe: async () => (await import('../rewards/wardrobe.tsx')).Wardrobe,
  oaths: async () => (await import('../rewards/oaths.tsx')).Oaths,
  loadout: async () => (await import('../dialogs/loadout.tsx')).Loadout,
  hero: async () => (await import('../hero/dialog.tsx')).HeroDialog,
  daily: async () => (await import('../daily/daily.tsx')).Daily,
  horde: async () => (await import('../horde/dialog.tsx')).Horde,
  account: async () => (await import('../account/account.tsx')).Account,
  board: async () => (await import('../account/board.tsx')).Board,
  title: async () => (await import('../saves/title.tsx')).Title,
  saves: async () => (await import('../saves/slots.tsx')).Saves,
  backups: async () => (await import('../saves/backups.tsx')).Backups,
  exportSave: async () => (await import('../saves/transfer.tsx')).ExportDialog,
  importSave: async () => (await import('../saves/transfer.tsx')).ImportDialog,
  otherTab: async () => (await import('../saves/other-tab.tsx')).OtherTab,
  conflict: async () => (await import('../saves/conflict.tsx')).ConflictDialog,
  trial: async () => (await import('../cellar/trial/screen.tsx')).TrialScreen,
  replays: async () => (await import('../saves/replays.tsx')).Replays,
  replayBar: async () => (await import('../saves/replay-bar.tsx')).ReplayBar,
};
