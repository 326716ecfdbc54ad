import { familyOf } from '../../content/entities.ts';
import type { Point } from '../../content/geometry.ts';
import { tool } from '../game.ts';
import { moveCursor, showCursor } from '../input/cursor.ts';
import type { Hand } from '../input/hand.ts';
import { heroIsInHand } from '../input/hero.ts';
import { loadOf, tapTarget } from '../input/orders.ts';
import { idsOf, sweptPickups } from '../input/targets.ts';
import type { Rect } from '../stage/types.ts';
import { tiltOf } from './reading.ts';

/** At full tilt the cursor crosses this share of the view's longer side in a second, whatever the zoom. */
const VIEWS_PER_SECOND = 0.6;
/** A stick is coarser than a mouse, so the cursor reaches this many CSS pixels for what it is near. */
const REACH_PIXELS = 20;

const reachOf = ({ camera }: Hand): number => REACH_PIXELS / camera.scale();

/** A small tilt is for fine work, so the speed rises with its square. */
export function glideCursor(hand: Hand, stick: Point, visible: Rect, frameMs: number): void {
  const pixels = (Math.max(visible.width, visible.height) * VIEWS_PER_SECOND * tiltOf(stick) * frameMs) / 1000;
  const units = pixels / hand.camera.scale();
  moveCursor(hand, stick.x * units, stick.y * units);
}

/** Where the stick is let go, the cursor takes hold of what is near and follows it, unless a place is being picked. */
export function settleCursor(hand: Hand): void {
  if (!hand.cursor || hand.boxFrom || heroIsInHand()) return;
  const load = loadOf(hand);
  if (load && load.type !== 'feed') return;
  const target = tapTarget(hand, { ...hand.cursor, reach: reachOf(hand) });
  if (target && (!load || familyOf(target.kind) === 'slime')) hand.pinned = target.id;
}

/** Collects what the cursor has passed over since `from`, but for those already `taken`. */
export function sweep(hand: Hand, from: Point, taken: Set<number>): void {
  if (tool.peek() || hand.boxFrom) return;
  const passed = sweptPickups(hand.picks(), from, { ...showCursor(hand), reach: reachOf(hand) });
  const ids = idsOf(passed).filter((id) => !taken.has(id));
  for (const id of ids) taken.add(id);
  if (ids.length > 0) void hand.game.send({ type: 'collect', ids });
}
