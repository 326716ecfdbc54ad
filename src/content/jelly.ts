// How a genome and a coat become a picture. The shaders and the page's portraits both read this.

import { ALLELES, isHybrid, rankOf } from './genomes.ts';
import { COAT_IDS, type CoatId, type Looks } from './herd.ts';
import { STRAIN, STRAIN_IDS, type StrainId } from './strains.ts';

/** The body, the calm patch behind the face, and the pattern's two inks. */
export interface JellyColours {
  body: number;
  face: number;
  dark: number;
  light: number;
}

/** Plain has a jelly too, for when it wears a coat. */
export const JELLY_IDS = [...STRAIN_IDS, 'plain'] as const;
export type JellyId = (typeof JELLY_IDS)[number];

export const JELLIES: Record<JellyId, JellyColours> = {
  ember: { body: 0xd02818, face: 0xff7040, dark: 0xff9018, light: 0xffec68 },
  rime: { body: 0xdcf2ff, face: 0xffffff, dark: 0x4c94ec, light: 0x90d0fc },
  volt: { body: 0xffec20, face: 0xffffa0, dark: 0x38287c, light: 0xffffff },
  acid: { body: 0x54b418, face: 0xa4ec40, dark: 0x186818, light: 0xf0ff90 },
  stone: { body: 0x8c848c, face: 0xbcb4b0, dark: 0x30283c, light: 0xe8e0d8 },
  honey: { body: 0xfca020, face: 0xffd884, dark: 0xa84808, light: 0xfff4c0 },
  gale: { body: 0x18c8b0, face: 0x9cfce0, dark: 0x087080, light: 0xf4fffc },
  moon: { body: 0x4438b8, face: 0x9c90f8, dark: 0x7c6cf0, light: 0xfff8d0 },
  plain: { body: 0xff8cc4, face: 0xffd8e8, dark: 0xd03c88, light: 0xfff0f4 },
};

const blend = (from: number, to: number, share: number): number =>
  [16, 8, 0].reduce(
    (sum, shift) => sum | (Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift),
    0,
  );

/** Each keeps the pattern and something of the colour, so that a coat never hides a strain. */
const COATED: Record<CoatId, (own: JellyColours) => JellyColours> = {
  pearl: ({ body, dark }) => ({
    body: blend(body, 0xfff4fc, 0.78),
    face: 0xffffff,
    dark: blend(dark, 0xe0d0f0, 0.35),
    light: blend(body, 0xd8c0f0, 0.25),
  }),
  gilt: ({ body, face, dark }) => ({
    // Gold shows only on something darker. Green stands for brightness.
    body: blend((body & 0xff00) < (dark & 0xff00) ? body : dark, 0x402008, 0.35),
    face: blend(face, 0xffc838, 0.75),
    dark: 0xf8b818,
    light: 0xfff090,
  }),
  shade: ({ body, face }) => ({
    body: blend(body, 0x140c24, 0.9),
    face: blend(face, 0x585070, 0.65),
    dark: blend(body, face, 0.7),
    light: blend(face, 0xffffff, 0.3),
  }),
  prism: (own) => own,
};

/** Every jelly with no coat, and then in each coat. */
export const JELLY_PALETTES: JellyColours[] = [null, ...COAT_IDS].flatMap((coat) =>
  JELLY_IDS.map((id) => (coat ? COATED[coat](JELLIES[id]) : JELLIES[id])),
);

/** Where a layer shows. A hybrid's second strain takes one of the marbles. */
export const SEAMS = ['whole', 'half', 'swirl', 'pour', 'flames', 'tide'] as const;
const FIRST_MARBLE = SEAMS.indexOf('swirl');

/**
 * The sheet of patterns has a column for each jelly, and a row of seams and then one for each rank. A tile's middle is
 * `lift` above the feet of a body 100 wide, and is read no further out than `reach`.
 */
export const PATTERN_TILE = { side: 184, lift: 48, reach: 76, bodyUnits: 31 };

/** One pass of colour over a body's mask. */
export interface JellyLayer {
  /** Indices into `JELLY_PALETTES` and `SEAMS`. */
  palette: number;
  seam: number;
  rank: number;
}

/** Pearl and Prism have colours that slide over the body. */
export function isShimmering({ palette }: JellyLayer): boolean {
  const coat = COAT_IDS[Math.floor(palette / JELLY_IDS.length) - 1];
  return coat === 'pearl' || coat === 'prism';
}

/** Back to front. Whatever they leave uncovered keeps the kind's own colour, as half of a half-bred does. */
export function layersOf({ genome, coat }: Looks): JellyLayer[] {
  const [first, second] = genome.map((allele) => ALLELES[allele]);
  const layer = (strain: StrainId | null, rank: number, seam: number): JellyLayer => ({
    palette: (coat ? COAT_IDS.indexOf(coat) + 1 : 0) * JELLY_IDS.length + JELLY_IDS.indexOf(strain ?? 'plain'),
    rank,
    seam,
  });
  const ground = coat ? [layer(null, 2, 0)] : [];
  if (!first.strain) return ground;
  if (!second.strain) return [...ground, layer(first.strain, first.rank, SEAMS.indexOf('half'))];
  if (!isHybrid(genome)) return [layer(first.strain, rankOf(genome), 0)];
  const marble = FIRST_MARBLE + ((STRAIN[first.strain] * 3 + STRAIN[second.strain]) % (SEAMS.length - FIRST_MARBLE));
  return [layer(first.strain, first.rank, 0), layer(second.strain, second.rank, marble)];
}

/** A strain's sign, placed from the feet of a body 100 wide that faces right. */
export interface SignPlace {
  strain: StrainId;
  x: number;
  y: number;
  scale: number;
}

// biome-ignore format: x, y and scale, by rank
const SIGN_PLACES = {
  alone: [[[-60, -62, 0.7]], [[-61, -68, 0.95]], [[-71, -34, 0.56], [-28, -108, 0.56], [-58, -78, 1.1]]],
  paired: [[-62, -52], [-56, -94]],
};

export function signsOf({ genome }: Looks): SignPlace[] {
  const [first, second] = genome.map((allele) => ALLELES[allele]);
  const { strain } = first;
  if (!strain) return [];
  if (!isHybrid(genome)) return SIGN_PLACES.alone[rankOf(genome) - 1].map(([x, y, scale]) => ({ strain, x, y, scale }));
  return [first, second].map((allele, at) => {
    const [x, y] = SIGN_PLACES.paired[at];
    return { strain: allele.strain ?? strain, x, y, scale: 0.56 + 0.14 * allele.rank };
  });
}
