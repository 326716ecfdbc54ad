// The entry of the worker that paints the ground, so that a new biome, pen or window size never stalls a frame.
import { type GroundOrder, paintGroundImage } from './ground-image.ts';

addEventListener('message', ({ data }: MessageEvent<GroundOrder>) => {
  const image = paintGroundImage(data);
  postMessage(image, { transfer: [image] });
});
