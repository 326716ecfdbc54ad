import { recordOf } from '../../../content/catalogue.ts';
import { HAT_IDS } from '../../../content/drawn-kinds.ts';
import type { Looks } from '../../../content/herd.ts';
import { SLIME_SPECS } from '../../../content/slimes.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { TINT_COLOURS } from '../../../content/wardrobe.ts';
import { FLAG } from '../../../protocol/frame/index.ts';
import { appearanceOf, dress } from '../kit/jelly.ts';
import { SLIME_SPRITES } from '../kit/sprites.ts';
import type { Picture } from '../picture/picture.ts';

const HAT_SPRITES = recordOf(HAT_IDS, (id) => SPRITE[`hat.${id}`]);
/** A wash a little smaller than the body leaves its outline dark. */
const WASH = { scale: 0.91, lift: 1.1, alpha: 0.68 };
const HALO = { scale: 1.13, lift: -1.4, alpha: 0.95 };

const outfitOf = ({ outfits }: Picture, kind: number) => outfits[kind];

/** A slime takes off its own headgear to wear a hat. */
export function bodyOf(picture: Picture, kind: number, striking: boolean): number {
  const sprites = SLIME_SPRITES[kind];
  if (outfitOf(picture, kind).hat) return striking ? sprites.bareAttack : sprites.bare;
  return striking ? sprites.attack : sprites.body;
}

/**
 * Gives the body just written its tint and its breed, and returns its instance. A tint dyes plain jelly. A breed covers
 * that, since it must be read in a fight, so there the tint becomes a halo.
 */
export function drawJelly(picture: Picture, kind: number, body: number, size: number, looks: Looks): number {
  const { writer } = picture;
  const { tint } = outfitOf(picture, kind);
  const slime = writer.last();
  if (tint) {
    const covered = appearanceOf(looks).layers[0]?.seam === 0;
    const { scale, lift, alpha } = covered ? HALO : WASH;
    writer
      .part(body)
      .flags(FLAG.solid)
      .size(size * scale)
      .offset(0, -lift)
      .tint(TINT_COLOURS[tint], alpha);
    if (covered) writer.part(body, slime);
  }
  return dress(writer, body, looks, slime);
}

export function drawHat(picture: Picture, kind: number): void {
  const { hat } = outfitOf(picture, kind);
  if (!hat) return;
  const { x, y } = SLIME_SPECS[kind].hatSeat;
  picture.writer.part(HAT_SPRITES[hat]).offset(x, y);
}
