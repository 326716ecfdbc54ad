import { isMainThread, workerData } from 'node:worker_threads';
import { createFramePublisher, type FramePublisher } from '../channel.ts';
import { LAYER } from '../vocabulary.ts';

export const spritesAt = (tick: number): number => 200 + (tick % 50);

/** Publishes a frame in which every instance, every pick and the look all carry its tick. */
export function publishStamped({ writer, publish }: FramePublisher, tick: number): void {
  writer.begin(tick);
  writer.look.flashTick = tick;
  for (let index = 0; index < spritesAt(tick); index++) {
    writer.sprite(LAYER.bodies, 1, tick, index);
    writer.pick(tick, 0, 0, 0, 1);
  }
  publish(1, 0);
}

/** As a worker thread's entry: publishes as fast as it can until it is terminated. */
if (!isMainThread && workerData?.channel) {
  const publisher = createFramePublisher(workerData.channel);
  let tick = 0;
  setInterval(() => {
    for (let burst = 0; burst < 50; burst++) publishStamped(publisher, ++tick);
  });
}
