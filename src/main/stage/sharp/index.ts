import { wrap } from 'comlink';
import { FineSprites } from './fine-sprites.ts';
import { GroundTiles } from './ground-tiles.ts';
import type { FinePainter } from './orders.ts';

/** The pictures that are drawn on demand for a close view, and the worker that draws them. */
export class Sharpener {
  readonly ground: GroundTiles;
  readonly sprites: FineSprites;
  private readonly worker = new Worker(FINE_PAINTER_URL);
  private broken = false;

  constructor() {
    const remote = wrap<FinePainter>(this.worker);
    // An order that fails is never answered, so nothing more is asked and the coarser pictures stay.
    const giveUp = (reason: unknown) => {
      console.warn('Finer pictures could not be drawn.', reason);
      this.broken = true;
      this.dispose();
      return new Promise<never>(() => {});
    };
    this.worker.onerror = ({ message }) => giveUp(message);
    this.ground = new GroundTiles({ paintTiles: (...order) => remote.paintTiles(...order).catch(giveUp) });
    this.sprites = new FineSprites({ paintSprites: (...order) => remote.paintSprites(...order).catch(giveUp) });
  }

  get painting(): boolean {
    return !this.broken && (this.ground.painting || this.sprites.painting);
  }

  dispose(): void {
    this.worker.terminate();
  }
}
