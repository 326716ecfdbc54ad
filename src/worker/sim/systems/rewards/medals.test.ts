import { describe, expect, it } from 'vitest';
import { MEDAL_TERMS, METALS } from '../../../../content/honours/medals.ts';
import { MAPS, PLAYED_MAPS } from '../../../../content/maps/catalogue/index.ts';
import { siteOn } from '../../../../content/maps/spec.ts';
import { OATH_IDS } from '../../../../content/oaths.ts';
import * as t from '../../testing/index.ts';

const { bronzeWave, silverWave, goldOaths } = MEDAL_TERMS;

function afterWave(wave, { map = 'millbrook', heartsLost = 0, oaths = 0, profile = {} } = {}) {
  const run = { site: siteOn(map), biome: MAPS[map].biome, oaths: OATH_IDS.slice(0, oaths) };
  const world = t.atBreak({ wave, run, profile });
  world.run.statistics.heartsLost = heartsLost;
  t.winWave(world);
  return world;
}

describe('winning a medal', () => {
  it.each(PLAYED_MAPS)('%s has three of its own', (map) => {
    expect(afterWave(silverWave, { map }).profile.medals).toEqual(METALS.map((metal) => `${map}.${metal}`));
  });

  it.each([
    [bronzeWave - 1, {}, 0],
    [bronzeWave, {}, 1],
    [silverWave - 1, { oaths: goldOaths }, 1],
    [silverWave, { heartsLost: 1 }, 2],
    [silverWave, { heartsLost: 1, oaths: goldOaths - 1 }, 2],
    [silverWave, { heartsLost: 1, oaths: goldOaths }, 3],
    [silverWave, { profile: { daily: true } }, 0],
  ])('wave %i with %j wins %i', (wave, terms, medals) => {
    expect(afterWave(wave, terms).profile.medals).toHaveLength(medals);
  });

  it('is announced once, and counts from the next break', () => {
    const world = afterWave(bronzeWave);
    expect(world.stats.passiveIncome).toBeGreaterThan(afterWave(bronzeWave - 1).stats.passiveIncome);
    t.winWave(world);
    expect(world.notices.filter(({ type }) => type === 'medal')).toMatchObject([{ medal: 'millbrook.bronze' }]);
  });
});
