import { describe, expect, it } from 'vitest';
import { advancePlayhead } from './playhead.ts';

/** The game time shown at each refresh while frames arrive thirty times a second. */
function shown(hertz, speed) {
  const playhead = { tick: 0, lagTicks: 0, blend: 1 };
  return Array.from({ length: hertz * 3 }, (_, refresh) => {
    const tick = Math.floor((refresh * 30) / hertz + 0.3) * speed;
    advancePlayhead(playhead, { tick, spanTicks: speed, spanMs: 1000 / 30 }, 1000 / hertz);
    return playhead.tick - playhead.lagTicks;
  }).slice(hertz);
}

describe('the playhead', () => {
  it.each([
    [60, 1],
    [60, 3],
    [144, 1],
    [144, 3],
  ])('moves on at every refresh of a %i Hz screen at %i× speed, and never leaps', (hertz, speed) => {
    const ticks = shown(hertz, speed);
    const steps = ticks.slice(1).map((tick, index) => (tick - ticks[index]) / ((30 * speed) / hertz));
    expect(Math.min(...steps)).toBeGreaterThan(0.5);
    expect(Math.max(...steps)).toBeLessThan(1.5);
  });

  it('shows a paused frame exactly, and waits for a late one', () => {
    const playhead = { tick: 0, lagTicks: 0, blend: 1 };
    advancePlayhead(playhead, { tick: 90, spanTicks: 90, spanMs: 0 }, 1);
    expect(playhead).toEqual({ tick: 90, lagTicks: 0, blend: 1 });
    advancePlayhead(playhead, { tick: 91, spanTicks: 1, spanMs: 33 }, 500);
    expect(playhead).toEqual({ tick: 91, lagTicks: 0, blend: 1 });
  });
});
