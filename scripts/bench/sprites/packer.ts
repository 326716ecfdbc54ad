// The worker's half of our entry: the game's loop and frame writer, with the workload in place of a world.
import { SPRITE } from '../../../src/content/sprites/index.ts';
import { createFramePublisher, type FrameChannel, LAYER } from '../../../src/protocol/frame/index.ts';
import { Loop } from '../../../src/worker/loop.ts';
import { createWorkload, VIEW } from './workload.ts';

self.onmessage = ({ data }: MessageEvent<{ channel: FrameChannel; count: number }>) => {
  const { count, pixelsPerUnit, placesAt, pictureOf, tintOf } = createWorkload(data.count);
  const { writer, publish } = createFramePublisher(data.channel);
  const sprites = Uint16Array.from({ length: count }, (_, at) => SPRITE[pictureOf(at)]);
  Object.assign(writer.look, { fieldWidth: VIEW.width / pixelsPerUnit, fieldHeight: VIEW.height / pixelsPerUnit });
  let tick = 0;

  function pack(ticks: number, spanMs: number): void {
    const startedAt = performance.now();
    const [from, to] = [placesAt(tick - ticks), placesAt(tick)];
    writer.begin(tick);
    for (let at = 0; at < count; at++) {
      writer
        .sprite(LAYER.bodies, sprites[at], to[at * 2] / pixelsPerUnit, to[at * 2 + 1] / pixelsPerUnit)
        .from(from[at * 2] / pixelsPerUnit, from[at * 2 + 1] / pixelsPerUnit)
        .tint(tintOf(at));
    }
    publish(ticks, spanMs);
    postMessage(performance.now() - startedAt);
  }
  const loop = new Loop({ tick: () => tick++, publish: pack });
  loop.start();
  self.onmessage = ({ data: running }) => (running ? loop.start() : loop.stop());
};
