import { signal } from '@preact/signals';
import { openScreen, openScreens } from '../screens.ts';

export type PlaceId = 'trial' | 'vault' | 'market' | 'witch' | 'terminal' | 'arcade';

/** A place is a `Dialog` of class `cellar`, which opens over the room. */
export interface PlaceProps {
  /** Back to the room. */
  close(): void;
}

export const openPlace = signal<PlaceId | null>(null);

/** Down to the room, or straight to a place in it, as after a side run. */
export function enterCellar(place: PlaceId | null = null): void {
  openPlace.value = place;
  openScreen('cellar');
}

/** Up to the field, past the menu if the way down led through it. */
export function leaveCellar(): void {
  openPlace.value = null;
  openScreens.value = openScreens.peek().filter((id) => id !== 'cellar' && id !== 'menu');
}
