import { SPRITE_NAMES } from '../../content/sprites/index.ts';
import { type AtlasSprite, packSpriteTable } from '../../gpu/sprite-table.ts';

export interface Atlas {
  levels: ImageBitmap[];
  table: Uint32Array;
  missing: string[];
}

const MIP_LEVELS = 3;
const AS_IS = { premultiplyAlpha: 'premultiply', colorSpaceConversion: 'none' } as const;

/** The smaller atlas serves until it would be stretched by more than a tenth. */
export const atlasDensityFor = (pixelsPerUnit: number): number => (pixelsPerUnit > 2.2 ? 4 : 2);

async function fetchArt(name: string): Promise<Response> {
  const response = await fetch(`art/${name}`);
  if (!response.ok) throw new Error(`art/${name} gave status ${response.status}.`);
  return response;
}

function describe(levels: ImageBitmap[], sprites: Record<string, AtlasSprite | undefined>): Atlas {
  const table = packSpriteTable(SPRITE_NAMES.map((name) => sprites[name]));
  return { levels, table, missing: SPRITE_NAMES.filter((name) => !sprites[name]) };
}

/** The mip levels are made here rather than by each backend, so that both sample the very same pixels. */
export async function loadAtlas(density: number): Promise<Atlas> {
  const { image, sprites } = await (await fetchArt(`atlas-${density}.json`)).json();
  const levels = [await createImageBitmap(await (await fetchArt(image)).blob(), AS_IS)];
  for (let level = 1; level < MIP_LEVELS; level++) {
    const half = { resizeWidth: levels[0].width >> level, resizeHeight: levels[0].height >> level };
    levels.push(await createImageBitmap(levels[level - 1], { ...AS_IS, ...half }));
  }
  return describe(levels, sprites);
}

const onePixel = (value: number) => createImageBitmap(new ImageData(new Uint8ClampedArray(4).fill(value), 1));

export const clearImage = (): Promise<ImageBitmap> => onePixel(0);

/** With no atlas the game is still playable, in plain blocks. */
export const emptyAtlas = async (): Promise<Atlas> => describe([await onePixel(255)], {});
