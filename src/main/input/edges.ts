import { clamp } from '../../content/growth.ts';
import type { Rect } from '../stage/types.ts';
import { moveCursor } from './cursor.ts';
import type { Hand } from './hand.ts';

const MARGIN_PIXELS = 36;
/** A little inside that margin. */
const PUSH_PIXELS = 44;
/** CSS pixels a millisecond, for each pixel into the margin. */
const EDGE_PAN_RATE = 0.014;

const intoMargin = (at: number, start: number, length: number): number =>
  Math.max(0, start + MARGIN_PIXELS - at) - Math.max(0, at - (start + length - MARGIN_PIXELS));

/** On a zoomed field the view follows the keyboard's cursor, and creeps after a drag that is held at its edge. */
export function panAtEdges(hand: Hand, visible: Rect, frameMs: number): void {
  const at = hand.cursor ? hand.camera.toClient(hand.cursor.x, hand.cursor.y) : hand.pointer;
  if (!at || !(hand.cursor || hand.dragged || hand.boxFrom)) return;
  const share = hand.cursor ? 1 : Math.min(1, EDGE_PAN_RATE * frameMs);
  const [dx, dy] = [intoMargin(at.x, visible.x, visible.width), intoMargin(at.y, visible.y, visible.height)];
  if (share > 0 && (dx !== 0 || dy !== 0)) hand.camera.panBy(dx * share, dy * share);
}

/** While the view moves by itself or with the hero, its edge pushes the cursor along. */
export function keepCursorInView(hand: Hand, { x, y, width, height }: Rect): void {
  if (!hand.cursor || hand.camera.zoom() <= 1) return;
  const at = hand.camera.toClient(hand.cursor.x, hand.cursor.y);
  const inside = hand.camera.toField(
    clamp(at.x, x + PUSH_PIXELS, x + width - PUSH_PIXELS),
    clamp(at.y, y + PUSH_PIXELS, y + height - PUSH_PIXELS),
  );
  const [dx, dy] = [inside.x - hand.cursor.x, inside.y - hand.cursor.y];
  if (Math.hypot(dx, dy) > 0.5) moveCursor(hand, dx, dy);
}
