import type { Rect } from '../../gpu/camera.ts';
import { GLOBAL } from '../../gpu/globals.ts';
import type { Filter, Renderer } from '../../gpu/renderer.ts';
import { CELL_PIXELS } from '../../gpu/sprite-table.ts';
import type { Atlas } from './atlas-layout.ts';
import { AtlasLoader } from './atlas-loader.ts';
import { type Ground, GroundPainter } from './ground.ts';
import { GroundSequence } from './ground-sequence.ts';
import { frontOf } from './opening.ts';

/** The width of the seam at the front of an opening, in field units. */
const SEAM_UNITS = 36;
const ALL_UNCOVERED = 1e12;

/** The field rectangle that a whole texture would cover, if the painting that lies `y` pixels down it is to be in place. */
function writePlace(
  { image, order: { placed } }: Ground,
  y: number,
  width: number,
  height: number,
  globals: Float32Array,
  at: number,
): void {
  const [across, down] = [placed.width / image.width, placed.height / image.height];
  globals[at] = placed.left;
  globals[at + 1] = placed.top - y * down;
  globals[at + 2] = width * across;
  globals[at + 3] = height * down;
}

/** How far the former painting has given way, and how much of the frame the forest has uncovered. */
function writeRenewal({ former, faded, opening }: GroundSequence, globals: Float32Array): void {
  globals[GLOBAL.renewal] = (former ? faded : null) ?? 2;
  globals[GLOBAL.uncoveredSquared] = ALL_UNCOVERED;
  if (!opening) return;
  const { left, top, right, bottom } = opening.glade;
  const front = frontOf(opening);
  globals.set([left, top, right, bottom], GLOBAL.glade);
  globals[GLOBAL.uncoveredSquared] = Math.max(SEAM_UNITS / 2, front - SEAM_UNITS / 2) ** 2;
  if (former && faded === null) globals.set([front / SEAM_UNITS + 0.5, 1 / SEAM_UNITS], GLOBAL.renewal);
}

/** The atlas and the painted ground. They are kept here as images, so that a new renderer can have them at once. */
export class Pictures {
  readonly ground = new GroundSequence();
  readonly painter = new GroundPainter((ground) => this.ground.accept(ground));
  readonly sprites = new AtlasLoader();
  /** The atlas as the renderer has it, with the rows below it that are kept for finer sprites. */
  heldAtlas: { entries: Atlas['entries']; spare: Rect; biome: number; filter: Filter } | null = null;
  /** The next `supplyAtlas` will change those rows. */
  spareIsDue = false;
  private sparePixels = 0;
  private suppliedGrounds: (Ground | null)[] = [];
  private supplied: Atlas | null = null;
  private atlasHolder: Renderer | null = null;
  private groundHolder: Renderer | null = null;
  private groundFilter: Filter = 'linear';

  /** Both are there, if not yet at their sharpest. */
  get usable(): boolean {
    return this.sprites.atlas !== null && this.ground.shown !== null;
  }

  get upToDate(): boolean {
    return !this.sprites.loading && this.painter.upToDate && this.ground.atRest;
  }

  /** Small changes are ignored, as each makes a new texture. */
  keepSpare(pixels: number): void {
    if (Math.abs(pixels - this.sparePixels) <= 0.2 * this.sparePixels) return;
    this.sparePixels = pixels;
    this.spareIsDue = true;
  }

  /** Gives the renderer the atlas if it lacks it, and says whether it did. */
  supplyAtlas(renderer: Renderer, filter: Filter, globals: Float32Array): boolean {
    const { atlas } = this.sprites;
    if (!atlas) return false;
    const { width, height, entries } = atlas;
    const rows = Math.min(this.sparePixels / width, Math.max(0, renderer.maxPictureSide - height));
    const spareRows = rows - (rows % CELL_PIXELS);
    globals[GLOBAL.atlasSize] = width;
    globals[GLOBAL.atlasSize + 1] = height + spareRows;
    const held = this.atlasHolder === renderer && this.heldAtlas?.filter === filter;
    if (held && this.supplied === atlas && !this.spareIsDue) return false;
    this.heldAtlas = { entries, biome: atlas.biome, spare: { x: 0, y: height, width, height: spareRows }, filter };
    this.spareIsDue = false;
    const unlogged = atlas.missing.filter((name) => !this.supplied?.missing.includes(name));
    if (unlogged.length) console.warn(`Missing sprites are drawn as plain blocks: ${unlogged.join(', ')}`);
    renderer.setPicture('atlas', { ...atlas, height: height + spareRows }, filter);
    renderer.setSpriteTable(atlas.table);
    this.supplied = atlas;
    this.atlasHolder = renderer;
    return true;
  }

  /** The same for the ground. A painting that is giving way lies below the new one, in the same texture. */
  supplyGround(renderer: Renderer, filter: Filter, globals: Float32Array): boolean {
    const { shown, former } = this.ground;
    if (!shown) return false;
    const width = Math.max(shown.image.width, former?.image.width ?? 0);
    const height = shown.image.height + (former?.image.height ?? 0);
    writePlace(shown, 0, width, height, globals, GLOBAL.ground);
    writePlace(former ?? shown, shown.image.height, width, height, globals, GLOBAL.formerGround);
    writeRenewal(this.ground, globals);
    globals[GLOBAL.horizonY] = shown.order.skyY;
    const held = this.groundHolder === renderer && this.groundFilter === filter;
    if (held && this.suppliedGrounds[0] === shown && this.suppliedGrounds[1] === former) return false;
    const parts = [{ x: 0, y: 0, levels: [shown.image] }];
    if (former) parts.push({ x: 0, y: shown.image.height, levels: [former.image] });
    renderer.setPicture('ground', { width, height, parts }, filter);
    this.suppliedGrounds = [shown, former];
    this.groundHolder = renderer;
    this.groundFilter = filter;
    return true;
  }
}
