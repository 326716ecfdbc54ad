import { isShimmering, type JellyLayer } from '../../content/jelly.ts';

/**
 * A frame lists each different pairing of a body with a breed, so that the page can paint it once into a cell of one
 * picture. A cell is so many field units, and its body lies `inset` from its top left.
 */
export const DRESSING = { columns: 16, rows: 16, width: 92, height: 52, inset: 2 } as const;
export const DRESSING_CELLS = DRESSING.columns * DRESSING.rows;
/** Two to a cell, both 0 while it is free: the body and its layers, then its mask and width. */
export const DRESSING_WORDS = DRESSING_CELLS * 2;
/** No layer has this seam. It marks a body whose `value` is its cell. */
export const DRESSED_SEAM = 7;
/** A cell is as fine as a body of the natural size needs, so one that is drawn larger than this would be too blurred. */
export const LARGEST_DRESSED = 2;
/** The cells are a hash table, which is slow when it is nearly full. */
const MOST_TAKEN = DRESSING_CELLS * 0.75;

/** A sprite, the mask of its jelly, and the width of that jelly. */
export interface Fit {
  body: number;
  mask: number;
  width: number;
}

/** Eleven bits, and never 0, as ranks begin at 1. */
const codeOf = ({ palette, rank, seam }: JellyLayer): number => (palette << 5) | (rank << 3) | seam;
const layerOf = (code: number): JellyLayer => ({ palette: code >> 5, rank: (code >> 3) & 3, seam: code & 7 });

export function dressingAt(words: Int32Array, cell: number): Fit & { layers: JellyLayer[] } {
  const [key, fit] = words.subarray(cell * 2);
  const layers = [(key >> 10) & 0x7ff, key >>> 21].filter(Boolean).map(layerOf);
  return { body: key & 0x3ff, mask: fit & 0xffff, width: fit >> 16, layers };
}

/** A pairing keeps its cell from frame to frame, until there is no room left. */
export class Dressings {
  readonly words = new Int32Array(DRESSING_WORDS);
  private taken = 0;

  /** Between frames. */
  makeRoom(): void {
    if (this.taken < MOST_TAKEN) return;
    this.words.fill(0);
    this.taken = 0;
  }

  /** Of one layer or two. -1 if there is no room, or if a coat moves and so cannot be painted once. */
  cellOf({ body, mask, width }: Fit, layers: readonly JellyLayer[]): number {
    const { words } = this;
    const key = body | (codeOf(layers[0]) << 10) | (layers.length > 1 ? codeOf(layers[1]) << 21 : 0);
    let cell = Math.imul(key, 0x9e3779b1) >>> 24;
    for (; words[cell * 2] !== 0; cell = (cell + 1) % DRESSING_CELLS) if (words[cell * 2] === key) return cell;
    if (this.taken >= MOST_TAKEN || isShimmering(layers[0])) return -1;
    this.taken++;
    words[cell * 2] = key;
    words[cell * 2 + 1] = mask | (width << 16);
    return cell;
  }
}
