import { familyOf } from '../../content/entities.ts';
import { type Tool, tool } from '../game.ts';
import { carryGrip, type Grip, gripAt, panGrip } from './grips.ts';
import { distance, type Hand, type Pointer, pointerAim } from './hand.ts';
import { letGo, selectKind, tapTarget } from './orders.ts';

export const LONG_PRESS_MS = 450;
const DOUBLE_TAP = { ms: 350, pixels: 24 };
const SLOP_PIXELS = { mouse: 5, finger: 10 };

/** A pointer event, without the browser. */
export interface Sample extends Pointer {
  id: number;
  timeMs: number;
  shift: boolean;
  /** The right or middle button. */
  secondary: boolean;
  /** False over a panel, where nothing can be dropped but on the strip of banners. */
  onField: boolean;
}

interface Press {
  start: Sample;
  grip: Grip;
  /** The box that a long press has readied, in case it turns into a drag. */
  box?: Grip;
  dragging: boolean;
  timer?: ReturnType<typeof setTimeout>;
}

const midway = (a: Pointer, b: Pointer) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** Tells taps, double taps, long presses, drags and pinches apart. What each one does is up to the grip. */
export function createGestures(hand: Hand, onLongPress: () => void) {
  /** Every pointer that is down, as last seen. */
  const contacts = new Map<number, Sample>();
  let press: Press | null = null;
  /** A tap that a second one would make double: on a slime, or with a tool. */
  let lastTap: (Sample & { usesTool: boolean }) | null = null;

  /** Ends the press with no effect, and says whether there was one. */
  function abandon(): boolean {
    if (!press) return false;
    clearTimeout(press.timer);
    press = null;
    hand.dragged = null;
    hand.boxFrom = null;
    return true;
  }

  function point(sample: Sample): void {
    hand.pointer = sample.onField ? sample : null;
    if (!hand.cursor) return;
    hand.cursor = null;
    hand.pinned = 0;
    hand.boxFrom = null;
  }

  function hover(sample: Sample): void {
    point(sample);
    hand.pointedAt = tapTarget(hand, pointerAim(hand, sample))?.id ?? 0;
  }

  /** A long press asks about a slime, an enemy or a structure. On bare ground it starts a box. */
  function linger(held: Press): void {
    const { target } = held.grip;
    if (tool.peek() || (target && familyOf(target.kind) === 'pickup')) return;
    if (target) hand.pinned = target.id;
    else held.box = gripAt(hand, held.start, true);
    onLongPress();
  }

  function finishTap({ start, grip }: Press, end: Sample): void {
    // The events' own times decide, because a busy page can run the timer before it hears of a quick release.
    if (hand.pinned !== 0 && end.timeMs - start.timeMs >= LONG_PRESS_MS) return;
    hand.pinned = 0;
    const usesTool = tool.peek() !== null;
    const slime = grip.target && familyOf(grip.target.kind) === 'slime' && !usesTool ? grip.target : null;
    const first =
      lastTap &&
      start.timeMs - lastTap.timeMs < DOUBLE_TAP.ms &&
      distance(start, lastTap) < (start.finger ? DOUBLE_TAP.pixels : SLOP_PIXELS.mouse)
        ? lastTap
        : null;
    lastTap = (slime || usesTool) && !first && !start.secondary ? { ...end, usesTool } : null;
    // Or food would go on to the slime beside the one that has just eaten.
    if (first?.usesTool && !start.secondary) return;
    if (slime && first) selectKind(hand, slime.kind, end.shift);
    else grip.tap(end.shift);
  }

  function pinch(before: Sample, after: Sample): void {
    const other = [...contacts.values()].find(({ id }) => id !== after.id);
    if (!other) return;
    const [from, to] = [midway(before, other), midway(after, other)];
    hand.camera.zoomBy(Math.max(1, distance(after, other)) / Math.max(1, distance(before, other)), from.x, from.y);
    hand.camera.panBy(to.x - from.x, to.y - from.y);
  }

  function down(sample: Sample): void {
    contacts.set(sample.id, sample);
    abandon();
    hand.pinned = 0;
    hand.pointedAt = 0;
    point({ ...sample, onField: contacts.size === 1 });
    if (contacts.size > 1) return;
    const grip = sample.secondary
      ? { ...panGrip(hand, sample), tap: () => void letGo(hand) }
      : gripAt(hand, sample, sample.shift);
    const held: Press = { start: sample, grip, dragging: false };
    if (sample.finger) held.timer = setTimeout(() => linger(held), LONG_PRESS_MS);
    press = held;
  }

  function move(sample: Sample): void {
    const before = contacts.get(sample.id);
    if (!before) {
      if (contacts.size === 0 && !sample.finger && (sample.onField || hand.pointer)) hover(sample);
      return;
    }
    contacts.set(sample.id, sample);
    if (contacts.size === 2) pinch(before, sample);
    if (!press) return;
    point(sample);
    press.dragging ||= distance(press.start, sample) > SLOP_PIXELS[sample.finger ? 'finger' : 'mouse'];
    if (!press.dragging) return;
    // As with a tap, the events' own times say whether the finger really lingered.
    if (press.box && sample.timeMs - press.start.timeMs >= LONG_PRESS_MS) press.grip = press.box;
    press.box = undefined;
    clearTimeout(press.timer);
    hand.pinned = 0;
    // A box may be drawn past the field's edge.
    if (hand.boxFrom) hand.pointer = sample;
    press.grip.drag(sample);
  }

  function up(sample: Sample): void {
    if (!contacts.has(sample.id)) return;
    move(sample);
    contacts.delete(sample.id);
    const ended = press;
    const lands = sample.onField || hand.dragged === null;
    abandon();
    hand.lastTouch = sample.finger && sample.onField ? pointerAim(hand, sample) : null;
    if (sample.finger || !sample.onField) hand.pointer = null;
    if (ended && !ended.dragging) finishTap(ended, sample);
    else if (ended && lands) ended.grip.drop(sample, sample.shift);
  }

  /** Forgets every pointer, as when the browser takes a touch for itself or the window loses focus. */
  function cancel(): void {
    if (abandon()) hand.pinned = 0;
    contacts.clear();
    hand.pointer = null;
  }

  function carry(ware: Tool, sample: Sample): void {
    cancel();
    contacts.set(sample.id, sample);
    press = { start: sample, grip: { ...carryGrip(hand, ware), tap: () => undefined }, dragging: true };
    move(sample);
  }

  return { down, move, up, cancel, abandon, carry, isDown: (id: number) => contacts.has(id) };
}

export type Gestures = ReturnType<typeof createGestures>;
