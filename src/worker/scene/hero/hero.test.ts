import { expect, test } from 'vitest';
import { HERO, HERO_POWERS } from '../../../content/hero.ts';
import { PLAYED_MAPS } from '../../../content/maps/catalogue/index.ts';
import { CUE } from '../../../protocol/events.ts';
import { cue } from '../../sim/effects/events.ts';
import { openValley } from '../../sim/effects/site.ts';
import { putHero, runAlong } from '../../sim/testing/hero.ts';
import { named, openStudio } from '../testing/studio.ts';
import { GLIMPSE } from './glimpse.ts';

test.each(PLAYED_MAPS)('on %s it is glimpsed now and then, in the waves before its own', (map) => {
  const { world, draw } = openStudio({ type: 'new', seed: 1, map });
  function seen(wave: number, tick = GLIMPSE.ticks / 2) {
    world.tick = tick;
    world.run.wave = wave;
    openValley(world, wave);
    return named(draw(), 'hero').length;
  }
  const waves = [GLIMPSE.fromWave - 1, GLIMPSE.fromWave, HERO.wave - 1, HERO.wave];
  expect(waves.map((wave) => seen(wave))).toEqual([0, 1, 1, 0]);
  expect(seen(HERO.wave - 1, GLIMPSE.ticks)).toBe(0);
});

test('the first frame after an order shows it moved and leaning, and its dust', () => {
  const { world, draw, play } = openStudio();
  putHero(world, 200, 240);
  const [still] = named(draw(), 'hero');
  runAlong(world, 1, 0, 0);
  play(1);
  const instances = draw();
  const [running] = named(instances, 'hero');
  expect(running.x).toBeGreaterThan(still.x);
  expect(running.angle).toBeGreaterThan(still.angle);
  play(3);
  expect(named(draw(), 'fx.puff').length).toBeGreaterThan(0);
});

test('no two powers look alike', () => {
  const looks = [-1, ...HERO_POWERS.keys()].map((power) => {
    const { world, observe, draw } = openStudio();
    if (power >= 0) cue(world, CUE.heroPower, 300, 200, 0, power, 60, 400, 200);
    observe();
    world.tick += 4;
    return draw()
      .map(({ name }) => name)
      .join();
  });
  expect(new Set(looks).size).toBe(HERO_POWERS.length + 1);
});
