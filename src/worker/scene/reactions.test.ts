import { expect, test } from 'vitest';
import { ABILITY_IDS } from '../../content/abilities.ts';
import { ENEMY } from '../../content/enemies.ts';
import { CUE, CUE_KINDS } from '../../protocol/events.ts';
import { cue } from '../sim/effects/events.ts';
import { THROES_TICKS } from './effects/deaths.ts';
import { FLIP_TICKS } from './effects/lucky-coin.ts';
import { openStudio } from './testing/studio.ts';

/** What is drawn `ticks` after a cue. */
function after(ticks: number, kind?: number, detail = 0) {
  const { world, observe, draw, look } = openStudio();
  // A fall's value is an index into the breeds.
  if (kind !== undefined) cue(world, kind, 300, 200, 0, detail, kind === CUE.slimeFalls ? 1 : 100);
  observe();
  world.tick += ticks;
  return { names: draw().map(({ name }) => name), look };
}

test('no two abilities look alike', () => {
  const looks = ABILITY_IDS.map((_, ability) => after(5, CUE.cast, ability).names.join());
  expect(new Set([...looks, after(5).names.join()]).size).toBe(ABILITY_IDS.length + 1);
});

test('every effect comes to an end', () => {
  const calm = after(300).names;
  for (const kind of CUE_KINDS) expect(after(300, CUE[kind]).names, kind).toEqual(calm);
});

test('a boss shudders before it bursts, and the flash waits for the burst', () => {
  const death = (ticks: number) => after(ticks, CUE.enemyDies, ENEMY.frostKing);
  expect(death(THROES_TICKS - 1).names).toContain('frostKing.windup');
  expect(death(THROES_TICKS - 1).look.flashStrength).toBe(0);
  expect(death(THROES_TICKS).look.flashStrength).toBeGreaterThan(0);
});

test('a storm of hits is thinned to a few dozen instances', () => {
  const drawnFor = (hitsPerTick: number) => {
    const { world, observe, draw } = openStudio();
    for (let tick = 0; tick < 60; tick++, world.tick++) {
      for (let hit = 0; hit < hitsPerTick; hit++) cue(world, CUE.enemyHit, (hit * 97) % 800, (hit * 41) % 450, 0, 0, 5);
      observe();
    }
    return draw().length;
  };
  expect(drawnFor(500)).toBeGreaterThan(drawnFor(0));
  expect(drawnFor(500)).toBeLessThan(drawnFor(0) + 80);
});

test('only a lucky wave flips a coin, which comes down on its bonus', () => {
  const cleared = (lucky: boolean, ticks: number) => {
    const { world, observe, draw } = openStudio();
    world.run.summary = { ...world.run.tally, lucky };
    cue(world, CUE.waveCleared, 400, 200, 0, 0, 75);
    observe();
    world.tick += ticks;
    return draw();
  };
  const coinWidth = (lucky, ticks) =>
    cleared(lucky, ticks).find(({ name, sizeY }) => name === 'token' && sizeY > 2)?.sizeX;
  expect(coinWidth(true, 4)).toBeLessThan(coinWidth(true, 0) / 2);
  expect(coinWidth(false, 4)).toBeUndefined();
  expect(
    cleared(true, FLIP_TICKS)
      .map(({ name }) => name)
      .join(),
  ).toContain('glyph.times,glyph.1,glyph.dot,glyph.5');
});
