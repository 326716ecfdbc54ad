import { PAGES } from '../../content/sprites/pages.ts';
import { type Atlas, layOutAtlas } from './atlas-layout.ts';
import { blankPage, loadPage, type Page } from './atlas-page.ts';

const [PLAIN, SHARP] = [2, 4];
/** The plain pages serve until they would be stretched by more than a tenth. */
const PLAIN_UP_TO = PLAIN * 1.1;
/** A page that no frame has used for this long makes way, when next another comes. */
const KEEP_MS = 10_000;
/** How long a page that could not be fetched is left alone. */
const RETRY_MS = 10_000;

/** Keeps an atlas of the pages that frames are using, as sharp as the view needs and the device can hold. */
export class AtlasLoader {
  atlas: Atlas | null = null;
  loading = false;
  private readonly source: { loadPage: typeof loadPage; blankPage: typeof blankPage };
  private pages = new Map<number, Page>();
  private readonly usedAtMs = PAGES.map(() => -Infinity);
  private readonly retryAtMs = PAGES.map(() => -Infinity);
  private needed = PLAIN;
  private allowed = SHARP;
  private biome = 0;

  constructor(source = { loadPage, blankPage }) {
    this.source = source;
  }

  /** It never goes back, so that zooming in and out fetches nothing twice. */
  sharpen(pixelsPerUnit: number): void {
    if (pixelsPerUnit > PLAIN_UP_TO) this.needed = SHARP;
  }

  /** Has the foes dyed for this world. */
  enter(biome: number): void {
    this.biome = biome;
  }

  /** For each picture drawn, with its frame's `pages` and the longest side that a texture may have. */
  follow(used: Uint8Array, maxSide: number, nowMs: number): void {
    const { atlas } = this;
    if (atlas && this.density === SHARP && Math.max(atlas.width, atlas.height) > maxSide) {
      this.allowed = PLAIN;
      this.atlas = null;
    }
    let behind = !this.atlas;
    for (let page = 0; page < PAGES.length; page++) {
      // The common page is always held, for what the page draws by itself.
      if (page > 0 && !used[page]) continue;
      this.usedAtMs[page] = nowMs;
      behind ||= this.isDue(page, nowMs);
    }
    if (behind && !this.loading) this.load(nowMs);
  }

  /** Pixels a field unit. */
  get density(): number {
    return Math.min(this.needed, this.allowed);
  }

  /** Only the common page has foes on it. */
  private biomeOf(page: number): number {
    return page === 0 ? this.biome : 0;
  }

  private isDue(page: number, nowMs: number): boolean {
    const held = this.pages.get(page);
    if (!held || held.density > this.density) return true;
    return (held.density < this.density || held.biome !== this.biomeOf(page)) && nowMs >= this.retryAtMs[page];
  }

  private async load(nowMs: number): Promise<void> {
    this.loading = true;
    const before = this.pages;
    const wanted = [...PAGES.keys()].filter((page) => nowMs - this.usedAtMs[page] < KEEP_MS);
    const after = new Map(
      await Promise.all(wanted.map(async (page) => [page, await this.fetch(page, nowMs)] as const)),
    );
    if (!this.atlas || wanted.some((page) => after.get(page) !== before.get(page))) {
      this.pages = after;
      this.atlas = layOutAtlas(after);
      for (const [page, old] of before) if (after.get(page) !== old) for (const image of old.levels) image.close();
    }
    this.loading = false;
  }

  private async fetch(page: number, nowMs: number): Promise<Page> {
    const held = this.pages.get(page);
    if (held && !this.isDue(page, nowMs)) return held;
    return this.source.loadPage(PAGES[page], this.density, this.biomeOf(page)).catch((error) => {
      console.error('Some sprites could not be loaded.', error);
      this.retryAtMs[page] = nowMs + RETRY_MS;
      return held && held.density <= this.density ? held : this.source.blankPage();
    });
  }
}
