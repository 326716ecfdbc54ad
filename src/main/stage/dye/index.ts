// Foes are baked once, and dyed in their world's colours as their page is loaded, so four worlds cost no more memory than one.

import { FOE_SPRITE_KINDS } from '../../../content/drawn-kinds.ts';
import { ENEMIES } from '../../../content/enemies.ts';

/**
 * By biome, what black, a dark hide, a middling one, a pale one and white become. The Bright Forest's foes are as drawn;
 * then come crimson, bog moss, and scorched gold. Each stands apart from its own world's ground.
 */
const RAMPS = [
  null,
  [0x0c0004, 0x500628, 0xb80c48, 0xf86858, 0xfff0e0],
  [0x020802, 0x305008, 0x88bc14, 0xe0ec70, 0xffffe0],
  [0x080404, 0x50280c, 0xd88414, 0xffd050, 0xfff8d8],
];
/** The lightness, from 0 to 255, at which each of a ramp's colours stands. */
const STOPS = [12, 46, 98, 170, 255];
/** So much of a hide's own colour stays, so that a boar and a wolf still differ by more than their outlines. */
const KEPT = 0.18;
/** Between these, a pixel's brightest channel takes it out of the dye: eyes, fangs and a healer's cross keep their meaning. */
const ACCENT = { from: 205, to: 250 };

/** A world's own enemies are drawn in its colours already, and keep them wherever they go. */
const DYED: readonly string[] = FOE_SPRITE_KINDS.filter((kind) => ENEMIES[kind].arrives?.world === undefined);

export const takesDye = (sprite: string, biome: number): boolean =>
  Boolean(RAMPS[biome]) && DYED.includes(sprite.split('.')[0]);

/** Three channels for each lightness. */
const TABLES = RAMPS.map(
  (ramp) =>
    ramp &&
    Uint8ClampedArray.from({ length: 256 * 3 }, (_, at) => {
      const [lightness, shift] = [Math.floor(at / 3), 16 - 8 * (at % 3)];
      const stop = Math.max(
        1,
        STOPS.findIndex((one) => one >= lightness),
      );
      const share = Math.max(0, (lightness - STOPS[stop - 1]) / (STOPS[stop] - STOPS[stop - 1]));
      const [from, to] = [ramp[stop - 1], ramp[stop]].map((colour) => (colour >> shift) & 0xff);
      return from + (to - from) * share;
    }),
);

/** Dyes pixels that are not premultiplied, in place. */
export function dye(pixels: Uint8ClampedArray, biome: number): void {
  const table = TABLES[biome];
  if (!table) return;
  for (let at = 0; at < pixels.length; at += 4) {
    if (pixels[at + 3] === 0) continue;
    const red = pixels[at];
    const green = pixels[at + 1];
    const blue = pixels[at + 2];
    const entry = 3 * ((77 * red + 140 * green + 39 * blue) >> 8);
    const accent = (Math.max(red, green, blue) - ACCENT.from) / (ACCENT.to - ACCENT.from);
    const share = (1 - KEPT) * (1 - Math.min(1, Math.max(0, accent)));
    pixels[at] = red + (table[entry] - red) * share;
    pixels[at + 1] = green + (table[entry + 1] - green) * share;
    pixels[at + 2] = blue + (table[entry + 2] - blue) * share;
  }
}

/** Dyes one rectangle of a canvas. */
export function dyePatch(
  context: OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D,
  { x, y, w, h }: { x: number; y: number; w: number; h: number },
  biome: number,
): void {
  const patch = context.getImageData(x, y, w, h);
  dye(patch.data, biome);
  context.putImageData(patch, x, y);
}
