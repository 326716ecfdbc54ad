import { computed, signal } from '@preact/signals';

const holds = signal(0);

export const held = computed(() => holds.value > 0);

/** Stops the game for a reason of the page's own until the returned function is called, once or more. */
export function hold(): () => void {
  let holding = true;
  holds.value = holds.peek() + 1;
  return () => {
    if (holding) holds.value = holds.peek() - 1;
    holding = false;
  };
}

/** A hold for something that is reported as on or off, perhaps twice in a row. */
export function holdSwitch(): (on: boolean) => void {
  let release: (() => void) | undefined;
  return (on) => {
    const previous = release;
    release = on ? hold() : undefined;
    previous?.();
  };
}
