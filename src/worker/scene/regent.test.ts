import { expect, it } from 'vitest';
import { BOSSES } from '../../content/bosses.ts';
import { ARENA_IDS, REGENT } from '../../content/regent.ts';
import { REGENT_BODIES, SWELL } from '../../content/sprites/regent.ts';
import { ticks } from '../../content/time.ts';
import { putBoss } from '../sim/testing/index.ts';
import { named, openStudio } from './testing/studio.ts';

const SIGNS = {
  flood: 'oozeRegent.crest',
  frost: 'regentFrost.drift',
  dark: 'regentDark.gloom',
  ruin: 'regentRuin.crack',
};

function openFight() {
  const studio = openStudio();
  const { enemies } = studio.world;
  const regent = putBoss(studio.world, 'oozeRegent', 400, 120);
  enemies.damage[regent] = 0;
  const hold = (seconds: number) =>
    studio.play(ticks(seconds), () => Object.assign(studio.world.run.boss ?? {}, { attackTicks: 99, minionTicks: 99 }));
  const bodies = () =>
    REGENT_BODIES.filter((body) =>
      studio.draw().some(({ name }) => new RegExp(`^${body}.(walk|windup|strike)`).test(name)),
    );
  const grounds = () => ARENA_IDS.filter((id) => named(studio.draw(), SIGNS[id]).length > 0);
  return { ...studio, regent, hold, bodies, grounds };
}

it('each of the Regent’s bodies bursts into the next, with its own ground, and the last ground ebbs when he falls', () => {
  const { world, regent, hold, bodies, grounds } = openFight();
  for (const [phase, { from }] of BOSSES.oozeRegent.phases.entries()) {
    world.enemies.hp[regent] = Math.floor(world.enemies.maxHp[regent] * from);
    hold(0.2);
    expect(bodies()).toEqual(REGENT_BODIES.slice(Math.max(0, phase - 1), phase + 1));
    hold(REGENT.changeSeconds);
    expect([bodies(), grounds()]).toEqual([[REGENT_BODIES[phase]], [ARENA_IDS[phase]]]);
  }
  world.enemies.hp[regent] = 0;
  hold(2);
  expect(grounds()).toEqual([]);
});

it('the water leaves the islands dry', () => {
  const { world, hold, draw } = openFight();
  hold(1);
  const water = named(draw(), 'swell');
  const isWet = (place) =>
    water.some(
      ({ x, y, sizeX }) => Math.abs(x - place.x) < sizeX * SWELL.halfWidth && Math.abs(y - place.y) < SWELL.halfHeight,
    );
  expect(world.run.boss.arena.refuges.filter(isWet)).toEqual([]);
  expect(isWet({ x: 40, y: 340 })).toBe(true);
});
