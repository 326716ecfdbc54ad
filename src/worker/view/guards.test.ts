import { expect, it } from 'vitest';
import { PLAYED_MAPS } from '../../content/maps/catalogue/index.ts';
import { createScenario } from '../origins/scenarios.ts';
import { guardsOf } from './guards.ts';

it('a large squad holds the bridge that its banner is on, and no other lane', () => {
  const world = createScenario('late-game', 1);
  const squadsOn = (lane: number) => [
    ...new Set(guardsOf(world, world.ways[lane]).map((row) => world.slimes.banner[row])),
  ];
  expect([0, 1, 2].map(squadsOn)).toEqual([[0], [1], [2]]);
});

it.each(PLAYED_MAPS)('on %s, a squad at a lane’s stand holds it, though most of its ranks are beside it', (map) => {
  const world = createScenario('prestige-ready', 1, map);
  expect(world.plan.lanes.filter((lane) => guardsOf(world, world.ways[lane]).length === 0)).toEqual([]);
});
