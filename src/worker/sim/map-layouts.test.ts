import { describe, expect, it } from 'vitest';
import { OPENINGS } from '../../content/banners.ts';
import { apart, distanceToPath, lengthOfPath } from '../../content/geometry.ts';
import { fieldAt, MAPS, PLAYED_MAPS } from '../../content/maps/catalogue/index.ts';
import { canStand, faultOfGround } from '../../content/maps/placement.ts';
import { holdsAt, siteOn } from '../../content/maps/spec.ts';
import { PENS } from '../../content/ranch.ts';
import { setSwitches } from './effects/site.ts';
import { firstFeast, ownStand } from './formulas/stands.ts';
import { groundOf, waysOf } from './formulas/ways.ts';
import * as t from './testing/index.ts';

/** Every state that the map's cycle and fixtures can bring its switches to. */
function statesOf(site) {
  const { cycle } = MAPS[site.map];
  const states = new Set(cycle?.switches ?? [0]);
  for (const switches of states) {
    for (const { sets = 0 } of fieldAt({ ...site, switches }).fixtures) states.add(switches | sets);
  }
  return [...states];
}

/** A map with sides sends its waves only by the lanes of those that are open. */
function lanesInUse(site) {
  const sides = (MAPS[site.map].sides ?? []).filter(({ when }) => holdsAt(site, when));
  return sides.length > 0 ? sides.flatMap(({ lanes }) => lanes) : [...fieldAt(site).lanes.keys()];
}

describe.each(PLAYED_MAPS)('on %s', (map) => {
  const sites = MAPS[map].stages.flatMap((_, stage) =>
    [false, true].map((mirrored) => ({ ...siteOn(map, stage), mirrored })),
  );

  it.each(sites)('every lane leads to the house, at stage $stage (mirrored: $mirrored)', (site) => {
    for (const switches of statesOf(site)) {
      const field = fieldAt({ ...site, switches });
      // An enemy remembers its lane by number.
      expect(field.lanes).toHaveLength(fieldAt(site).lanes.length);
      for (const way of waysOf(field, groundOf(field).walkers)) {
        expect(Math.min(...field.goals.map((goal) => apart(goal, way.at(-1))))).toBeLessThan(10);
      }
      for (const { x, y } of field.pads)
        expect(faultOfGround(field, PENS.length - 1, x, y, false), `the pad at ${x}, ${y}`).toBeNull();
    }
  });

  it.each(OPENINGS)('every way can be held short of an outpost, at wave $wave', ({ wave }) => {
    const world = t.valley({ wave, run: { site: siteOn(map) } }, t.atBreak);
    // Millbrook's outposts stand close behind its chokes, and its short cuts come out beside them.
    const least = map === 'millbrook' ? 20 : 150;
    for (const switches of statesOf(world.run.site)) {
      setSwitches(world, switches);
      for (const way of lanesInUse(world.run.site).map((lane) => world.ways[lane])) {
        expect(firstFeast(world, way)).toBeGreaterThan(0);
        const room = way
          .slice(0, firstFeast(world, way) + 1)
          .filter(({ x, y }) => canStand(world.field, 0, x, y, false));
        expect(lengthOfPath(room), `switches ${switches}`).toBeGreaterThanOrEqual(least);
      }
    }
  });

  if (!MAPS[map].stages[0].muster) {
    it('a squad left to itself stands on every way of a wave in the first clearing', () => {
      for (const wave of [1, 4, 7, 9, 10, 11, 12]) {
        const world = t.atBreak({ wave, run: { site: siteOn(map) } });
        const { x, y } = ownStand(world);
        expect(apart({ x, y }, world.field.house)).toBeGreaterThan(90);
        for (const lane of world.plan.lanes) expect(distanceToPath(world.ways[lane], x, y)).toBeLessThanOrEqual(45);
      }
    });
  }
});
