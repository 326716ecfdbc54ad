import { type Controls, warn } from '../game.ts';
import type { FieldInput } from '../input/index.ts';

function hasGamepad(): boolean {
  try {
    return navigator.getGamepads().some(Boolean);
  } catch {
    // Plain http, or a frame that may not read them.
    return false;
  }
}

/** Fetches the gamepad's code when one connects. A browser tells of none until a button has been pressed. */
export function awaitGamepad(input: FieldInput, game: Controls): void {
  const load = () =>
    import('../gamepad/index.ts').then(
      ({ startGamepad }) => startGamepad(input, game),
      () => warn('gamepad', 'The gamepad’s controls could not be loaded. Reload the page to try again.'),
    );
  if (hasGamepad()) void load();
  else addEventListener('gamepadconnected', load, { once: true });
}
