// Flourishes that leave nothing behind. With reduced motion only words are shown, and they stay where they are.

import type { IconName } from '../../../../../content/icons.ts';
import { reducedMotion } from '../../../../settings.ts';
import { iconUrl } from '../../../kit/index.ts';

type Anchor = Element | null | undefined;
const MOST_BITS = 160;

export const find = (selector: string): Anchor => document.querySelector(`.cabinet ${selector}`);
export const spot = (cell: number): Anchor => find(`[data-spot="${cell}"]`);

export function animate(element: Anchor, keyframes: PropertyIndexedKeyframes, duration: number, delay = 0): void {
  if (!reducedMotion.peek()) element?.animate(keyframes, { duration, delay, easing: 'ease-out', fill: 'backwards' });
}

export const squash = (element: Anchor, delay = 0): void =>
  animate(element, { scale: ['1', '1.18 0.8', '0.92 1.08', '1'] }, 280, delay);

export const jolt = (element: Anchor): void =>
  animate(element, { transform: [0, -7, 6, -3, 0].map((x) => `translate(${x}px, ${x / -2}px)`) }, 260);

/** A piece of the layer over the game, as large as its anchor, for as long as its animation lasts. */
function bit(anchor: Anchor, kind: string, keyframes: PropertyIndexedKeyframes, duration: number): HTMLElement | null {
  const layer = find('.juice');
  if (!anchor || !layer || (kind === 'spark' && layer.childElementCount > MOST_BITS)) return null;
  const still = reducedMotion.peek();
  if (still && kind !== 'words') return null;
  const [own, at] = [layer.getBoundingClientRect(), anchor.getBoundingClientRect()];
  const element = Object.assign(document.createElement('span'), { className: `bit-${kind}` });
  element.style.left = `${at.left - own.left + at.width / 2}px`;
  element.style.top = `${at.top - own.top + at.height / 2}px`;
  element.style.setProperty('--size', `${Math.min(at.width, at.height)}px`);
  layer.append(element);
  element.animate(still ? {} : keyframes, { duration, easing: 'ease-out' }).onfinish = () => element.remove();
  return element;
}

export function burst(anchor: Anchor, colour: string, count = 6): void {
  bit(anchor, 'ring', { scale: [0.5, 1.4], opacity: [1, 0] }, 300)?.style.setProperty('color', colour);
  for (let at = 0; at < count; at++) {
    const angle = ((at + Math.random()) / count) * 2 * Math.PI;
    const reach = 260 + Math.random() * 260;
    const [x, y] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
    const transform = ['none', `translate(${x * 0.7}%, ${y * 0.7 - 60}%)`, `translate(${x}%, ${y + 160}%) scale(0.2)`];
    bit(anchor, 'spark', { transform }, 560)?.style.setProperty('color', colour);
  }
}

export function beam(anchor: Anchor, line: 'row' | 'column'): void {
  const scale = line === 'row' ? ['1 1', '13 0.5', '13 0'] : ['1 1', '0.5 13', '0 13'];
  bit(anchor, 'beam', { scale }, 380);
}

export function say(anchor: Anchor, text: string, colour = '#fff', large = false): void {
  const transform = ['scale(0.4)', 'translateY(-30%) scale(1.15)', 'translateY(-50%)', 'translateY(-90%)'];
  const words = bit(anchor, 'words', { transform, opacity: [1, 1, 1, 0], offset: [0, 0.2, 0.85] }, large ? 1500 : 900);
  if (!words) return;
  words.textContent = text;
  words.style.color = colour;
  words.classList.toggle('headline', large);
}

export const headline = (text: string, colour = 'var(--gold)'): void => say(find('.playfield'), text, colour, true);

/** An icon travels from one thing to another. */
export function fly(icon: IconName, from: Anchor, to: Anchor, duration = 300): void {
  if (!from || !to) return;
  const [start, end] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const x = end.left + end.width / 2 - start.left - start.width / 2;
  const y = end.top + end.height / 2 - start.top - start.height / 2;
  const transform = ['none', `translate(${x}px, ${y}px) scale(0.7)`];
  bit(from, 'icon', { transform }, duration)?.style.setProperty('background-image', `url(${iconUrl(icon)})`);
}
