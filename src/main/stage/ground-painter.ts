// The entry of the worker that paints the ground, so that a new biome, pen or window size never stalls a frame.
import { type FlowOrder, type GroundOrder, paintFlowImage, paintGroundImage } from './ground-image.ts';

addEventListener('message', ({ data }: MessageEvent<GroundOrder | FlowOrder>) => {
  // The page hears of an error, but not of a rejection.
  if ('flowOf' in data) paintFlowImage(data).then((flow) => postMessage(flow), reportError);
  else paintGroundImage(data).then((image) => postMessage(image, { transfer: [image] }), reportError);
});
