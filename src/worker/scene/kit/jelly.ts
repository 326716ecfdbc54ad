import { idsOf, recordOf } from '../../../content/catalogue.ts';
import type { Looks } from '../../../content/herd.ts';
import { type JellyLayer, layersOf, PATTERN_TILE, type SignPlace, signsOf } from '../../../content/jelly.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { BODY_WIDTHS, MASKED_SPRITES } from '../../../content/sprites/jelly.ts';
import { STRAIN_IDS, STRAINS } from '../../../content/strains.ts';
import type { Fit, FrameWriter } from '../../../protocol/frame/index.ts';

export const SIGN_SPRITES = recordOf(STRAIN_IDS, (strain) => SPRITE[`sign.${strain}`]);

/** By the body's sprite number. */
const FITS: (Fit | undefined)[] = [];
for (const kind of idsOf(BODY_WIDTHS))
  for (const name of MASKED_SPRITES)
    if (name.startsWith(kind))
      FITS[SPRITE[name]] = { body: SPRITE[name], mask: SPRITE[`mask.${name}`], width: BODY_WIDTHS[kind] };

interface Appearance {
  layers: JellyLayer[];
  signs: SignPlace[];
}

/** Looks are replaced and never changed, so each is worked out once. */
const known = new WeakMap<Looks, Appearance>();
/** Each slime asks several times in a row, and a WeakMap is slow to answer. */
const latest: { looks: Looks | null; appearance: Appearance } = { looks: null, appearance: { layers: [], signs: [] } };

export function appearanceOf(looks: Looks): Appearance {
  if (looks === latest.looks) return latest.appearance;
  let appearance = known.get(looks);
  if (!appearance) {
    appearance = { layers: layersOf(looks), signs: signsOf(looks) };
    known.set(looks, appearance);
  }
  latest.looks = looks;
  latest.appearance = appearance;
  return appearance;
}

/**
 * Gives a slime or baby, whose sprite is `body`, the jelly of these looks. Say all else of the body first. Gives the
 * body's instance, for the parts that follow:
 *
 *     writer.sprite(LAYER.bodies, SPRITE.breeder, x, y).motion(MOTION.jelly, id);
 *     const slime = dress(writer, SPRITE.breeder, stud);
 *     writer.part(SPRITE['breeder.face'], slime);
 *     drawSigns(writer, SPRITE.breeder, stud, slime);
 */
export function dress(writer: FrameWriter, body: number, looks: Looks, slime = writer.last()): number {
  const fit = FITS[body];
  if (fit) writer.jelly(fit, slime, appearanceOf(looks).layers);
  return slime;
}

/** Its strains' signs, at its back shoulder, and the glints of a rare coat. `size` is the body's. */
export function drawSigns(writer: FrameWriter, body: number, looks: Looks, slime: number, size = 1): void {
  const width = FITS[body]?.width ?? PATTERN_TILE.bodyUnits;
  if (looks.coat) writer.part(SPRITE.glints, slime).size((size * width) / PATTERN_TILE.bodyUnits);
  for (const { strain, x, y, scale } of appearanceOf(looks).signs) {
    const perStep = width / 100 / scale;
    writer
      .part(SIGN_SPRITES[strain], slime)
      .size(size * scale)
      .offset(x * perStep, y * perStep);
  }
}

/** The colour of the light that a breed throws on the ground, or null for a plain one. */
export function colourOf(looks: Looks): number | null {
  const { signs } = appearanceOf(looks);
  return signs.length > 0 ? STRAINS[signs[0].strain].colour : null;
}
