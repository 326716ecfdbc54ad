import type { Bounds, Drawing, Pen } from '../../kit/index.ts';

/** One sheet of a thing in the room. `motion` names how the page moves it. */
export interface Sheet {
  draw(pen: Pen): void;
  motion?: 'breathe' | 'blink' | 'glow' | 'flicker' | 'swing' | 'steam' | 'bob' | 'hidden' | 'loose';
}

/** A thing in the room, in the room's units, about the point where it stands or hangs. Its sheets lie back to front. */
export interface Piece {
  bounds: Bounds;
  sheets: Sheet[];
}

export const standing = (width: number, height: number, ...sheets: Sheet[]): Piece => ({
  bounds: { left: -width / 2, top: -height, right: width / 2, bottom: 14 },
  sheets,
});

export const hanging = (width: number, height: number, ...sheets: Sheet[]): Piece => ({
  bounds: { left: -width / 2, top: 0, right: width / 2, bottom: height },
  sheets,
});

export const drawingOf = ({ bounds }: Piece, { draw }: Sheet): Drawing => ({
  size: 100,
  ink: { outer: 2.4, inner: 1.3 },
  bounds,
  draw,
});
