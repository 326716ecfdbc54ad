import { plainImage, redrawn } from './bitmaps.ts';
import type { GroundOrder } from './ground-image.ts';
import type { PlacedOrder } from './ground-order.ts';

export interface Ground {
  order: PlacedOrder;
  image: ImageBitmap;
}

/** A resize or a pinch must rest this long before the ground is painted again. */
const SETTLE_MS = 200;

const subjectOf = ({ biome, penLevel, site }: GroundOrder) => JSON.stringify([biome, penLevel, site]);

/** Has the ground painted in a worker, one order at a time, skipping orders that a later one overtakes. */
export class GroundPainter {
  private readonly worker = new Worker(GROUND_PAINTER_URL, { type: 'module' });
  private readonly onPainted: (ground: Ground) => void;
  private wanted: PlacedOrder | null = null;
  private prelude: PlacedOrder | null = null;
  private painting: PlacedOrder | null = null;
  private painted: PlacedOrder | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private broken = false;

  constructor(onPainted: (ground: Ground) => void) {
    this.onPainted = onPainted;
    this.worker.onmessage = async ({ data }) => {
      this.deliver(await redrawn(data));
      data.close();
    };
    this.worker.onerror = (event) => {
      console.error('The ground could not be painted, so only its colour shows.', event.message);
      this.broken = true;
      plainImage(0).then((image) => this.deliver(image));
    };
  }

  get upToDate(): boolean {
    return this.painted === this.wanted;
  }

  /** A `prelude` is painted first, unless an order for other ground overtakes it. */
  order(order: PlacedOrder, prelude: PlacedOrder | null): void {
    if (JSON.stringify(order) === JSON.stringify(this.wanted)) return;
    const urgent = !this.wanted || subjectOf(order) !== subjectOf(this.wanted);
    if (urgent) this.prelude = prelude;
    this.wanted = order;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.start(), urgent ? 0 : SETTLE_MS);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.worker.terminate();
  }

  private start(): void {
    this.timer = undefined;
    if (this.painting || this.upToDate) return;
    this.painting = this.prelude ?? this.wanted;
    this.prelude = null;
    if (this.broken) plainImage(0).then((image) => this.deliver(image));
    else this.worker.postMessage(this.painting);
  }

  private deliver(image: ImageBitmap): void {
    if (!this.painting) return;
    this.painted = this.painting;
    this.painting = null;
    this.onPainted({ order: this.painted, image });
    if (this.timer === undefined) this.start();
  }
}
