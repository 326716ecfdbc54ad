import { describe, expect, it } from 'vitest';
import { createAutoQuality, measureFrame, RUNGS } from './auto-quality.ts';

/** Plays on a screen that shows each frame at its next refresh. `costsMs` is the work on each rung. */
function play(auto, hertz, costsMs, seconds) {
  const moves = [];
  let settledAtMs = null;
  for (let nowMs = 0, frame = 0; nowMs < seconds * 1000; frame++) {
    const before = auto.rung;
    const workMs = costsMs[auto.rung] * (1 + 0.05 * Math.sin(frame * 1.7));
    const frameMs = (Math.ceil((workMs * hertz) / 1000) * 1000) / hertz;
    measureFrame(auto, frameMs);
    nowMs += frameMs;
    if (auto.settled) settledAtMs ??= nowMs;
    if (auto.rung !== before) moves.push(nowMs);
  }
  return { settledAtMs, movesAfterSettling: moves.filter((ms) => ms > settledAtMs).length };
}

const FAST = [3, 2, 1, 1, 1, 1];
const MIDDLING = [24, 11, 7, 5, 4, 3];
const SLOW = [120, 70, 29, 21, 12, 10];

describe('Auto quality', () => {
  it.each([
    ['a fast GPU at 60 Hz', 60, FAST, 0],
    ['a fast GPU at 144 Hz', 144, FAST, 0],
    ['a fast GPU under a 30 Hz cap', 30, FAST, 0],
    ['a middling GPU at 60 Hz', 60, MIDDLING, 1],
    ['a middling GPU at 144 Hz', 144, MIDDLING, 1],
    ['a slow GPU at 60 Hz', 60, SLOW, 4],
    ['a slow GPU at 144 Hz', 144, SLOW, 4],
    ['a slow GPU under a 30 Hz cap', 30, SLOW, 2],
    ['a machine on which nothing is fast enough', 60, [200, 150, 90, 70, 55, 40], 5],
  ])('settles within five seconds, for good, on %s', (_, hertz, costsMs, rung) => {
    const auto = createAutoQuality(false);
    const { settledAtMs, movesAfterSettling } = play(auto, hertz, costsMs, 120);
    expect([auto.rung, movesAfterSettling]).toEqual([rung, 0]);
    expect(settledAtMs).toBeLessThan(5200);
  });

  it('steps down when the battle outgrows its level, and does not climb back', () => {
    const auto = createAutoQuality(false);
    play(auto, 60, FAST, 10);
    play(auto, 60, MIDDLING, 10);
    expect(auto.rung).toBe(1);
    play(auto, 60, FAST, 120);
    expect(auto.rung).toBe(1);
  });

  it('steps down from a level that stutters every few seconds, but not for one slow spell', () => {
    const auto = createAutoQuality(false);
    play(auto, 60, FAST, 10);
    play(auto, 60, MIDDLING, 0.5);
    play(auto, 60, FAST, 20);
    expect(auto.rung).toBe(0);
    for (let spell = 0; spell < 4; spell++) {
      play(auto, 60, MIDDLING, 0.5);
      play(auto, 60, FAST, 3.85);
    }
    expect(auto.rung).toBe(1);
  });

  it('keeps its level when a battery cap arrives, since no cheaper one would help', () => {
    const auto = createAutoQuality(false);
    play(auto, 60, FAST, 10);
    play(auto, 30, FAST, 15);
    expect(play(auto, 30, FAST, 120).movesAfterSettling).toBe(0);
    expect(auto.rung).toBe(0);
  });

  it('tries again when its trials turn out to have been made on a busy machine', () => {
    const auto = createAutoQuality(false);
    play(
      auto,
      60,
      RUNGS.map(() => 90),
      8,
    );
    expect(auto.rung).toBe(0);
    play(auto, 60, MIDDLING, 10);
    expect(auto.rung).toBe(1);
  });

  it('takes no notice of a spell in a hidden tab', () => {
    const auto = createAutoQuality(false);
    play(auto, 60, FAST, 0.3);
    measureFrame(auto, 60_000);
    play(auto, 60, FAST, 10);
    expect(auto.rung).toBe(0);
  });

  it('starts on Low with no GPU, and never goes under half the CSS size', () => {
    expect(RUNGS[createAutoQuality(true).rung].level).toBe('low');
    expect(Math.min(...RUNGS.map(({ scale }) => scale))).toBe(0.5);
  });
});
