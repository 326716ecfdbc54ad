import { SPRITE_NAMES } from '../../../content/sprites/index.ts';
import type { Rect } from '../../../gpu/camera.ts';
import { type AtlasSprite, CELL_PIXELS, cellSize, type SpriteEntry } from '../../../gpu/sprite-table.ts';
import type { SpriteOrder } from './orders.ts';
import { Shelves } from './shelves.ts';
import { companionsOf } from './sprites-in-view.ts';

/** One batch is uploaded in one frame, so it is kept to about this many pixels. */
const BATCH_PIXELS = 1_500_000;
/** The share of the room that what is in view at first may take. The rest is for packing, and for what comes later. */
const FIRST_SHARE = 0.62;
/** A finer drawing must be this much finer to be worth its room. */
const LEAST_GAIN = 1.3;
/** No one drawing takes more of the room than this share. A house or a sheet of patterns is drawn less finely instead. */
const LARGEST_SHARE = 0.2;

export interface Placed {
  sprite: number;
  order: SpriteOrder;
  /** Its cell's corner in the atlas. */
  x: number;
  y: number;
  entry: AtlasSprite;
}

/** The spare rows of the atlas, as they fill with finer drawings of what is in view. */
export class FinePage {
  /** How many times finer than its baked drawing each is. */
  readonly gain: number;
  /** Something in view has found no room. */
  full = false;
  private readonly baked: readonly SpriteEntry[];
  private readonly room: Rect;
  private readonly shelves: Shelves;
  private readonly tried = new Set<number>();

  /** If what is `inView` would not fit at `wantedGain`, all of it is made less fine rather than some left coarse. */
  constructor(baked: readonly SpriteEntry[], room: Rect, wantedGain: number, inView: Map<number, number>) {
    this.baked = baked;
    this.room = room;
    this.shelves = new Shelves(room.width, room.height);
    const pixels = this.wanted(inView).reduce(
      (sum, { entry }) => sum + entry.w * entry.h * (this.gainOf(entry, wantedGain) / wantedGain) ** 2,
      0,
    );
    const affordable = Math.sqrt((FIRST_SHARE * room.width * room.height) / pixels);
    this.gain = Math.min(wantedGain, Math.max(LEAST_GAIN, affordable));
  }

  /** Finds cells for the next few that lack one. */
  nextBatch(inView: Map<number, number>): Placed[] {
    const batch: Placed[] = [];
    let pixels = 0;
    for (const { sprite, entry } of this.wanted(inView)) {
      if (this.tried.has(sprite)) continue;
      this.tried.add(sprite);
      if (this.gainOf(entry, Infinity) < LEAST_GAIN) continue;
      const placed = this.place(sprite, entry);
      this.full ||= !placed && inView.has(sprite);
      if (!placed) continue;
      batch.push(placed);
      pixels += placed.order.width * placed.order.height;
      if (pixels > BATCH_PIXELS) break;
    }
    return batch;
  }

  /** The most often seen come first, each with its other poses, so that a walk is not sharp and soft by turns. */
  private wanted(inView: Map<number, number>): { sprite: number; entry: AtlasSprite }[] {
    const seen = [...inView].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
    return [...new Set(seen.flatMap(([sprite]) => [sprite, ...companionsOf(sprite)]))].flatMap((sprite) => {
      const entry = this.baked[sprite];
      return typeof entry === 'object' ? [{ sprite, entry }] : [];
    });
  }

  private gainOf({ w, h }: AtlasSprite, wanted: number): number {
    const { width, height } = this.room;
    const margin = 3 * CELL_PIXELS;
    const byArea = Math.sqrt((LARGEST_SHARE * width * height) / (w * h));
    return Math.min(wanted, byArea, (width - margin) / w, (height - margin) / h);
  }

  /** The baked drawing's trimmed box says how large the finer one will be, before it is drawn. */
  private place(sprite: number, baked: AtlasSprite): Placed | null {
    const pixelsPerUnit = (this.gainOf(baked, this.gain) * baked.w) / baked.width;
    const [left, top] = [Math.floor(baked.left * pixelsPerUnit), Math.floor(baked.top * pixelsPerUnit)];
    const w = Math.ceil((baked.left + baked.width) * pixelsPerUnit) - left;
    const h = Math.ceil((baked.top + baked.height) * pixelsPerUnit) - top;
    const [width, height, inset] = [cellSize(w), cellSize(h), CELL_PIXELS / 2];
    const cell = this.shelves.place(width, height);
    if (!cell) return null;
    const [x, y] = [this.room.x + cell.x, this.room.y + cell.y];
    const units = (pixels: number) => pixels / pixelsPerUnit;
    const box = { left: units(left), top: units(top), width: units(w), height: units(h) };
    return {
      sprite,
      x,
      y,
      order: { name: SPRITE_NAMES[sprite], pixelsPerUnit, left: left - inset, top: top - inset, width, height },
      entry: { x: x + inset, y: y + inset, w, h, ...box },
    };
  }
}
