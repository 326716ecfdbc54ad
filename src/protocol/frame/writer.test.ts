import { describe, expect, it } from 'vitest';
import { ACT, createFrame, FLAG, FrameWriter, INSTANCE, INSTANCE_WORDS, LAYER, MOTION, SHAPE } from './index.ts';
import { fieldOf } from './testing/fields.ts';

function written(draw, { tick = 100, capacity = { instances: 32, picks: 2 } } = {}) {
  const writer = new FrameWriter(capacity);
  const frame = createFrame(capacity);
  writer.begin(tick);
  draw(writer);
  writer.finish(frame, 1, 33);
  const column = (name) => Array.from({ length: frame.instanceCount }, (_, index) => fieldOf(frame, index, name));
  return { frame, column };
}

describe('the instance struct', () => {
  it('gives every bit to exactly one field', () => {
    const bits = Object.values(INSTANCE).flatMap(({ word, shift, bits }) =>
      Array.from({ length: bits }, (_, bit) => word * 32 + shift + bit),
    );
    expect(bits.sort((a, b) => a - b)).toEqual(Array.from({ length: INSTANCE_WORDS * 32 }, (_, bit) => bit));
  });

  it('has room for the whole vocabulary, numbered in order', () => {
    for (const names of [MOTION, ACT, SHAPE, LAYER])
      expect(Object.values(names)).toEqual([...Object.keys(names).keys()]);
    expect(Object.keys(MOTION).length).toBeLessThanOrEqual(2 ** INSTANCE.motion.bits);
    expect(Object.keys(ACT).length).toBeLessThanOrEqual(2 ** INSTANCE.act.bits);
    expect(Math.max(...Object.values(FLAG))).toBeLessThan(2 ** INSTANCE.flags.bits);
  });
});

describe('the frame writer', () => {
  it('orders layers whatever order they were written in, with ornate shapes above plain ones', () => {
    const { frame, column } = written((writer) => {
      writer.sprite(LAYER.top, 0, 6, 0);
      writer.shape(LAYER.over, SHAPE.bar, 5, 0, 1);
      writer.sprite(LAYER.bodies, 0, 4, 0);
      writer.shape(LAYER.under, SHAPE.telegraph, 3, 0, 1);
      writer.shape(LAYER.under, SHAPE.shadow, 2, 0, 1);
      writer.sprite(LAYER.decals, 0, 1, 0);
    });
    expect(column('x')).toEqual([1, 2, 3, 4, 5, 6]);
    expect([frame.layerStart(LAYER.under), frame.layerEnd(LAYER.under)]).toEqual([1, 3]);
  });

  it('sorts bodies by y, even far off the field, and keeps each with its parts', () => {
    const { column } = written((writer) => {
      writer.sprite(LAYER.bodies, 7, 0, 9000);
      writer.sprite(LAYER.bodies, 5, 0, 300).part(6);
      writer.sprite(LAYER.bodies, 2, 0, 299).part(3).part(4);
      writer.sprite(LAYER.bodies, 1, 0, -9000);
    });
    expect(column('picture')).toEqual([1, 2, 3, 4, 5, 6, 7]);
  });

  it('gives a part all that was said of its body', () => {
    const { column } = written((writer) =>
      writer.sprite(LAYER.bodies, 1, 10, 20).from(9, 19).mirror(true).tint(0xff0000, 0.2).part(2).offset(-1.5, 0),
    );
    expect([column('fromX'), column('flags'), column('red'), column('green'), column('offsetX')]).toEqual([
      [9, 9],
      [FLAG.mirror, FLAG.mirror],
      [1, 1],
      [0, 0],
      [0, -1.5],
    ]);
  });

  it('keeps start times exact late in a long run, and an old one old', () => {
    const tick = 2 ** 31;
    const { column } = written(
      (writer) => {
        writer
          .sprite(LAYER.top, 0, 0, 0)
          .act(ACT.pop, tick - 2.5)
          .hit(tick - 1);
        writer.sprite(LAYER.top, 0, 0, 0).act(ACT.pop, 0).hit(0);
      },
      { tick },
    );
    expect(column('actAgeTicks')).toEqual([2.5, 2047.9375]);
    expect(column('hitAgeTicks')).toEqual([1, 63]);
  });

  it('scatters a burst the same way in every frame', () => {
    const burst = (writer) => writer.shape(LAYER.over, SHAPE.disc, 0, 0, 2).particles(ACT.spray, 95, 20, 8, 30, 7);
    const [now, later] = [written(burst), written(burst, { tick: 104 })];
    expect(new Set(now.column('aim')).size).toBe(8);
    expect([later.column('aim'), later.column('reach')]).toEqual([now.column('aim'), now.column('reach')]);
  });

  it('drops and counts what does not fit, and spoils nothing that does', () => {
    const { frame, column } = written(
      (writer) => {
        for (const id of [1, 2, 3]) writer.sprite(LAYER.top, id, id, 0).size(id).pick(id, 0, 0, 0, 1);
      },
      { capacity: { instances: 2, picks: 2 } },
    );
    expect([column('sizeX'), frame.picks().map(({ id }) => id), frame.dropped]).toEqual([[1, 2], [1, 2], 2]);
  });
});
