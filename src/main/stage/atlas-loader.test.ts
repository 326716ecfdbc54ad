import { afterEach, describe, expect, it, vi } from 'vitest';
import { SPRITE, SPRITE_NAMES } from '../../content/sprites/index.ts';
import { PAGES, pageOf } from '../../content/sprites/pages.ts';
import { AtlasLoader } from './atlas-loader.ts';

const PLACE = { x: 5, y: 5, w: 20, h: 20, left: 0, top: 0, width: 10, height: 10 };
const imageOf = (name, side) => ({ name, width: side, height: side, close: vi.fn() });

function openLoader(maxSide = 8192) {
  const fetched = [];
  const failing = new Set();
  const loader = new AtlasLoader({
    async loadPage(page, density, biome) {
      const name = `${page}-${density}${biome > 0 ? `-dyed${biome}` : ''}`;
      fetched.push(name);
      if (failing.has(name)) throw new Error('Offline.');
      const sprites = SPRITE_NAMES.filter((sprite) => pageOf(sprite) === page).map((sprite) => [sprite, PLACE]);
      return { density, biome, levels: [imageOf(name, density * 600)], sprites: Object.fromEntries(sprites) };
    },
    blankPage: async () => ({ density: 0, biome: 0, levels: [imageOf('blank', 8)], sprites: {} }),
  });
  /** Draws a few pictures that use these pages, and gives the images in the atlas. */
  async function show(seconds, ...pages) {
    const used = Uint8Array.from(PAGES, (page) => (pages.includes(page) ? 1 : 0));
    for (let picture = 0; picture < 3; picture++) {
      loader.follow(used, maxSide, seconds * 1000);
      await new Promise(setImmediate);
    }
    return loader.atlas.parts.map(({ levels }) => levels[0].name).sort();
  }
  const rowOf = (sprite) => [...new Uint16Array(loader.atlas.table.buffer, SPRITE[sprite] * 16, 8)];
  return { loader, fetched, failing, show, rowOf };
}

afterEach(() => vi.restoreAllMocks());

describe('the atlas', () => {
  it('holds the common page and those that are drawn from, each fetched once', async () => {
    const { show, fetched } = openLoader();
    expect(await show(0, 'world1')).toEqual(['common-2', 'world1-2']);
    expect(await show(60, 'world1', 'frostKing')).toEqual(['common-2', 'frostKing-2', 'world1-2']);
    expect(fetched).toHaveLength(3);
  });

  it('finds a sprite where its page was laid, and draws nothing for one whose page has not come', async () => {
    const { loader, show, rowOf } = openLoader();
    await show(0, 'world1');
    const { x, y } = loader.atlas.parts.find(({ levels }) => levels[0].name === 'world1-2');
    expect(x + y).toBeGreaterThan(0);
    expect(rowOf('house.1').slice(0, 4)).toEqual([x + 4, y + 4, 22, 22]);
    expect(rowOf('house.2')).toEqual(Array(8).fill(0));
    expect(loader.atlas.missing).toEqual([]);
  });

  it('frees a page long out of use when another comes, but not one just used', async () => {
    const { loader, show } = openLoader();
    await show(0, 'world0', 'slimeKing');
    const [king] = loader.atlas.parts.find(({ levels }) => levels[0].name === 'slimeKing-2').levels;
    await show(59, 'world0');
    expect(await show(60, 'world1')).toEqual(['common-2', 'world0-2', 'world1-2']);
    expect(king.close).toHaveBeenCalled();
  });

  it('holds the foes in one world’s colours at a time', async () => {
    const { loader, show } = openLoader();
    loader.enter(2);
    expect(await show(0, 'slimeKing')).toEqual(['common-2-dyed2', 'slimeKing-2']);
    loader.enter(0);
    expect(await show(1, 'slimeKing')).toEqual(['common-2', 'slimeKing-2']);
  });

  it('sharpens for a close view, unless the device cannot hold that', async () => {
    const [roomy, cramped] = [openLoader(8192), openLoader(4096)];
    for (const { loader } of [roomy, cramped]) loader.sharpen(3);
    expect(await roomy.show(0, 'world0')).toEqual(['common-4', 'world0-4']);
    expect(await cramped.show(0, 'world0')).toEqual(['common-2', 'world0-2']);
  });

  it('draws a page that cannot be fetched as blocks, and tries again later', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const { loader, show, failing, fetched } = openLoader();
    failing.add('slimeKing-2');
    expect(await show(0, 'slimeKing')).toEqual(['blank', 'common-2']);
    expect(loader.atlas.missing).toContain('slimeKing.strike');
    expect(fetched).toEqual(['common-2', 'slimeKing-2']);
    failing.clear();
    expect(await show(11, 'slimeKing')).toEqual(['common-2', 'slimeKing-2']);
    expect(loader.atlas.missing).toEqual([]);
  });

  it('keeps a plain page when its sharp one cannot be fetched', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const { loader, show, failing } = openLoader();
    await show(0, 'world0');
    failing.add('world0-4');
    loader.sharpen(3);
    expect(await show(1, 'world0')).toEqual(['common-4', 'world0-2']);
  });
});
