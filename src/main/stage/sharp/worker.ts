// The entry of the worker that draws the ground and the sprites from their vector code, as finely as a zoom needs.

import fontUrl from '@fontsource/fredoka/files/fredoka-latin-700-normal.woff2';
import { expose, transfer } from 'comlink';
import { paintGround } from '../../../../assets/ground/index.ts';
import { blankCanvas } from '../../../../assets/ground/stamps.ts';
import { type Context, paintSprite } from '../../../../assets/kit/index.ts';
import { SPRITE_DRAWINGS } from '../../../../assets/sprites.ts';
import { paintedFieldAt } from '../../../content/maps/catalogue/index.ts';
import type { Texels } from '../../../gpu/renderer.ts';
import { MIP_LEVELS } from '../../../gpu/sprite-table.ts';
import { GROUND_TILE, GROUND_TILE_TEXELS } from '../../../gpu/tiles.ts';
import { dyePatch, takesDye } from '../dye/index.ts';
import type { FinePainter, GroundSubject, PaintedTile, SpriteOrder, TileBlock } from './orders.ts';
import { halved, premultiplied } from './texels.ts';

const font = new FontFace('Fredoka', `url(${fontUrl})`, { weight: '700' });
(self as unknown as FontFaceSource).fonts.add(font);

const texelsOf = (context: Context, x: number, y: number, width: number, height: number): Texels =>
  premultiplied(context.getImageData(x, y, width, height));

/** A block is painted as one, since much of a painting's cost does not depend on its size. */
function paintBlock(subject: GroundSubject, pixelsPerUnit: number, block: TileBlock): PaintedTile[] {
  const { slotTexels, gutterTexels } = GROUND_TILE;
  const start = (tiles: number) => (tiles * GROUND_TILE_TEXELS - gutterTexels) / pixelsPerUnit;
  const [width, height] = [block.columns, block.rows].map((tiles) => tiles * GROUND_TILE_TEXELS + 2 * gutterTexels);
  const [, context] = blankCanvas(width, height);
  const [left, top] = [start(block.column), start(block.row)];
  const area = { left, top, width: width / pixelsPerUnit, height: height / pixelsPerUnit };
  paintGround(context, paintedFieldAt(subject.site), { ...subject, area, pixelsPerUnit });
  return Array.from({ length: block.columns * block.rows }, (_, index) => {
    const [across, down] = [index % block.columns, Math.floor(index / block.columns)];
    const texels = texelsOf(context, across * GROUND_TILE_TEXELS, down * GROUND_TILE_TEXELS, slotTexels, slotTexels);
    return { ...texels, column: block.column + across, row: block.row + down };
  });
}

/** Painted at twice the size and halved, because a worker's canvas in Chromium does not smooth the edge of a clip. */
function paintLevels({ name, pixelsPerUnit, left, top, width, height }: SpriteOrder, biome: number): Texels[] {
  const [, context] = blankCanvas(2 * width, 2 * height);
  paintSprite(context, SPRITE_DRAWINGS[name], 2 * pixelsPerUnit, 2 * left, 2 * top);
  if (takesDye(name, biome)) dyePatch(context, { x: 0, y: 0, w: 2 * width, h: 2 * height }, biome);
  const levels = [halved(texelsOf(context, 0, 0, 2 * width, 2 * height))];
  while (levels.length < MIP_LEVELS) levels.push(halved(levels[levels.length - 1]));
  return levels;
}

const buffersOf = (all: Texels[]) => all.map(({ texels }) => texels.buffer);

expose({
  async paintTiles(subject, pixelsPerUnit, blocks) {
    const tiles = blocks.flatMap((block) => paintBlock(subject, pixelsPerUnit, block));
    return transfer(tiles, buffersOf(tiles));
  },
  async paintSprites(orders, biome) {
    await font.load();
    const sprites = orders.map((order) => paintLevels(order, biome));
    return transfer(sprites, buffersOf(sprites.flat()));
  },
} satisfies FinePainter);
