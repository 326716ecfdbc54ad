import { describe, expect, it } from 'vitest';
import { apart, within } from '../../../content/geometry.ts';
import { HERD } from '../../../content/herd.ts';
import { challengeFor } from '../../../content/honours/challenges.ts';
import { MAPS, PLAYED_MAPS } from '../../../content/maps/catalogue/index.ts';
import { siteOn } from '../../../content/maps/spec.ts';
import { penOf } from '../../sim/formulas/ground.ts';
import { openNests } from '../../sim/formulas/herd.ts';
import { tendHerd } from '../../sim/systems/herd/tend.ts';
import * as t from '../../sim/testing/index.ts';
import { herdPlaces } from './places.ts';

/** A fully opened valley, with the first so many of the three things that add a nest. */
function ranchWith(extras, { map = 'millbrook', penLevel = 5 } = {}) {
  const run = { site: siteOn(map), biome: MAPS[map].biome, penLevel, relics: extras > 2 ? ['spareBasket'] : [] };
  const profile = { challengesWon: extras > 1 ? [challengeFor('nest')] : [] };
  return t.valley({ wave: 39, genes: { broodiness: Math.min(1, extras) }, profile, run }, t.atBreak);
}

describe('in the opened valley', () => {
  it('the gene, the prize and the relic each add a nest', () => {
    const nests = [0, 1, 2, 3].map((extras) => openNests(ranchWith(extras)).length);
    expect(nests).toEqual([3, 2, 1, 0].map((fewer) => HERD.mostNests - fewer));
  });

  it('every nest lays clutches of its own', () => {
    const world = ranchWith(3);
    const studs = [t.putStud(world, ['ember1', 'rime1']), t.putStud(world, ['volt1', 'gale1'])];
    const broods = openNests(world).map((nest, index) => {
      t.order(world, { type: 'pair', nest: index, studs });
      return Array.from({ length: 5 }, () => {
        Object.assign(nest, { warmth: 1, clutch: null });
        tendHerd(world);
        return JSON.stringify(nest.clutch.babies);
      }).join();
    });
    expect(new Set(broods).size).toBe(HERD.mostNests);
  });

  it.each(PLAYED_MAPS)('the pen on %s keeps them all apart', (map) => {
    const world = ranchWith(3, { map, penLevel: 4 });
    const { nests } = herdPlaces(world);
    const gaps = nests.flatMap((nest, index) => nests.slice(0, index).map((other) => apart(nest, other)));
    expect(nests.filter(({ x, y }) => within(penOf(world), x, y))).toHaveLength(HERD.mostNests);
    expect(Math.min(...gaps)).toBeGreaterThan(40);
  });
});
