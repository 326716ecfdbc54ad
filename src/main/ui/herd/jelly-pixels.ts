// The same sums as src/shaders/jelly.glsl, for one still moment. tests/browser/slow/herd-book.spec.ts holds the two together.

import { COAT_IDS } from '../../../content/herd.ts';
import { JELLY_IDS, JELLY_PALETTES, type JellyLayer } from '../../../content/jelly.ts';

/** Straight RGBA bytes, all of one square. */
export interface JellyPictures {
  mask: Uint8ClampedArray;
  pattern: Uint8ClampedArray;
  seam: Uint8ClampedArray;
  /** Where a pixel lies from the middle of a tile, on a body 100 wide. */
  onBody(pixel: number): [x: number, y: number];
}

const SHADE = [0.07, 0.03, 0.11];
const HUES = [0, 0.67, 0.33];

const clamp = (value: number, least = 0): number => Math.min(1, Math.max(least, value));
const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
const fract = (value: number): number => value - Math.floor(value);
const channelsOf = (colour: number) => [16, 8, 0].map((shift) => ((colour >> shift) & 255) / 255);

export function jellyPixels({ mask, pattern, seam, onBody }: JellyPictures, { palette, rank }: JellyLayer) {
  const colours = JELLY_PALETTES[palette];
  const [body, face, dark, light] = [colours.body, colours.face, colours.dark, colours.light].map(channelsOf);
  const coat = COAT_IDS[Math.floor(palette / JELLY_IDS.length) - 1];
  const pixels = new Uint8ClampedArray(mask.length);
  for (let at = 0; at < mask.length; at += 4) {
    pixels[at + 3] = (mask[at + 3] * seam[at + 3]) / 255;
    if (pixels[at + 3] === 0) continue;
    const tone = (0.598 * mask[at] + 1.174 * mask[at + 1] + 0.228 * mask[at + 2]) / 255;
    const redness = (mask[at] - mask[at + 2]) / 255;
    const [x, y] = onBody(at / 4);
    const along = (x + y * 0.7) / 130;
    const sheen = clamp(1 - 5 * Math.abs(fract(along * 0.5 + 0.6) - 0.5));
    const rainbow = coat === 'prism' ? 0.85 : coat === 'pearl' ? 0.6 * sheen : 0;
    for (let channel = 0; channel < 3; channel++) {
      let skin = mix(body[channel], clamp(Math.abs(fract(along + HUES[channel]) * 4 - 2) - 0.2, 0.35), rainbow);
      skin = mix(skin, mix(dark[channel], light[channel], pattern[at + 1] / 255), pattern[at + 3] / 255);
      skin = mix(skin, face[channel], clamp((redness * 2.1) / Math.max(tone, 0.3)));
      if (rank === 3) skin = mix(skin, 0.55 + 0.45 * light[channel], clamp(-redness * 2.6));
      skin = mix(skin, 1, (seam[at + 1] * seam[at + 3]) / 255 ** 2);
      skin *= mix(skin, 1, clamp(2 * tone - 1));
      skin = mix(0.4 * Math.min(body[channel], dark[channel]) ** 2 + SHADE[channel], skin, clamp(1.6 * tone));
      pixels[at + channel] = 255 * mix(skin, 1, clamp(tone - 1));
    }
  }
  return pixels;
}
