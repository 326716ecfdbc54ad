import { reducedMotion } from '../../settings.ts';

function play(element: Element | null, keyframes: PropertyIndexedKeyframes, duration: number): void {
  if (!element || reducedMotion.peek() || element.getAnimations().length > 0) return;
  element.animate(keyframes, { duration, easing: 'ease-out' });
}

export const pulse = (element: Element | null, peak = 1.14): void => play(element, { scale: [1, peak, 1] }, 260);

export const shake = (element: Element | null): void =>
  play(element, { translate: ['0', '-6px', '6px', '-4px', '3px', '0'] }, 320);

/** A wash of colour that fades. */
export const flush = (element: Element | null, colour: string): void =>
  play(element, { boxShadow: [`inset 0 0 0 4rem ${colour}`, 'inset 0 0 0 4rem transparent'] }, 400);
