import { GLOBAL } from '../../gpu/globals.ts';
import type { Filter, Renderer } from '../../gpu/renderer.ts';
import { type Atlas, atlasDensityFor, emptyAtlas, loadAtlas } from './atlas.ts';
import { type Ground, GroundPainter } from './ground.ts';

/** The atlas and the painted ground. They are kept here as images, so that a new renderer can have them at once. */
export class Pictures {
  readonly painter = new GroundPainter((ground) => {
    this.ground?.image.close();
    this.ground = ground;
    this.groundHolder = null;
  });
  atlas: Atlas | null = null;
  private ground: Ground | null = null;
  private atlasHolder: Renderer | null = null;
  private groundHolder: Renderer | null = null;
  private groundFilter: Filter = 'linear';
  private atlasSize = [1, 1];
  private density = 0;
  private loading = false;

  /** Both are there, if not yet at their sharpest. */
  get usable(): boolean {
    return this.atlas !== null && this.ground !== null;
  }

  get upToDate(): boolean {
    return !this.loading && this.painter.upToDate;
  }

  /** Fetches a sharper atlas if this many pixels a unit call for one. */
  async sharpenAtlas(pixelsPerUnit: number): Promise<void> {
    const density = atlasDensityFor(pixelsPerUnit);
    if (density <= this.density) return;
    this.density = density;
    this.loading = true;
    const atlas = await loadAtlas(density).catch((error) => {
      console.error('The sprites could not be loaded.', error);
      return this.atlas ?? emptyAtlas();
    });
    if (density < this.density && this.atlas) return;
    const unlogged = atlas.missing.filter((name) => !this.atlas?.missing.includes(name));
    if (unlogged.length) console.warn(`Missing sprites are drawn as plain blocks: ${unlogged.join(', ')}`);
    this.atlas = atlas;
    this.atlasHolder = null;
    this.loading = density < this.density;
  }

  /** Gives the renderer whichever it lacks, and says whether there was any. */
  supply(renderer: Renderer, groundFilter: Filter, globals: Float32Array): boolean {
    const { atlas, ground } = this;
    if (!atlas || !ground) return false;
    if (groundFilter !== this.groundFilter) this.groundHolder = null;
    this.groundFilter = groundFilter;
    const lacking = this.atlasHolder !== renderer || this.groundHolder !== renderer;
    if (this.atlasHolder !== renderer) {
      renderer.setPicture('atlas', atlas.levels, 'linear');
      renderer.setSpriteTable(atlas.table);
    }
    if (this.groundHolder !== renderer) renderer.setPicture('ground', [ground.image], groundFilter);
    this.atlasHolder = this.groundHolder = renderer;

    const area = ground.order.placed;
    globals[GLOBAL.ground] = area.left;
    globals[GLOBAL.ground + 1] = area.top;
    globals[GLOBAL.ground + 2] = area.width;
    globals[GLOBAL.ground + 3] = area.height;
    if (lacking) this.atlasSize = [atlas.levels[0].width, atlas.levels[0].height];
    globals.set(this.atlasSize, GLOBAL.atlasSize);
    return lacking;
  }
}
