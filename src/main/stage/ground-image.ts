import { type GroundOptions, hasRareGround, paintGroundWith } from '../../../assets/ground/paint.ts';
import type { Area } from '../../content/geometry.ts';
import { paintedFieldAt } from '../../content/maps/catalogue/index.ts';
import type { Site } from '../../content/maps/spec.ts';

export type GroundOrder = GroundOptions & { site: Site };

export async function paintGroundImage(order: GroundOrder): Promise<ImageBitmap> {
  const field = paintedFieldAt(order.site);
  const rare = hasRareGround(field, order) ? await import('../../../assets/ground/rare.ts') : null;
  const { area, pixelsPerUnit } = order;
  const canvas = new OffscreenCanvas(Math.round(area.width * pixelsPerUnit), Math.round(area.height * pixelsPerUnit));
  // Painted in software, on this thread: on the GPU, thousands of paths would hold up the game's own frames.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('There is no 2D canvas on which to paint the ground.');
  paintGroundWith(rare, context, field, order);
  // A view that outgrows the painting repeats its edge. Left clear, that is plain ground instead of streaks.
  const { width, height } = canvas;
  context.resetTransform();
  for (const x of [0, width - 1]) context.clearRect(x, 0, 1, height);
  for (const y of [0, height - 1]) context.clearRect(0, y, width, 1);
  return canvas.transferToImageBitmap();
}

export interface FlowOrder {
  flowOf: Site;
  biome: number;
}

export interface Flow {
  image: ImageBitmap;
  area: Area;
}

export async function paintFlowImage({ flowOf, biome }: FlowOrder): Promise<Flow | null> {
  const { paintFlow } = await import('../../../assets/ground/flow.ts');
  const painted = paintFlow(paintedFieldAt(flowOf), biome);
  return painted && { image: painted.canvas.transferToImageBitmap(), area: painted.area };
}
