import type { Rect } from '../../../gpu/camera.ts';
import type { Renderer } from '../../../gpu/renderer.ts';
import { GROUND_TILE, GROUND_TILE_TEXELS, TILE_FLOATS } from '../../../gpu/tiles.ts';
import type { FinePainter, GroundSubject, PaintedTile, TileBlock } from './orders.ts';

export interface GroundView {
  /** The same object for as long as the painting under the tiles is the same. */
  subject: GroundSubject;
  /** In field units. */
  seen: Rect;
  pixelsPerUnit: number;
  /** Rings of tiles to hold round the view, ready for a pan. */
  spareTiles: number;
}

const wrapped = (index: number, count: number) => ((index % count) + count) % count;

/** The tiles to hold. Its size depends on the view's size in pixels alone, so a pan or a zoom only moves it. */
function windowOver({ seen, pixelsPerUnit, spareTiles }: GroundView): TileBlock {
  const first = (units: number) => Math.floor((units * pixelsPerUnit) / GROUND_TILE_TEXELS) - spareTiles;
  const count = (units: number) =>
    Math.ceil(Math.round(units * pixelsPerUnit) / GROUND_TILE_TEXELS) + 1 + 2 * spareTiles;
  return { column: first(seen.x), row: first(seen.y), columns: count(seen.width), rows: count(seen.height) };
}

/** The tiles of `wanted` that `held` lacks, as two rectangles at most. The windows are of one size. */
export function uncovered(wanted: TileBlock, held: TileBlock | null): TileBlock[] {
  if (!held) return [wanted];
  const [across, down] = [wanted.column - held.column, wanted.row - held.row];
  const [columns, rows] = [Math.abs(across), Math.abs(down)];
  if (columns >= wanted.columns || rows >= wanted.rows) return [wanted];
  const strip = { ...wanted, row: down > 0 ? held.row + held.rows : wanted.row, rows };
  const column = across > 0 ? held.column + held.columns : wanted.column;
  const side = { column, columns, row: Math.max(wanted.row, held.row), rows: wanted.rows - rows };
  return [strip, side].filter((block) => block.columns * block.rows > 0);
}

/**
 * Sharp tiles over the part of the ground that a zoomed view shows. A tile's slot is its place modulo the window's
 * size, so those that a pan brings in take the slots of those that it leaves behind.
 */
export class GroundTiles {
  /** What the texture holds. */
  held: { view: GroundView; window: TileBlock } | null = null;
  painting = false;
  private readonly painter: Pick<FinePainter, 'paintTiles'>;
  private holder: Renderer | null = null;
  private arrived: { view: GroundView; window: TileBlock; onto: GroundTiles['held']; tiles: PaintedTile[] } | null =
    null;

  constructor(painter: Pick<FinePainter, 'paintTiles'>) {
    this.painter = painter;
  }

  /** `view` is null where the painting itself is sharp enough. It says whether the picture has changed. */
  follow(view: GroundView | null, resting: boolean, renderer: Renderer): boolean {
    const before = this.held;
    if (before && (renderer !== this.holder || before.view.subject !== view?.subject)) {
      renderer.setPicture('tiles', { width: 1, height: 1, parts: [] }, 'linear');
      this.held = null;
    }
    this.holder = renderer;
    const { arrived } = this;
    this.arrived = null;
    // A strip is no use without the tiles that it was to join.
    if (arrived && arrived.view.subject === view?.subject && (!arrived.onto || arrived.onto === this.held)) {
      this.upload(arrived.tiles, arrived.window, arrived.view.pixelsPerUnit, renderer);
      this.held = { view: arrived.view, window: arrived.window };
    }
    if (view && resting && !this.painting) this.order(view);
    return this.held !== before;
  }

  private fits({ columns, rows }: TileBlock): boolean {
    return this.held?.window.columns === columns && this.held.window.rows === rows;
  }

  /** Until a new zoom's tiles have all come, the last one's are shown. */
  private async order(view: GroundView): Promise<void> {
    const window = windowOver(view);
    if (window.columns * window.rows > GROUND_TILE.slots) return;
    const onto = this.fits(window) && this.held?.view.pixelsPerUnit === view.pixelsPerUnit ? this.held : null;
    const blocks = uncovered(window, onto?.window ?? null);
    if (blocks.length === 0) return;
    this.painting = true;
    this.arrived = {
      view,
      window,
      onto,
      tiles: await this.painter.paintTiles(view.subject, view.pixelsPerUnit, blocks),
    };
    this.painting = false;
  }

  private upload(tiles: PaintedTile[], window: TileBlock, pixelsPerUnit: number, renderer: Renderer): void {
    const { columns, rows } = window;
    const side = GROUND_TILE.slotTexels;
    if (!this.fits(window))
      renderer.setPicture('tiles', { width: columns * side, height: rows * side, parts: [] }, 'linear');
    for (const tile of tiles)
      renderer.patchPicture('tiles', wrapped(tile.column, columns) * side, wrapped(tile.row, rows) * side, tile);
    const table = new Float32Array(columns * rows * TILE_FLOATS);
    for (let row = window.row; row < window.row + rows; row++) {
      for (let column = window.column; column < window.column + columns; column++) {
        const slot = wrapped(row, rows) * columns + wrapped(column, columns);
        table.set([column, row, 1, GROUND_TILE_TEXELS / pixelsPerUnit], slot * TILE_FLOATS);
      }
    }
    renderer.setTiles(GROUND_TILE.firstRow, table);
  }
}
