import { hat as hatDrawing } from '../../../../assets/cast/hats.ts';
import { GROWN_SLIMES } from '../../../../assets/cast/slimes/index.ts';
import { slimeBody, slimeFace, slimeMask, wholeSlime } from '../../../../assets/cast/slimes/slime.ts';
import { baby as babySlime } from '../../../../assets/cast/slimes/wild.ts';
import { glints } from '../../../../assets/cast/strains/glints.ts';
import { drawTile } from '../../../../assets/cast/strains/patterns.ts';
import { sign } from '../../../../assets/cast/strains/signs.ts';
import {
  type Context,
  contactShadow,
  createPen,
  ellipse,
  glow,
  line,
  type Pen,
  place,
  stamp,
} from '../../../../assets/kit/index.ts';
import { hexOf } from '../../../../assets/kit/palette.ts';
import type { HatId } from '../../../content/drawn-kinds.ts';
import { rankOf, TOP_RANK } from '../../../content/genomes.ts';
import type { Looks } from '../../../content/herd.ts';
import { JELLY_IDS, layersOf, PATTERN_TILE, signsOf } from '../../../content/jelly.ts';
import { SLIMES, type SlimeKind } from '../../../content/slimes.ts';
import { STRAINS } from '../../../content/strains.ts';
import { jellyPixels } from './jelly-pixels.ts';

export interface Sitter {
  looks: Looks;
  /** Without one it is a stud: a Breeder with no daisy. */
  kind?: SlimeKind;
  baby?: boolean;
  hat?: HatId | null;
  silhouette?: boolean;
}

/** The square that is shown, round the feet of a body 100 wide. */
const FRAMES = {
  baby: { left: -68, top: -118, side: 136 },
  stud: { left: -91, top: -130, side: 158 },
  hatted: { left: -96, top: -152, side: 178 },
  geared: { left: -96, top: -166, side: 200 },
};
const SILHOUETTE = '#0c1812';

/** Masks and tiles are the same for every breed, and reading pixels back is the slow part. */
const ingredients = new Map<string, Uint8ClampedArray>();
const MOST_INGREDIENTS = 96;

/** Draws from the field's own drawings, so it is sharp at any size. */
export function paintPortrait({ looks, kind, baby, hat, silhouette }: Sitter, pixels: number): OffscreenCanvas {
  const grown = kind ?? 'breeder';
  const slime = baby ? babySlime : GROWN_SLIMES[grown];
  const frameName = baby ? 'baby' : kind ? 'geared' : hat ? 'hatted' : 'stud';
  const frame = FRAMES[frameName];
  const stance = { bare: Boolean(hat) || !kind };
  const perStep = pixels / frame.side;
  const onBody = (pen: Pen, draw: () => void) => place(pen, { scale: slime.size / 100 }, draw);

  /** A blank square, with a pen that measures field units from the feet. */
  function easel() {
    const canvas = new OffscreenCanvas(pixels, pixels);
    const ctx = canvas.getContext('2d', { willReadFrequently: true }) as Context;
    const perUnit = (perStep * 100) / slime.size;
    ctx.setTransform(perUnit, 0, 0, perUnit, -frame.left * perStep, -frame.top * perStep);
    return { canvas, ctx, pen: createPen(ctx, perUnit) };
  }
  function ingredient(name: string, draw: (pen: Pen) => void): Uint8ClampedArray {
    const key = `${name} ${frameName} ${pixels}`;
    let data = ingredients.get(key);
    if (!data) {
      const { ctx, pen } = easel();
      draw(pen);
      data = ctx.getImageData(0, 0, pixels, pixels).data;
      if (ingredients.size >= MOST_INGREDIENTS) ingredients.clear();
      ingredients.set(key, data);
    }
    return data;
  }
  const tile = (column: number, row: number) =>
    ingredient(`${column} ${row}`, (pen) => onBody(pen, () => drawTile(pen, column, row)));

  const { canvas, ctx, pen } = easel();
  const signs = baby ? [] : signsOf(looks);
  if (!silhouette)
    onBody(pen, () => {
      contactShadow(pen, 60);
      if (signs.length === 0 || rankOf(looks.genome) < TOP_RANK) return;
      const colour = hexOf(STRAINS[signs[0].strain].colour);
      glow(pen, 0, -2, 66, colour, 0.7, 0.32);
      line(pen, ellipse(0, -2, 63, 18), colour, 3.4);
    });
  stamp(pen, baby ? wholeSlime(slime) : slimeBody(slime, stance));
  for (const layer of silhouette ? [] : layersOf(looks)) {
    const pictures = {
      mask: ingredient(`${grown} ${stance.bare}`, (own) =>
        stamp(own, slimeMask(slime, stance, baby ? 'face' : undefined)),
      ),
      pattern: tile(layer.palette % JELLY_IDS.length, layer.rank),
      seam: tile(layer.seam, 0),
      onBody: (pixel: number): [number, number] => [
        frame.left + (pixel % pixels) / perStep,
        frame.top + Math.floor(pixel / pixels) / perStep + PATTERN_TILE.lift,
      ],
    };
    const coat = easel();
    coat.ctx.putImageData(new ImageData(jellyPixels(pictures, layer), pixels), 0, 0);
    place(pen, {}, () => {
      ctx.resetTransform();
      ctx.drawImage(coat.canvas, 0, 0);
    });
  }
  if (!baby) stamp(pen, slimeFace(slime, 'face'));
  if (hat && !baby) stamp(pen, hatDrawing(hat), SLIMES[grown].hatSeat);
  if (looks.coat) stamp(pen, glints, { scale: slime.size / glints.size });
  for (const { strain, x, y, scale } of signs)
    stamp(pen, sign(strain), { x: (x * slime.size) / 100, y: (y * slime.size) / 100, scale });
  if (silhouette) {
    ctx.resetTransform();
    ctx.globalCompositeOperation = 'source-in';
    ctx.fillStyle = SILHOUETTE;
    ctx.fillRect(0, 0, pixels, pixels);
  }
  return canvas;
}
