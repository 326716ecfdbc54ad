import { GLOBAL } from '../../gpu/globals.ts';
import { aimTiles, type DrawPlan } from '../../gpu/plan.ts';
import type { Renderer } from '../../gpu/renderer.ts';
import type { Flow, FlowOrder } from './ground-image.ts';
import type { PlacedOrder } from './ground-order.ts';

/** A side of the mesh's cells, in field units. Their middles must lie within the bank that `paintFlow` paints. */
const CELL_UNITS = 28;

/** Paints once, in a worker of its own, so that the ground never waits behind it. */
function paintedFlow(order: FlowOrder): Promise<Flow | null> {
  const worker = new Worker(GROUND_PAINTER_URL, { type: 'module' });
  return new Promise<Flow | null>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => {
      console.warn('The flow could not be painted, so the water stands still.', message);
      resolve(null);
    };
    worker.postMessage(order);
  }).finally(() => worker.terminate());
}

/** Keeps the map by which water and lava move, for the ground that is shown. */
export class Flows {
  painting = false;
  private order: PlacedOrder | null = null;
  private subject = '';
  private flow: Flow | null = null;
  private supplied: Flow | null = null;
  private holder: Renderer | null = null;

  /** `shown` is null while one ground gives way to another. It says whether the picture has changed. */
  follow(shown: PlacedOrder | null, renderer: Renderer, plan: DrawPlan): boolean {
    if (shown && shown !== this.order) this.paint(shown);
    const { flow } = this;
    if (!shown || !flow) {
      aimTiles(plan, 'flow', 0, [0, 0]);
      return false;
    }
    const { left, top, right, bottom } = flow.area;
    const [across, down] = [Math.ceil((right - left) / CELL_UNITS), Math.ceil((bottom - top) / CELL_UNITS)];
    aimTiles(plan, 'flow', across * down, [across, down]);
    plan.uniforms.set(
      [left, top, right - left, bottom - top].map((units) => units * (shown.stretch ?? 1)),
      GLOBAL.flow,
    );
    if (flow === this.supplied && renderer === this.holder) return false;
    const { width, height } = flow.image;
    renderer.setPicture('flow', { width, height, parts: [{ x: 0, y: 0, levels: [flow.image] }] }, 'linear');
    this.supplied = flow;
    this.holder = renderer;
    return true;
  }

  private async paint(order: PlacedOrder): Promise<void> {
    this.order = order;
    const wanted = { flowOf: order.site, biome: order.biome };
    const subject = JSON.stringify(wanted);
    if (subject === this.subject) return;
    Object.assign(this, { subject, flow: null, painting: true });
    const flow = await paintedFlow(wanted);
    if (subject === this.subject) Object.assign(this, { flow, painting: false });
  }
}
