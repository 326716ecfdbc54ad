import { expect, it } from 'vitest';
import { PLAYED_MAPS } from '../../content/maps/catalogue/index.ts';
import { createScenario } from '../origins/scenarios.ts';
import { guardsOf } from './guards.ts';

it.each(PLAYED_MAPS)('on %s, a squad at a lane’s stand holds it, though most of its ranks are beside it', (map) => {
  const world = createScenario('prestige-ready', 1, map);
  expect(world.plan.lanes.filter((lane) => guardsOf(world, world.ways[lane]).length === 0)).toEqual([]);
});
