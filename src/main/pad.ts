// What the page knows of a gamepad. The code that reads one is in `gamepad`, and is fetched when one connects.

import { signal } from '@preact/signals';

export type PadMake = 'xbox' | 'playstation' | 'nintendo';

/** Whose signs are printed on the connected pad, or null while there is none. */
export const padMake = signal<PadMake | null>(null);
/** True from a touch of the pad until a touch of the keys or the pointer. */
export const padInUse = signal(false);
/** Shakes the pad in use, given milliseconds on and off in turn. */
export const rumble = signal<((pattern: number[]) => void) | null>(null);
/** While this is set it takes the next press, with which nothing else is done. Null means that it was called off. */
export const chordListener = signal<((chord: string | null) => void) | null>(null);
