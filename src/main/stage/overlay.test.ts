import { expect, test } from 'vitest';
import { capacityFor, createFrame, FrameWriter, LAYER } from '../../protocol/frame/index.ts';
import { Followed } from './followed.ts';
import { drawRings } from './overlay.ts';

function hitCirclesAmong(bodies: number): number {
  const capacity = capacityFor(bodies);
  const [writer, frame, followed] = [new FrameWriter(capacity), createFrame(capacity), new Followed()];
  writer.begin(0);
  for (let id = 1; id <= bodies; id++) writer.pick(id, 0, id, 0, 10);
  writer.finish(frame, 1, 33);
  followed.take(frame);
  writer.begin(0);
  drawRings(writer, {}, true, followed, 1);
  writer.finish(frame, 2, 33);
  return frame.layerEnd(LAYER.over) - frame.layerStart(LAYER.over);
}

test('hit circles are drawn round an army, and not round a throng, which they would paint over', () => {
  expect([200, 5000].map(hitCirclesAmong)).toEqual([200, 0]);
});
