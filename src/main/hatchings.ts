import { createListeners } from './listeners.ts';

/** An egg cracks on the page, where the rules have no cue for it. The sound hears whether its baby is special. */
export const hatchings = createListeners<[special: boolean]>();
