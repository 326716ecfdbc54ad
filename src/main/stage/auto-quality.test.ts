import { describe, expect, it } from 'vitest';
import { createAutoQuality, ladderOf, measureFrame } from './auto-quality.ts';

/** Plays on a screen that shows each frame at its next refresh. `costsMs` is the work on each rung. */
function play(auto, hertz, costsMs, seconds) {
  const moves = [];
  const rungsAfterSettling = [];
  let settledAtMs = null;
  for (let nowMs = 0, frame = 0; nowMs < seconds * 1000; frame++) {
    const before = auto.rung;
    const workMs = costsMs[auto.rung] * (1 + 0.05 * Math.sin(frame * 1.7));
    const frameMs = (Math.ceil((workMs * hertz) / 1000) * 1000) / hertz;
    measureFrame(auto, frameMs);
    nowMs += frameMs;
    if (auto.settled) settledAtMs ??= nowMs;
    if (settledAtMs !== null) rungsAfterSettling.push(auto.rung);
    if (auto.rung !== before) moves.push(nowMs);
  }
  return { settledAtMs, rungsAfterSettling, movesAfterSettling: moves.filter((ms) => ms > settledAtMs).length };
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
  ])('settles within five seconds on %s, and stays there for 99 frames in 100', (_, hertz, costsMs, rung) => {
    const auto = createAutoQuality(FAST.length);
    const { settledAtMs, rungsAfterSettling } = play(auto, hertz, costsMs, 600);
    expect(rungsAfterSettling.filter((shown) => shown === rung).length / rungsAfterSettling.length).toBeGreaterThan(
      0.99,
    );
    expect(settledAtMs).toBeLessThan(5200);
  });

  it('steps down when the battle outgrows its level, and back up, rung by rung, when it is over', () => {
    const auto = createAutoQuality(FAST.length);
    play(auto, 60, FAST, 10);
    play(auto, 60, SLOW, 12);
    expect(auto.rung).toBe(4);
    expect(play(auto, 60, FAST, 70).rungsAfterSettling.filter((rung, at, all) => rung !== all[at - 1])).toEqual([
      4, 3, 2, 1, 0,
    ]);
  });

  it('soon stops following a load that comes and goes with every wave', () => {
    const auto = createAutoQuality(FAST.length);
    const waves = Array.from({ length: 20 }, () => [play(auto, 60, MIDDLING, 30), play(auto, 60, FAST, 20)]);
    const moves = waves
      .slice(10)
      .flat()
      .map(({ movesAfterSettling }) => movesAfterSettling);
    expect(moves.reduce((sum, count) => sum + count)).toBeLessThanOrEqual(4);
  });

  it('steps down from a level that stutters every few seconds, but not for one slow spell', () => {
    const auto = createAutoQuality(FAST.length);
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
    const auto = createAutoQuality(FAST.length);
    play(auto, 60, FAST, 10);
    play(auto, 30, FAST, 15);
    expect(play(auto, 30, FAST, 120).movesAfterSettling).toBe(0);
    expect(auto.rung).toBe(0);
  });

  it('tries again when its trials turn out to have been made on a busy machine', () => {
    const auto = createAutoQuality(FAST.length);
    play(
      auto,
      60,
      FAST.map(() => 90),
      8,
    );
    expect(auto.rung).toBe(0);
    play(auto, 60, MIDDLING, 10);
    expect(auto.rung).toBe(1);
  });

  it('takes no notice of a spell in a hidden tab', () => {
    const auto = createAutoQuality(FAST.length);
    play(auto, 60, FAST, 0.3);
    measureFrame(auto, 60_000);
    play(auto, 60, FAST, 10);
    expect(auto.rung).toBe(0);
  });
});

describe('the ladder', () => {
  const rungsOf = (...choice) =>
    ladderOf(...choice)
      .map(({ level, scale }) => `${level} ${scale}`)
      .join(', ');

  it('starts on Low with no GPU, and never goes under half the CSS size', () => {
    expect(rungsOf('auto', 'auto', true, 2)).toBe('low 1, low 0.8, low 0.65, low 0.5');
  });

  it('gives up the pixels of a fine screen before its light, and has no rung twice on a plain one', () => {
    expect(rungsOf('auto', 'auto', false, 3)).toMatch(/^high 3, high 1.5, medium 1.5, low 1, /);
    expect(rungsOf('auto', 'auto', false, 1)).toMatch(/^high 1, medium 1, low 1, /);
  });

  it('keeps the scales that the released levels had', () => {
    const levels = ['high', 'medium', 'low'];
    expect(levels.map((level) => rungsOf(level, 'auto', false, 3))).toEqual(['high 3', 'medium 1.5', 'low 1']);
    expect(levels.map((level) => rungsOf(level, 'auto', true, 1))).toEqual(['high 1', 'medium 1', 'low 0.8']);
  });

  it('holds a scale that was set by hand, whatever the effects', () => {
    expect(rungsOf('auto', 0.5, false, 3)).toBe('high 1.5, medium 1.5, low 1.5');
    expect(rungsOf('high', 0.5, false, 1)).toBe('high 0.5');
    expect(rungsOf('low', 1, true, 2)).toBe('low 2');
  });
});
