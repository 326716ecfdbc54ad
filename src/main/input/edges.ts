import { clamp } from '../../content/growth.ts';
import type { Point, Rect } from '../stage/types.ts';
import { moveCursor } from './cursor.ts';
import type { Hand } from './hand.ts';

const MARGIN_PIXELS = 36;
/** A little inside that margin. */
const PUSH_PIXELS = 44;
/** CSS pixels a millisecond, for each pixel into the margin. */
const EDGE_PAN_RATE = 0.014;

const intoMargin = (at: number, start: number, length: number): number =>
  Math.max(0, start + MARGIN_PIXELS - at) - Math.max(0, at - (start + length - MARGIN_PIXELS));

/** A drag from the dock crosses the margin, and a drop may be meant for it, so the view creeps only after this. */
const LINGER_MS = 400;

/** Gives a function, for each frame of a drag, that says whether it has been held at the edge. */
export function createLingering(): (pointer: Point | null, visible: Rect, frameMs: number) => boolean {
  let lingeredMs = 0;
  return (pointer, { x, y, width, height }, frameMs) => {
    const atEdge = pointer && (intoMargin(pointer.x, x, width) !== 0 || intoMargin(pointer.y, y, height) !== 0);
    lingeredMs = atEdge && frameMs > 0 ? lingeredMs + frameMs : 0;
    return lingeredMs >= LINGER_MS;
  };
}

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
