import { familyOf } from '../../content/entities.ts';
import type { PickEntry } from '../../protocol/frame/index.ts';
import { squadOfBanner } from '../banners.ts';
import { selection, tool } from '../game.ts';
import { studOfPick } from '../studs.ts';
import { type Aim, distance, type Hand, type Load, type Pointer, pointerAim, rounded } from './hand.ts';
import { heroIsInHand } from './hero.ts';
import { pressTarget, putDown, select, selectedSlimes, tap, tapTarget } from './orders.ts';
import { laysRows } from './rows.ts';
import { boxBetween, boxedSlimes, buildableKindOf, idsOf, sweptPickups, targetAt } from './targets.ts';

/** A box smaller than this, in CSS pixels, was a hurried tap. */
const HURRIED_TAP_PIXELS = 16;

/** What one press has taken hold of. It is chosen at the press, so a target that moves on is still the one meant. */
export interface Grip {
  readonly target?: PickEntry;
  tap(shift: boolean): void;
  drag(to: Pointer): void;
  drop(at: Pointer, shift: boolean): void;
}

export function carryGrip(hand: Hand, load: Load): Omit<Grip, 'tap'> {
  return {
    drag(to) {
      hand.dragged = load;
      if (load.type === 'hero') hand.reins.pull(rounded(pointerAim(hand, to)));
    },
    drop: (at, shift) => void putDown(hand, load, pointerAim(hand, at, load), shift),
  };
}

function sweepGrip(hand: Hand, pressed: Pointer, first: PickEntry): Grip {
  const taken = new Set<number>();
  let from = pointerAim(hand, pressed);

  function sweep(to: Aim): void {
    const ids = [...new Set([first.id, ...idsOf(sweptPickups(hand.picks(), from, to))])].filter((id) => !taken.has(id));
    from = to;
    for (const id of ids) taken.add(id);
    if (ids.length > 0) void hand.game.send({ type: 'collect', ids });
  }

  // A finger waits for its release or its stroke, since it may yet be cancelled or become a pinch.
  if (!pressed.finger) sweep(from);
  const drag = (to: Pointer) => sweep(pointerAim(hand, to));
  return { target: first, tap: () => drag(pressed), drag, drop: drag };
}

function boxGrip(hand: Hand, pressed: Pointer, tapInstead: Grip['tap']): Omit<Grip, 'tap'> {
  const from = pointerAim(hand, pressed);
  return {
    drag() {
      hand.boxFrom = from;
    },
    drop(at, shift) {
      if (distance(pressed, at) < HURRIED_TAP_PIXELS) tapInstead(shift);
      else select(hand, boxedSlimes(hand.picks(), boxBetween(from, pointerAim(hand, at))), shift);
    },
  };
}

export function panGrip({ camera, reins }: Hand, pressed: Pointer): Omit<Grip, 'tap'> {
  let from = pressed;
  return {
    drag(to) {
      reins.letCameraGo();
      camera.panBy(to.x - from.x, to.y - from.y);
      from = to;
    },
    drop: () => undefined,
  };
}

function draggable(hand: Hand, pick: PickEntry): Load | null {
  const family = familyOf(pick.kind);
  const kind = buildableKindOf(pick);
  if (family === 'hero') return { type: 'hero' };
  if (family === 'flag') return { type: 'flag', squad: squadOfBanner(pick) };
  if (kind) return { type: 'relocate', id: pick.id, kind };
  const stud = studOfPick(hand.game.view.peek().herd, pick.id);
  if (stud) return { type: 'stud', id: stud.id };
  if (family !== 'slime') return null;
  return { type: 'slimes', ids: selection.peek().includes(pick.id) ? selectedSlimes(hand) : [pick.id] };
}

/** With `boxing` (Shift, or a long press) a drag draws a box wherever it starts. */
export function gripAt(hand: Hand, pressed: Pointer, boxing: boolean): Grip {
  const aim = pointerAim(hand, pressed);
  const target = tapTarget(hand, aim);
  if (target && familyOf(target.kind) === 'pickup' && !boxing) return sweepGrip(hand, pressed, target);

  const tapped = { target, tap: (shift: boolean) => void tap(hand, aim, target, shift) };
  // A drag takes the banner or the slime through which a tap would mark a boss.
  const uppermost = pressTarget(hand, aim);
  const grabbed = uppermost ?? targetAt(hand.picks(), aim);
  // With the hero in hand, a drag from anywhere but a banner leads it, so that a thumb need not cover it.
  const leads = heroIsInHand() && !boxing && !(uppermost && familyOf(uppermost.kind) === 'flag');
  const load = leads
    ? { type: 'hero' as const }
    : (tool.peek() ?? (grabbed && !boxing ? draggable(hand, grabbed) : null));
  if (load) return { ...tapped, ...carryGrip(hand, laysRows(load) ? { ...load, from: rounded(aim) } : load) };
  if (pressed.finger && !boxing && hand.camera.zoom() > 1) return { ...tapped, ...panGrip(hand, pressed) };
  return { ...tapped, ...boxGrip(hand, pressed, tapped.tap) };
}
