// The entry of the worker that paints the ground, so that a new biome, pen or window size never stalls a frame.
import { type GroundOrder, paintGroundImage } from './ground-image.ts';

addEventListener('message', ({ data }: MessageEvent<GroundOrder>) => {
  // The page hears of an error, but not of a rejection.
  paintGroundImage(data).then((image) => postMessage(image, { transfer: [image] }), reportError);
});
