import { ENTITY_KINDS, type EntityKind } from '../../../content/entities.ts';
import type { Point } from '../../../content/geometry.ts';
import type { PickEntry } from '../../../protocol/frame/index.ts';
import { game } from '../link.ts';

/** What a lesson points at, in CSS pixels of the viewport. */
export interface PointerTarget extends Point {
  says: string;
  /** `wait` only draws the eye. */
  gesture: 'press' | 'drag' | 'wait';
  /** Whether its words go above it, as they do above a frame. */
  above?: boolean;
  /** Where a drag ends. */
  to?: Point;
  /** The size of a card or a button, which is framed whole. */
  frame?: { width: number; height: number };
}

const touch = matchMedia('(pointer: coarse)');
export const press = (what: string) =>
  ({ says: `${touch.matches ? 'Tap' : 'Click'} ${what}`, gesture: 'press' }) as const;

export const ofKind =
  (...kinds: EntityKind[]) =>
  (pick: PickEntry) =>
    kinds.includes(ENTITY_KINDS[pick.kind]);

export function onField(
  wanted: (pick: PickEntry) => boolean,
  target: Omit<PointerTarget, 'x' | 'y'>,
): PointerTarget | null {
  const pick = game.picks().find(wanted);
  return pick ? { ...game.toScreen(pick), ...target } : null;
}

let lastShown: Element | null = null;

export function onPanel(selector: string, what: string): PointerTarget | null {
  const element = document.querySelector(selector);
  if (!element) return null;
  // Only once, so that the player can still scroll away.
  if (element !== lastShown) element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  lastShown = element;
  const { left, top, width, height } = element.getBoundingClientRect();
  const at = { x: left + width / 2, y: top + height / 2 };
  return element.contains(document.elementFromPoint(at.x, at.y))
    ? { ...at, ...press(what), frame: { width, height } }
    : null;
}
