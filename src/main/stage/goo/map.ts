import { GOO, GOO_TILE_TEXELS, TILE, TILE_FLOATS } from '../../../gpu/tiles.ts';
import type { Splash } from '../../../protocol/frame/index.ts';
import { type Blob, blobsOf, SLANT } from './splat.ts';

const SIDE = GOO.slotTexels;
const SLOT_BYTES = SIDE * SIDE * 4;
const EDGE = GOO.edge * 255;
/** Thickness gained in a unit, at a dome's edge. It is the same for all, so large pools are deep and last longer. */
const SLOPE = 36;
/** Domes whose thicknesses are closer than this are blended, which rounds the corner between them. */
const FILLET = 44;
/** Drying is put into a tile's bytes only in steps this large, or rounding would stall it. */
const DRYING_STEP = 0.94;

export interface GooTile {
  slot: number;
  /** Its colour times its thickness, and its thickness, as they were at the time in the table. */
  texels: Uint8Array<ArrayBuffer>;
  thickest: number;
}

const keyOf = (column: number, row: number) => column * 4096 + row;

/**
 * All the goo on the field, in tiles that exist only where there is some. A splat is pressed into them and forgotten.
 * Nothing is done as it dries: the shader scales each tile by its age.
 */
export class GooMap {
  readonly table = new Float32Array(GOO.slots * TILE_FLOATS);
  /** Those that the renderer has yet to be given. */
  readonly changed = new Set<GooTile>();
  readonly tiles = new Map<number, GooTile>();

  clear(): void {
    this.table.fill(0);
    this.tiles.clear();
    this.changed.clear();
  }

  press(splash: Splash, seconds: number): void {
    for (const blob of blobsOf(splash)) {
      // In texels, out to where its thickness is nothing.
      const reach = (blob.radius + EDGE / SLOPE) / GOO.texelUnits;
      const [x, y] = [blob.x / GOO.texelUnits, blob.y / GOO.texelUnits];
      const tileOf = (texel: number) => Math.floor(texel / GOO_TILE_TEXELS);
      const [across, down] = [reach + GOO.gutterTexels, reach * SLANT + GOO.gutterTexels];
      for (let row = tileOf(y - down); row <= tileOf(y + down); row++)
        for (let column = tileOf(x - across); column <= tileOf(x + across); column++)
          this.pour(this.freshTile(column, row, seconds), column, row, blob, splash.colour);
    }
  }

  /** From 0 to 1, as the shader would find it at the nearest texel. */
  thicknessAt(x: number, y: number, seconds: number): number {
    const [across, down] = [Math.floor(x / GOO.texelUnits), Math.floor(y / GOO.texelUnits)];
    const [column, row] = [Math.floor(across / GOO_TILE_TEXELS), Math.floor(down / GOO_TILE_TEXELS)];
    const tile = this.tiles.get(keyOf(column, row));
    if (!tile) return 0;
    const inSlot = (texel: number, index: number) => texel - index * GOO_TILE_TEXELS + GOO.gutterTexels;
    return (tile.texels[(inSlot(down, row) * SIDE + inSlot(across, column)) * 4 + 3] / 255) * this.left(tile, seconds);
  }

  /** The share of a tile's bytes that has not dried. */
  private left({ slot }: GooTile, seconds: number): number {
    return 2 ** ((this.table[slot * TILE_FLOATS + TILE.value] - seconds) / GOO.halfLifeSeconds);
  }

  private freshTile(column: number, row: number, seconds: number): GooTile {
    const tile = this.tiles.get(keyOf(column, row)) ?? this.addTile(column, row, seconds);
    const left = this.left(tile, seconds);
    if (left < DRYING_STEP) {
      for (let at = 0; at < SLOT_BYTES; at++) tile.texels[at] = tile.texels[at] * left + 0.5;
      tile.thickest *= left;
      this.table[tile.slot * TILE_FLOATS + TILE.value] = seconds;
    }
    this.changed.add(tile);
    return tile;
  }

  /** With no slot free, the tile that is nearest to dry gives up its own. */
  private addTile(column: number, row: number, seconds: number): GooTile {
    const tile =
      this.tiles.size < GOO.slots
        ? { slot: this.tiles.size, texels: new Uint8Array(SLOT_BYTES), thickest: 0 }
        : this.takeDriest(seconds);
    tile.texels.fill(0);
    tile.thickest = 0;
    this.tiles.set(keyOf(column, row), tile);
    this.table.set([column, row, 1, seconds], tile.slot * TILE_FLOATS);
    return tile;
  }

  private takeDriest(seconds: number): GooTile {
    const wetness = ([, tile]: [number, GooTile]) => tile.thickest * this.left(tile, seconds);
    const [key, tile] = [...this.tiles].reduce((driest, other) => (wetness(other) < wetness(driest) ? other : driest));
    this.tiles.delete(key);
    return tile;
  }

  private pour(tile: GooTile, column: number, row: number, blob: Blob, colour: number): void {
    const { texels } = tile;
    const [red, green, blue] = [colour >> 16, (colour >> 8) & 255, colour & 255];
    // The blob's middle, in the slot's own texels.
    const x = blob.x / GOO.texelUnits - column * GOO_TILE_TEXELS + GOO.gutterTexels - 0.5;
    const y = blob.y / GOO.texelUnits - row * GOO_TILE_TEXELS + GOO.gutterTexels - 0.5;
    const reach = (blob.radius + EDGE / SLOPE) / GOO.texelUnits;
    const depth = Math.min(255 - EDGE, (SLOPE * blob.radius) / 2 + 20);
    for (let down = Math.max(0, Math.ceil(y - reach * SLANT)); down < SIDE && down <= y + reach * SLANT; down++) {
      for (let across = Math.max(0, Math.ceil(x - reach)); across < SIDE && across <= x + reach; across++) {
        const distance = Math.sqrt((across - x) ** 2 + ((down - y) / SLANT) ** 2) * GOO.texelUnits;
        const inside = blob.radius - distance;
        const fresh = EDGE + (inside > 0 ? depth * (1 - (distance / blob.radius) ** 2) : inside * SLOPE);
        if (fresh <= 0) continue;
        const at = (down * SIDE + across) * 4;
        const old = texels[at + 3];
        const close = Math.max(0, Math.min(FILLET, old, fresh) - Math.abs(old - fresh)) / FILLET;
        const thickness = Math.min(255, Math.max(old, fresh) + (close * close * FILLET) / 4);
        // New goo covers old within its own outline, and beyond it wherever it is the thicker.
        const share = Math.min(1, Math.max(0, 0.5 + (fresh - Math.min(old, EDGE)) / Math.min(FILLET, old + fresh)));
        const [kept, added] = [old && ((1 - share) * thickness) / old, (share * thickness) / 255];
        texels[at] = texels[at] * kept + red * added + 0.5;
        texels[at + 1] = texels[at + 1] * kept + green * added + 0.5;
        texels[at + 2] = texels[at + 2] * kept + blue * added + 0.5;
        texels[at + 3] = thickness + 0.5;
        if (thickness > tile.thickest) tile.thickest = thickness;
      }
    }
  }
}
