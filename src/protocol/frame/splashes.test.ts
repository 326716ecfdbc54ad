import { describe, expect, it } from 'vitest';
import { addSplash, createSplashLog, KEPT_SPLASHES, SPLASH, SplashReader } from './splashes.ts';

function placesTaken(reader, log, tick) {
  const places = [];
  reader.restarts(log);
  reader.take(log, tick, ({ x }) => places.push(x));
  return places;
}

describe('the log of splashes', () => {
  it('gives each splash once, however many frames were skipped, and none before its tick', () => {
    const [log, reader] = [createSplashLog(), new SplashReader()];
    for (const tick of [1, 9, 2, 3]) addSplash(log, SPLASH.stain, tick, tick, 0, 10);
    expect([3, 3, 9, 10].map((tick) => placesTaken(reader, log, tick))).toEqual([[1, 2, 3], [], [9], []]);
  });

  it('gives a reader that has fallen far behind the latest', () => {
    const log = createSplashLog();
    for (let x = 0; x < 2000; x++) addSplash(log, SPLASH.drops, 0, x, 0, 10);
    const places = placesTaken(new SplashReader(), log, 0);
    expect([places.length, places[0], places.at(-1)]).toEqual([KEPT_SPLASHES, 2000 - KEPT_SPLASHES, 1999]);
  });

  it('begins again with a new era, and drops what the old one had yet to give', () => {
    const [old, next, reader] = [createSplashLog(1), createSplashLog(2), new SplashReader()];
    addSplash(old, SPLASH.stain, 50, 1, 0, 10);
    addSplash(next, SPLASH.stain, 0, 2, 0, 10);
    placesTaken(reader, old, 0);
    expect(placesTaken(reader, next, 99)).toEqual([2]);
  });
});
