import type { Game } from '../game.ts';

/** Sound starts at the player's first gesture. Without Web Audio the game simply stays silent. */
export function startAudio(_game: Game): void {}
