import { signal } from '@preact/signals';
import type { PadKeys } from '../ui/kit/pad-keys.ts';

export type TextField = HTMLInputElement | HTMLTextAreaElement;

/** The pad's own dialog, if one is open. */
export const padDialog = signal<
  { type: 'letters'; field: TextField } | { type: 'options'; select: HTMLSelectElement } | { type: 'unplugged' } | null
>(null);

/** What the buttons are for at the moment, which is all that the hints need. */
export type Situation =
  | { at: 'field'; shifted: boolean }
  | { at: 'adjusting' }
  | { at: 'controls' | 'screen'; verb: string | null; keys: PadKeys; closes: boolean; tabs: boolean; scrolls: boolean };

export const situation = signal<Situation>({ at: 'field', shifted: false });
