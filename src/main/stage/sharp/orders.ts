// What the page asks of the worker that paints finer pictures.

import type { GroundOptions } from '../../../../assets/ground/index.ts';
import type { Site } from '../../../content/maps/spec.ts';
import type { Texels } from '../../../gpu/renderer.ts';

/** A painting of the ground, whatever its area and scale. */
export type GroundSubject = Pick<GroundOptions, 'biome' | 'penLevel' | 'stretch'> & { site: Site };

/** A rectangle of tiles. The tile in column 0 and row 0 has its corner at the field's origin. */
export interface TileBlock {
  column: number;
  row: number;
  columns: number;
  rows: number;
}

export interface PaintedTile extends Texels {
  column: number;
  row: number;
}

/** A cell of the atlas to fill with a drawing. Its corner is `left` and `top` pixels from the drawing's origin. */
export interface SpriteOrder {
  name: string;
  pixelsPerUnit: number;
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface FinePainter {
  paintTiles(subject: GroundSubject, pixelsPerUnit: number, blocks: TileBlock[]): Promise<PaintedTile[]>;
  /** Gives each one's mip levels. */
  paintSprites(orders: SpriteOrder[], biome: number): Promise<Texels[][]>;
}
