import { signal } from '@preact/signals';
import { openScreen } from '../screens.ts';

export const PAGE_IDS = ['achievements', 'bestiary', 'finds', 'graphs', 'log'] as const;
export type PageId = (typeof PAGE_IDS)[number];

/** The journal falls open where it was left. */
export const page = signal<PageId>('achievements');

export function openJournal(at = page.peek()): void {
  page.value = at;
  openScreen('journal');
}
