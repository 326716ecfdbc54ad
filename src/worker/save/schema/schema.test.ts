import { expect, test } from 'vitest';
import { CAPS } from '../../../content/economy.ts';
import { GENES } from '../../../content/genes.ts';
import { PENS } from '../../../content/ranch.ts';
import { createScenario } from '../../origins/scenarios.ts';
import { restoreWorld } from '../../sim/create.ts';
import { MEADOW } from '../../sim/testing/meadow.ts';
import { readSave } from '../index.ts';
import { accepted, doctored, putThroughItsPaces } from '../testing/games.ts';

const world = createScenario('late-game', 1);

test('negative and over-cap amounts are clamped, and named', () => {
  const { snapshot, repairs } = accepted(
    doctored(world, ({ run, profile }) => {
      Object.assign(run.purse, { tokens: -5, essence: 1e12 });
      run.penLevel = 99;
      profile.geneLevels.fastStart = 500;
    }),
  );
  expect(snapshot.run).toMatchObject({ purse: { tokens: 0, essence: CAPS.essence }, penLevel: PENS.length - 1 });
  expect(snapshot.profile.geneLevels.fastStart).toBe(GENES.fastStart.maxLevel);
  expect(repairs).toEqual(['profile.geneLevels.fastStart', 'run.penLevel', 'run.purse.essence', 'run.purse.tokens']);
});

test('unknown and repeated ids are dropped, and named', () => {
  const { snapshot, repairs } = accepted(
    doctored(world, ({ run, profile, bodies }) => {
      run.skills = ['thickSkin', 'constructor', 'thickSkin'];
      profile.geneLevels.wings = 3;
      profile.slots = ['wings'];
      bodies.slimes.columns.kind[0] = 200;
    }),
  );
  expect(snapshot.run.skills).toEqual(['thickSkin']);
  expect(snapshot.profile.slots).toEqual([null]);
  expect(snapshot.profile.geneLevels).not.toHaveProperty('wings');
  expect(restoreWorld(snapshot).slimes.count).toBe(world.slimes.count - 1);
  expect(repairs).toEqual(expect.arrayContaining(['run.skills', 'profile.geneLevels.wings', 'bodies.slimes.rows']));
});

test('an id that a catalogue has gained since is filled in without a word', () => {
  const { snapshot, repairs } = accepted(doctored(world, ({ run }) => delete run.statistics.casts));
  expect([snapshot.run.statistics.casts, repairs]).toEqual([0, []]);
});

test('tables are brought within their ranges and their room, and then play', () => {
  const { snapshot } = accepted(
    doctored(world, ({ run, bodies: { enemies, structures, slimes } }) => {
      enemies.columns.lane = enemies.rows.map(() => 9);
      slimes.columns.zone = [77];
      slimes.columns.x.length = 3;
      structures.rows = new Array(5000).fill(1);
      run.spawned = 5000;
      run.boss = {
        id: 1 << 19,
        phase: 7,
        attacks: 0,
        attackTicks: 0,
        minionTicks: 0,
        shieldHp: 5,
        ward: 0,
        wardTicks: 0,
        mendingHp: 0,
        arena: null,
      };
    }),
  );
  const loaded = restoreWorld(snapshot);
  expect(Math.max(...loaded.enemies.lane)).toBe(MEADOW.lanes.length - 1);
  expect(loaded.structures.count).toBe(loaded.structures.id.length);
  expect(loaded.structures.level.at(-1)).toBe(1);
  expect(loaded.run).toMatchObject({ boss: null, spawned: loaded.plan.spawns.length });
  putThroughItsPaces(loaded, 60);
});

test('a value of the wrong type refuses the save, and is named', () => {
  const text = doctored(world, ({ run }) => Object.assign(run.purse, { tokens: null }));
  expect(readSave(text)).toMatchObject({ fault: 'invalid', reason: expect.stringContaining('run.purse.tokens') });
});
