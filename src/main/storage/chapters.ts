import type { Keepsakes } from '../../protocol/saves.ts';
import { displaced, sitting } from './seat.ts';

/** A closing page cannot wait for IndexedDB, so this is also the most that a replay skips at a reload. */
const GATHER_MS = 2000;

const unstored = new Map<string, Keepsakes['chapters'][number]>();

/** A replay that cannot be stored is let go: the list of replays says why it is empty. */
export async function storeChapters(): Promise<void> {
  const entries = [...unstored.values()].filter(({ chapter }) => chapter.endTick > chapter.startTick);
  const name = sitting.peek()?.name;
  unstored.clear();
  if (entries.length === 0 || !name || displaced.peek()) return;
  await import('./replays.ts').then(({ addChapters }) => addChapters(name, entries)).catch(() => undefined);
}

export function noteChapters(chapters: Keepsakes['chapters']): void {
  if (unstored.size === 0 && chapters.length > 0) setTimeout(storeChapters, GATHER_MS);
  for (const entry of chapters) unstored.set(`${entry.run} ${entry.chapter.startTick}`, entry);
}
