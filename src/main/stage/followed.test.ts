import { expect, test } from 'vitest';
import { capacityFor, createFrame, FrameWriter } from '../../protocol/frame/index.ts';
import { Followed } from './followed.ts';

function studio() {
  const [writer, frame, followed] = [new FrameWriter(capacityFor()), createFrame(capacityFor()), new Followed()];
  function publish(places: [id: number, x: number][]) {
    writer.begin(0);
    for (const [id, x] of places) writer.pick(id, 0, x, 0, 10);
    writer.finish(frame, 1, 33);
  }
  function glides() {
    const seen = {};
    followed.take(frame);
    followed.visitEach(
      () => true,
      ({ id, fromX, x }) => Object.assign(seen, { [id]: [fromX, x] }),
    );
    return seen;
  }
  return { publish, glides };
}

test('a ring glides from where its own body was, whoever has come or gone', () => {
  const { publish, glides } = studio();
  publish([
    [1, 10],
    [2, 20],
    [3, 30],
  ]);
  glides();
  publish([
    [3, 31],
    [4, 40],
    [1, 11],
  ]);
  expect(glides()).toEqual({ 1: [10, 11], 3: [30, 31], 4: [40, 40] });
  expect(glides()[1]).toEqual([10, 11]);
});

test('after a frame that was never seen, it stands where its body is', () => {
  const { publish, glides } = studio();
  publish([[1, 10]]);
  glides();
  publish([[1, 11]]);
  publish([[1, 12]]);
  expect(glides()).toEqual({ 1: [12, 12] });
});
