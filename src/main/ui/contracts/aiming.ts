import { ENTITY_KINDS, type EntityKind } from '../../../content/entities.ts';
import { type Point, within } from '../../../content/geometry.ts';
import type { PickEntry } from '../../../protocol/frame/index.ts';
import { selectorOf } from '../control-names.ts';
import { game } from '../link.ts';

/** What a lesson points at, in CSS pixels of the viewport. */
export interface PointerTarget extends Point {
  says: string;
  /** `wait` only draws the eye. */
  gesture: 'press' | 'drag' | 'wait';
  /** Where a drag ends. */
  to?: Point;
  /** The size of a card or a button, which is framed whole. */
  frame?: { width: number; height: number };
  /** Those of its ends that are on the field, in field units. */
  places?: Point[];
}

export const atPlace = ({ x, y }: Point) => ({ ...game.toScreen({ x, y }), places: [{ x, y }] });
export const toPlace = (place: Point) => ({ to: game.toScreen(place), places: [place] });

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
  const [picks, seen] = [game.picks().filter(wanted), game.camera.seen()];
  const pick = picks.find(({ x, y }) => within(seen, x, y)) ?? picks.at(0);
  if (!pick) return null;
  const at = atPlace(pick);
  return { ...at, ...target, places: [...at.places, ...(target.places ?? [])] };
}

let lastShown: Element | null = null;

export function onPanel(selector: string, what: string): PointerTarget | null {
  const element = document.querySelector(selector);
  if (!element) return null;
  // On a small screen it may be on the face of the dock that is turned away.
  if (element.getClientRects().length === 0)
    return element.closest('.dock, .tabs') && onPanel(selectorOf('fold'), 'here');
  // Only once, so that the player can still scroll away.
  if (element !== lastShown) element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  lastShown = element;
  const { left, top, width, height } = element.getBoundingClientRect();
  const at = { x: left + width / 2, y: top + height / 2 };
  return element.contains(document.elementFromPoint(at.x, at.y))
    ? { ...at, ...press(what), frame: { width, height } }
    : null;
}
