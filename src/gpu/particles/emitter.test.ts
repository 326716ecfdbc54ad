import { describe, expect, it } from 'vitest';
import { SPLASH } from '../../protocol/frame/index.ts';
import { Emitter } from './emitter.ts';
import { LIMITS, STEP } from './step.ts';

const RING = LIMITS.slots - LIMITS.weatherSlots;

/** One step at a tick, in which these splashes happen. */
function stepOf(emitter, tick, splashes = [], nowMs = (tick * 1000) / 30) {
  for (const [kind, radius, at = tick] of splashes)
    emitter.add({ kind: SPLASH[kind], tick: at, x: 0, y: 0, radius, colour: 0 });
  emitter.advance(tick, 1 / 60, nowMs);
  const [first, slots, sprays, winds] = emitter.step.subarray(STEP.counts);
  return { first, slots, sprays, winds, seconds: emitter.step[STEP.time], clears: emitter.step[STEP.air + 3] === 1 };
}

describe('the emitter', () => {
  it('gives each step the slots after the last one, round and round', () => {
    const emitter = new Emitter();
    let next = 0;
    for (let tick = 0; tick < 40; tick++) {
      const { first, slots } = stepOf(emitter, tick, [['drops', 170]]);
      expect([first, slots > 2000]).toEqual([next, true]);
      next = (first + slots) % RING;
    }
  });

  it('stays within its tables under any number of splashes, and keeps a vortex before a blast', () => {
    const emitter = new Emitter();
    const many = [...Array(500).fill(['drops', 900]), ...Array(90).fill(['blast', 200]), ['vortex', 50]];
    expect(stepOf(emitter, 0, many)).toMatchObject({ slots: RING, sprays: LIMITS.sprays, winds: LIMITS.winds });
    expect(emitter.step[STEP.winds + 2]).toBe(-50);
  });

  it('holds sprays still in a pause, and lets a wind blow itself out', () => {
    const emitter = new Emitter();
    stepOf(emitter, 0, [['vortex', 80]]);
    expect(stepOf(emitter, 0)).toMatchObject({ seconds: 0, winds: 1 });
    expect([30, 60, 90, 91].map((tick) => stepOf(emitter, tick).winds)).toEqual([1, 1, 1, 0]);
  });

  it('sprays nothing for what happened while it was not shown', () => {
    const emitter = new Emitter();
    stepOf(emitter, 0);
    emitter.clear();
    expect(stepOf(emitter, 900, [['drops', 40, 300]])).toMatchObject({ clears: true, slots: 0 });
    expect(stepOf(emitter, 901).clears).toBe(false);
  });

  it('lets go at most three great bursts of light in a second, at any game speed', () => {
    const emitter = new Emitter();
    const frames = Array.from({ length: 60 }, (_, frame) =>
      stepOf(emitter, frame * 3, [['embers', 150]], frame * 16.6),
    );
    expect(frames.filter(({ slots }) => slots > 100)).toHaveLength(3);
  });
});
