import { padMake, rumble } from './pad.ts';
import { settings } from './settings.ts';

/** Chrome has the call on desktops too, where there is nothing to shake. */
export const canVibrate = (): boolean =>
  padMake.value !== null || ('vibrate' in navigator && matchMedia('(pointer: coarse)').matches);

export function vibrate(pattern: number | number[]): void {
  if (!settings.peek().vibration) return;
  const shakePad = rumble.peek();
  if (shakePad) shakePad([pattern].flat());
  else if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}
