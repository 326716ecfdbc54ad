import { createListeners } from '../listeners.ts';
import type { Play } from './effects/plays.ts';

/** For a screen that brings sounds of its own. It bakes them when it opens, with `bakeEffects`. */
export const screenSounds = createListeners<[play: Play]>();
