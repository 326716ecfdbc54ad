import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Loop } from './loop.ts';

let lostMs = 0;

/** A running loop on a fake clock, where each tick takes `tickMs` of real time. */
function running(speed, tickMs = 0) {
  const seen = { ticks: 0, turns: [] };
  const loop = new Loop({
    tick() {
      seen.ticks++;
      lostMs += tickMs;
    },
    publish: (count, spanMs) => seen.turns.push({ count, spanMs }),
  });
  loop.setSpeed(speed);
  loop.start();
  return { loop, seen };
}

beforeEach(() => {
  lostMs = 0;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  vi.spyOn(performance, 'now').mockImplementation(() => Date.now() + lostMs);
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('the loop', () => {
  it.each([0.5, 1, 2, 3])('at %d× runs 30 ticks to a second of game time, in at most 30 frames', (speed) => {
    const { seen } = running(speed);
    vi.advanceTimersByTime(10_000);
    expect(Math.abs(seen.ticks - 300 * speed)).toBeLessThanOrEqual(3);
    expect(seen.turns.length).toBeLessThanOrEqual(301);
    expect(new Set(seen.turns.map(({ count }) => count))).toEqual(new Set([Math.max(1, speed)]));
    expect(seen.turns[5].spanMs).toBeCloseTo(1000 / 30 / Math.min(1, speed));
  });

  it('changes speed as it runs', () => {
    const { loop, seen } = running(1);
    vi.advanceTimersByTime(1000);
    loop.setSpeed(3);
    vi.advanceTimersByTime(1000);
    expect(Math.abs(seen.ticks - 120)).toBeLessThanOrEqual(4);
  });

  it('makes up a short stall, but only a moment of a long one', () => {
    const extraTicksAfter = (stallMs) => {
      const { loop, seen } = running(1);
      vi.advanceTimersByTime(1010);
      const before = seen.ticks;
      lostMs += stallMs;
      vi.advanceTimersByTime(1000);
      loop.stop();
      return seen.ticks - before - 30;
    };
    expect(extraTicksAfter(67)).toBe(2);
    expect(extraTicksAfter(3_600_000)).toBeLessThanOrEqual(4);
  });

  it('slows down, and still yields between turns, when ticks cost more than they are worth', () => {
    const { seen } = running(3, 25);
    for (let turn = 0; turn < 50; turn++) vi.advanceTimersToNextTimer();
    expect(seen.turns).toHaveLength(50);
    expect(seen.turns.at(-1)).toEqual({ count: 2, spanMs: 50 });
  });

  it('stands still while stopped, owes nothing for it, and never runs twice over', () => {
    const { loop, seen } = running(1);
    loop.stop();
    vi.advanceTimersByTime(60_000);
    expect([seen.ticks, loop.running]).toEqual([0, false]);
    loop.start();
    loop.start();
    vi.advanceTimersByTime(990);
    expect([seen.ticks, vi.getTimerCount()]).toEqual([30, 1]);
  });
});
