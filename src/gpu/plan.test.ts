import { describe, expect, it } from 'vitest';
import { capacityFor, createFrame, FrameWriter, LAYER } from '../protocol/frame/index.ts';
import { aimPlan, createPlan } from './plan.ts';
import { BATCH_QUADS, PROGRAMS } from './programs.ts';
import { copyingIfRefused } from './renderer.ts';
import { TABLES } from './tables.ts';

function frameOf(bodies) {
  const capacity = capacityFor(bodies);
  const [writer, frame] = [new FrameWriter(capacity), createFrame(capacity)];
  for (let body = 0; body < bodies; body++) writer.sprite(LAYER.bodies, 0, 0, 0);
  writer.finish(frame, 1, 33);
  return frame;
}

describe('the draw plan', () => {
  it('has at most 8 draws on Low, which keeps no targets', () => {
    const { draws, targets } = createPlan('low', 16 / 9);
    expect(draws.length).toBeLessThanOrEqual(8);
    expect(targets).toEqual({});
  });

  it.each(['medium', 'high'])('on %s reads only targets that it has filled, and never the one being drawn', (level) => {
    const { passes, targets } = createPlan(level, 16 / 9);
    // The light of the frame before is the one thing carried over.
    const filled = new Set(['lastLight']);
    for (const { target, draws } of passes) {
      const read = draws.flatMap(({ pictures }) => pictures).filter((name) => name in targets);
      expect(read.filter((name) => name === target || !filled.has(name))).toEqual([]);
      for (const { program } of draws) expect('deep' in PROGRAMS[program]).toBe(targets[target]?.deep ?? false);
      filled.add(target);
    }
    expect([...filled].sort()).toEqual([...Object.keys(targets), 'canvas'].sort());
  });

  it.each([0.4, 1, 2.5, 6])('halves the mask exactly at each step of the glow, at an aspect of %d', (aspect) => {
    const { mask, glow1, glow2, glow3, glow4 } = createPlan('high', aspect).targets;
    for (const [step, { width, height }] of [mask, glow1, glow2, glow3, glow4].entries())
      expect([width << step, height << step]).toEqual([mask.width, mask.height]);
  });

  it.each([100, 512, 513, 10_000])('covers %i bodies and the ghost in equal batches', (bodies) => {
    const plan = createPlan('low', 16 / 9);
    aimPlan(plan, frameOf(bodies), frameOf(1), 99_840);
    const { quadsPerBatch, batches } = plan.draws.find((draw) => draw.program === 'sprite' && draw.quadsPerBatch > 1);
    expect(quadsPerBatch).toBeLessThanOrEqual(BATCH_QUADS);
    expect(quadsPerBatch * batches - (bodies + 1)).toSatisfy((idle) => idle >= 0 && idle < batches);
  });
});

describe('what the shaders are given', () => {
  it('fits the smallest uniform blocks that WebGL2 promises', () => {
    expect(TABLES.byteLength).toBeLessThanOrEqual(16_384);
    expect(TABLES.every(Number.isFinite)).toBe(true);
  });

  it('is copied for a browser that refuses shared memory', () => {
    const taken = [];
    const upload = copyingIfRefused((words, count) => {
      if (words.buffer instanceof SharedArrayBuffer) throw new TypeError('Shared memory is refused.');
      taken.push([words[0], count]);
    });
    const shared = new Uint32Array(new SharedArrayBuffer(48));
    upload(shared.fill(7), 1, 0);
    upload(shared.fill(8), 1, 0);
    expect(taken).toEqual([
      [7, 1],
      [8, 1],
    ]);
  });
});
