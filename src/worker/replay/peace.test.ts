import { expect, test } from 'vitest';
import { PLAYED_MAPS } from '../../content/maps/catalogue/index.ts';
import { createScenario } from '../origins/scenarios.ts';
import { accepted, saveOf } from '../save/testing/games.ts';
import { createWorld } from '../sim/create.ts';
import { canHold } from '../sim/formulas/ground.ts';
import { hashOf } from '../sim/state/hash.ts';
import { rowsOf } from '../sim/state/table.ts';
import { playPeace } from './peace.ts';
import { MOVES } from './testing/moves.ts';
import { playedTo } from './testing/plays.ts';

test('behind the title no wave comes, and the ranch itself is untouched', () => {
  const ranch = createScenario('late-game', 1);
  const before = hashOf(ranch);
  const peace = playedTo(playPeace(ranch, MOVES), ranch.tick + 600);
  expect([peace.enemies.count, peace.run.phase]).toEqual([0, 'break']);
  expect(accepted(saveOf(peace)).summary.slimes).toBe(ranch.slimes.count);
  expect(hashOf(ranch)).toBe(before);
});

test.each(PLAYED_MAPS)(
  'behind the title of a ranch on %s, new or opened, everybody stands on its own ground',
  (map) => {
    for (const ranch of [createWorld(1, undefined, map), createScenario('wave20', 1, map)]) {
      const { world } = playPeace(ranch, MOVES);
      const { slimes } = world;
      const astray = rowsOf(slimes).filter(
        (row) => !slimes.tower[row] && !canHold(world, slimes.kind[row], slimes.x[row], slimes.y[row]),
      );
      expect([world.run.site, astray]).toEqual([ranch.run.site, []]);
    }
  },
);
