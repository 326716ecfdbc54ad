import { type Camera, type Rect, scaleOf, transform } from '../../gpu/camera.ts';
import { aimTiles, type DrawPlan, NO_TILES } from '../../gpu/plan.ts';
import type { Renderer } from '../../gpu/renderer.ts';
import { GROUND_TILE } from '../../gpu/tiles.ts';
import type { Frame } from '../../protocol/frame/index.ts';
import type { Budget } from './budget.ts';
import { OnDemand } from './on-demand.ts';
import type { Pictures } from './pictures.ts';

/** A picture serves until it would be stretched by more than this. */
export const MOST_STRETCH = 1.1;
/** A pinch or a resize must rest this long before anything is drawn for it. */
const SETTLE_MS = 200;
/** Room for finer sprites, for each pixel of the canvas: the same creature is held in all its poses. */
const FINE_SHARE = 2.5;

function seenBy({ viewToField, viewWidth, viewHeight }: Camera): Rect {
  return { ...transform(viewToField, 0, 0), width: viewWidth * viewToField[0], height: viewHeight * viewToField[3] };
}

/** Notices when the view is closer than the painted ground or the baked sprites, and has finer ones drawn. */
export class CloseUp {
  /** The tiles have changed since this was last cleared. */
  groundChanged = false;
  private readonly sharpener = new OnDemand(async () => new (await import('./sharp/index.ts')).Sharpener());
  private readonly camera: Camera;
  private readonly pictures: Pictures;
  private readonly budget: Budget;
  private scales = { sprites: 0, ground: 0, sinceMs: 0 };
  private settling = false;

  constructor(camera: Camera, pictures: Pictures, budget: Budget) {
    this.camera = camera;
    this.pictures = pictures;
    this.budget = budget;
  }

  get upToDate(): boolean {
    return !this.settling && !this.sharpener.loading && !this.sharpener.part?.painting;
  }

  /** Takes canvas pixels to a CSS pixel, for the sprites and for the ground. */
  layOut(renderScale: number, groundScale: number): void {
    const [sprites, ground] = [scaleOf(this.camera) * renderScale, scaleOf(this.camera) * groundScale];
    if (sprites !== this.scales.sprites || ground !== this.scales.ground)
      this.scales = { sprites, ground, sinceMs: Number.NaN };
  }

  /** For each refresh. It says whether the picture has changed. */
  follow(frame: Frame, renderer: Renderer, plan: DrawPlan, nowMs: number): boolean {
    const { pictures, budget, scales } = this;
    const { shown, atRest } = pictures.ground;
    const subject = atRest && plan.tiled ? shown?.order : undefined;
    const gain = scales.sprites / pictures.sprites.density;
    const close = gain > MOST_STRETCH && !pictures.sprites.loading;
    this.settling = false;
    if (!subject && !close && !this.sharpener.part) return false;

    if (Number.isNaN(scales.sinceMs)) scales.sinceMs = nowMs;
    const resting = nowMs - scales.sinceMs >= SETTLE_MS;
    this.settling = !resting && (close || subject !== undefined);
    const sharpener = this.sharpener.want(nowMs);
    if (!sharpener) return false;
    const seen = seenBy(this.camera);
    const ground = subject ? { subject, seen, pixelsPerUnit: scales.ground, spareTiles: budget.spareTiles } : null;
    const retiled = sharpener.ground.follow(ground, resting, renderer);
    const { columns = 0, rows = 0 } = sharpener.ground.held?.window ?? {};
    const { cells } = GROUND_TILE;
    if (columns > 0) aimTiles(plan, 'tiles', columns * rows * cells * cells, [cells, cells, columns, rows]);
    else aimTiles(plan, 'tiles', 0, NO_TILES);
    this.groundChanged ||= retiled;

    if (resting && !pictures.sprites.loading) {
      const canvasPixels = seen.width * seen.height * scales.sprites ** 2;
      pictures.keepSpare(close ? Math.min(budget.finePixels, FINE_SHARE * canvasPixels) : 0);
    }
    const atlas = pictures.heldAtlas;
    const sprites = atlas && atlas.spare.height > 0 ? { atlas, seen, gain } : null;
    this.settling ||= pictures.spareIsDue;
    return (
      sharpener.sprites.follow(sprites, resting && close && !pictures.spareIsDue, frame, renderer, nowMs) || retiled
    );
  }

  dispose(): void {
    this.sharpener.part?.dispose();
  }
}
