import { describe, expect, it } from 'vitest';
import { purebred } from '../../content/genomes.ts';
import { POWER_CHOICES } from '../../content/hero.ts';
import { addStud } from '../sim/effects/herd.ts';
import { putHero } from '../sim/testing/hero.ts';
import { arena, atBreak, putDummy } from '../sim/testing/index.ts';
import { ACTION_TICKS } from './bot.ts';
import { BUILDS } from './builds.ts';
import { GLANCE_TICKS, leadHero } from './hero.ts';

/** What a bot would order in as many turns as fall between two glances. */
function orders(world, build) {
  return Array.from({ length: GLANCE_TICKS / ACTION_TICKS }, () => {
    world.tick += ACTION_TICKS;
    return leadHero(world, build) ?? [];
  }).flat();
}

describe('a bot', () => {
  it('that moves sends the hero after a leak, with one turn in several', () => {
    const world = arena();
    putHero(world, 100, 150);
    putDummy(world, 400, 110);
    expect(orders(world, BUILDS.balanced)).toEqual([]);
    const leak = putDummy(world, world.field.house.x + 90, world.field.house.y);
    expect(orders(world, BUILDS.balanced)).toEqual([{ type: 'steer', after: world.enemies.id[leak] }]);
    expect(orders(world, BUILDS.lazy)).toEqual([]);
  });

  it('picks a power, however lazy', () => {
    const world = atBreak({ wave: POWER_CHOICES[0].wave });
    putHero(world);
    for (const build of [BUILDS.balanced, BUILDS.lazy]) expect(leadHero(world, build).type).toBe('power');
  });

  it('that breeds gives it the strongest genome', () => {
    const world = atBreak();
    putHero(world);
    const [, best] = [1, 3].map((rank) => addStud(world, { genome: purebred('rime', rank), coat: null }));
    expect([leadHero(world, BUILDS.balanced), leadHero(world, BUILDS.plain)]).toEqual([
      { type: 'heroStud', stud: best.id },
      null,
    ]);
  });
});
