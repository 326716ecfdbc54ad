import { batch, type Signal } from '@preact/signals';
import { ENTITY, familyOf } from '../../content/entities.ts';
import type { Focus } from '../../protocol/engine.ts';
import type { PickEntry } from '../../protocol/frame/index.ts';
import { groundHint, hovered, selection, tool, zoomed } from '../game.ts';
import { carriedStud } from '../ui/pen-visit.ts';
import { screenIsOpen } from '../ui/screens.ts';
import { isOnCellarDoor } from './cellar-door.ts';
import { aimOf, type Hand, rounded } from './hand.ts';
import { landingAt } from './herd.ts';
import { chargedAbility } from './orders.ts';
import type { Preview } from './preview.ts';
import { buildableKindOf, roleOf } from './targets.ts';

/** Spares the panels and the worker a change that changes nothing. */
function setIfDifferent<Value>(state: Signal<Value>, value: Value): void {
  if (JSON.stringify(state.peek()) !== JSON.stringify(value)) state.value = value;
}

function tooltipAnchor(hand: Hand, target: PickEntry | undefined) {
  const asked = target?.id === hand.pinned || (hand.pointer && target?.id === hand.pointedAt);
  if (!target || !asked || tool.peek() || ['pickup', 'flag'].includes(familyOf(target.kind))) return null;
  return { id: target.id, ...rounded(hand.camera.toClient(target.x, target.y - target.radius)) };
}

function studInHand(hand: Hand) {
  const [aim, load] = [aimOf(hand), hand.dragged];
  if (!aim || load?.type !== 'stud') return null;
  return { stud: load.id, over: landingAt(hand, load.id, aim), ...rounded(hand.camera.toClient(aim.x, aim.y)) };
}

/** The mouse pointer's shape, as a CSS value. */
export function pointerShape(hand: Hand, { target, hint }: Preview): string {
  if (hand.dragged) return 'grabbing';
  if (hint && !hint.ok) return 'not-allowed';
  if (hand.boxFrom) return 'crosshair';
  if (!target) return hint || isOnCellarDoor(hand, aimOf(hand)) ? 'pointer' : '';
  const family = familyOf(target.kind);
  if (family === 'enemy' || roleOf(target) === 'obstacle') return 'crosshair';
  return family === 'pickup' ||
    (family === 'herd' && target.kind !== ENTITY.stud) ||
    (family === 'structure' && !buildableKindOf(target)) ||
    tool.peek() ||
    chargedAbility(hand, target.id)
    ? 'pointer'
    : 'grab';
}

export type HandFocus = Omit<Focus, 'reducedMotion' | 'debug'>;

/** Tells the panels, and through `focus` the worker's scene, what the hand is on. */
export function publish(hand: Hand, { target, hint, planned = null }: Preview, focus: Signal<HandFocus>): void {
  const aim = aimOf(hand);
  const load = hand.dragged ?? tool.peek();
  batch(() => {
    setIfDifferent(hovered, tooltipAnchor(hand, target));
    setIfDifferent(groundHint, aim && hint?.text ? { ...hint, ...rounded(hand.camera.toClient(aim.x, aim.y)) } : null);
    // The pen's close-up carries studs too.
    if (!screenIsOpen.peek()) setIfDifferent(carriedStud, studInHand(hand));
    setIfDifferent(focus, {
      selected: load?.type === 'slimes' ? load.ids : selection.peek(),
      hovered: target?.id ?? 0,
      dragging: hand.dragged?.type === 'slimes' || hand.dragged?.type === 'recruit',
      feeding: load?.type === 'feed' ? load.to : null,
      building: load?.type === 'build' || load?.type === 'relocate' ? load.kind : null,
      banner: load?.type === 'flag' ? load.squad : null,
      planned,
    });
    zoomed.value = hand.camera.zoom() > 1;
  });
}
