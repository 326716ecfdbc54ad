import type { Rect } from '../stage/types.ts';
import type { Hand } from './hand.ts';

const MARGIN_PIXELS = 36;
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
  if (dx !== 0 || dy !== 0) hand.camera.panBy(dx * share, dy * share);
}
