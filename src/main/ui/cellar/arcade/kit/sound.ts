import { ARCADE_SOUNDS } from '../../../../audio/effects/arcade.ts';
import { bakeEffects } from '../../../../audio/effects/player.ts';
import { screenSounds } from '../../../../audio/on-demand.ts';

const LADDER = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

export function bakeSounds(): void {
  if (!('AudioContext' in window)) return;
  bakeEffects(Object.values(ARCADE_SOUNDS)).catch((error) => console.warn('Some sounds could not be made.', error));
}

/** Each `rung` is a step up the pentatonic scale. */
export const hear = (name: keyof typeof ARCADE_SOUNDS, rung = 0): void =>
  screenSounds.call({ sound: ARCADE_SOUNDS[name], semitones: LADDER[Math.min(rung, LADDER.length - 1)] });
