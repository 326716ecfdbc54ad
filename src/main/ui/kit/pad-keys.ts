import type { PadButton } from '../../keys/buttons.ts';

/** The `code` of the key that a button stands for, and a word for the hints if it should have one. */
export type PadKeys = Partial<Record<PadButton, readonly [code: string, hint?: string]>>;

/** Attributes for a part with keys of its own: while the focus is in it, these buttons of a gamepad hold those keys down. */
export const padKeys = (keys: PadKeys) => ({ 'data-pad-keys': JSON.stringify(keys) });

export const padKeysAt = (element: Element | null): PadKeys =>
  JSON.parse(element?.closest('[data-pad-keys]')?.getAttribute('data-pad-keys') ?? '{}');

/** All four directions, so that none of them takes the focus out of a game. */
export const arrowKeys = (hint: string): PadKeys => ({
  Up: ['ArrowUp', hint],
  Down: ['ArrowDown'],
  Left: ['ArrowLeft'],
  Right: ['ArrowRight'],
});
