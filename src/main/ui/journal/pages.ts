import { signal } from '@preact/signals';
import { openScreen } from '../screens.ts';

export const PAGE_IDS = ['goals', 'bestiary', 'finds', 'story', 'graphs', 'log'] as const;
export type PageId = (typeof PAGE_IDS)[number];

/** The journal falls open where it was left. */
export const page = signal<PageId>('goals');

export function openJournal(at = page.peek()): void {
  page.value = at;
  openScreen('journal');
}
