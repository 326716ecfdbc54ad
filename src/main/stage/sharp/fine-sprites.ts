import type { Rect } from '../../../gpu/camera.ts';
import type { Renderer, Texels } from '../../../gpu/renderer.ts';
import { packSpriteTable, type SpriteEntry } from '../../../gpu/sprite-table.ts';
import type { Frame } from '../../../protocol/frame/index.ts';
import { FinePage, type Placed } from './fine-page.ts';
import type { FinePainter } from './orders.ts';
import { spritesInView } from './sprites-in-view.ts';

/** An atlas as a renderer has been given it. A new object means a new texture, whose spare rows are empty. */
export interface HeldAtlas {
  entries: readonly SpriteEntry[];
  spare: Rect;
  /** Whose colours its foes wear. */
  biome: number;
}

export interface SpriteView {
  atlas: HeldAtlas;
  seen: Rect;
  /** How many times finer than the baked pages the view is. */
  gain: number;
}

/** How often a running game is searched for sprites that have come into view. */
const SEARCH_MS = 250;
/** A full page is begun again no sooner than this, since all goes soft for a moment when it is. */
const KEEP_MS = 20_000;

/** Points the sprite table at finer drawings of the sprites in view, as the worker delivers them. */
export class FineSprites {
  painting = false;
  private readonly painter: Pick<FinePainter, 'paintSprites'>;
  private current: { view: SpriteView; page: FinePage; entries: SpriteEntry[]; sinceMs: number } | null = null;
  private arrived: { page: FinePage; batch: Placed[]; levels: Texels[][] } | null = null;
  private searched = { atMs: -Infinity, sequence: 0, x: 0, y: 0 };

  constructor(painter: Pick<FinePainter, 'paintSprites'>) {
    this.painter = painter;
  }

  /** `view` is null where the baked pages are sharp enough. It says whether the picture has changed. */
  follow(view: SpriteView | null, resting: boolean, frame: Frame, renderer: Renderer, nowMs: number): boolean {
    let changed = this.takeDelivery(view, renderer);
    if (!view || !resting || this.painting) return changed;
    const { current } = this;
    const crowded = current?.page.full && nowMs - current.sinceMs > KEEP_MS;
    const outdated = !current || crowded || current.view.gain !== view.gain;
    if (!outdated && !changed && !this.isSearchDue(view.seen, frame, nowMs)) return false;
    this.searched = { atMs: nowMs, sequence: frame.sequence, x: view.seen.x, y: view.seen.y };
    const inView = spritesInView(frame, view.seen);
    if (outdated) {
      const { entries, spare } = view.atlas;
      this.current = {
        view,
        page: new FinePage(entries, spare, view.gain, inView),
        entries: [...entries],
        sinceMs: nowMs,
      };
      renderer.setSpriteTable(packSpriteTable(entries));
      changed = true;
    }
    if (this.current) this.order(this.current.page, inView, view.atlas.biome);
    return changed;
  }

  private isSearchDue({ x, y }: Rect, frame: Frame, nowMs: number): boolean {
    const { searched } = this;
    const moved = frame.sequence !== searched.sequence || x !== searched.x || y !== searched.y;
    return moved && (frame.spanMs === 0 || nowMs - searched.atMs >= SEARCH_MS);
  }

  private takeDelivery(view: SpriteView | null, renderer: Renderer): boolean {
    if (this.current?.view.atlas !== view?.atlas) this.current = null;
    const { arrived, current } = this;
    this.arrived = null;
    if (!arrived || arrived.page !== current?.page) return false;
    for (const [index, { sprite, entry, x, y }] of arrived.batch.entries()) {
      for (const [level, texels] of arrived.levels[index].entries())
        renderer.patchPicture('atlas', x >> level, y >> level, texels, level);
      current.entries[sprite] = entry;
    }
    renderer.setSpriteTable(packSpriteTable(current.entries));
    return true;
  }

  private async order(page: FinePage, inView: Map<number, number>, biome: number): Promise<void> {
    const batch = page.nextBatch(inView);
    if (batch.length === 0) return;
    this.painting = true;
    this.arrived = {
      page,
      batch,
      levels: await this.painter.paintSprites(
        batch.map(({ order }) => order),
        biome,
      ),
    };
    this.painting = false;
  }
}
