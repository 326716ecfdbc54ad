import { type AtlasSprite, MIP_LEVELS } from '../../gpu/sprite-table.ts';
import { decoded, plainImage, redrawn, retouched } from './bitmaps.ts';

export interface Page {
  /** Pixels a field unit; 0 for a blank. */
  density: number;
  /** Whose colours its foes wear. */
  biome: number;
  levels: ImageBitmap[];
  sprites: Record<string, AtlasSprite | undefined>;
}

const BLANK_PIXELS = 8;

async function fetchArt(name: string): Promise<Response> {
  const response = await fetch(`art/${name}`);
  if (!response.ok) throw new Error(`art/${name} gave status ${response.status}.`);
  return response;
}

/** The mip levels are made here rather than by each backend, so that both sample the very same pixels. */
async function withMips(image: ImageBitmap): Promise<ImageBitmap[]> {
  const levels = [image];
  for (let level = 1; level < MIP_LEVELS; level++) {
    levels.push(await redrawn(levels[level - 1], image.width >> level, image.height >> level));
  }
  return levels;
}

async function dyed(image: ImageBitmap, sprites: Record<string, AtlasSprite>, biome: number): Promise<ImageBitmap> {
  const { dyePatch, takesDye } = await import('./dye/index.ts');
  return retouched(image, (context) => {
    for (const [name, place] of Object.entries(sprites)) if (takesDye(name, biome)) dyePatch(context, place, biome);
  });
}

/** Any foes on it wear the colours of `biome`. They are baked in the first one's. */
export async function loadPage(name: string, density: number, biome: number): Promise<Page> {
  const [sprites, file] = await Promise.all([
    fetchArt(`atlas-${name}-${density}.json`).then((response) => response.json()),
    fetchArt(`atlas-${name}-${density}.webp`).then((response) => response.blob()),
  ]);
  const image = await decoded(file);
  return { density, biome, levels: await withMips(biome > 0 ? await dyed(image, sprites, biome) : image), sprites };
}

/** Stands in for a page that did not come: the game is still playable, in plain blocks. */
export async function blankPage(): Promise<Page> {
  return { density: 0, biome: 0, levels: await withMips(await plainImage(255, BLANK_PIXELS)), sprites: {} };
}
