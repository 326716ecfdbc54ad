import { expect, it } from 'vitest';
import { ABILITY_IDS } from '../../content/abilities.ts';
import { CAPS } from '../../content/economy.ts';
import { CORES, coresOf } from '../../content/prestige.ts';
import { apply } from '../sim/commands/apply.ts';
import { earn } from '../sim/effects/purse.ts';
import * as t from '../sim/testing/index.ts';
import { viewOf } from '../view/index.ts';
import { readSave, writeSave } from './index.ts';

const numbersIn = (data) =>
  typeof data === 'object' && data
    ? Object.values(data).flatMap(numbersIn)
    : [data].filter((value) => typeof value === 'number');

it('with the most Cores and bonuses that a save can hold, a fight is saved whole and shows only finite figures', () => {
  const world = t.arena({
    wave: 200,
    genes: { vigor: 1e6 },
    mastery: { charge: 10 },
    training: { damage: 1000, power: 1000 },
    profile: { cores: CORES.most },
    purse: { essence: 9000 },
  });
  Object.assign(world.run, { scheduleTicks: 0, goldenSlimeTicks: 1000, contract: null });
  world.checkpoint = null;
  t.putArmy(world, { rancher: 2, warrior: 2, veteran: 2, crystal: 2, breeder: 1 });
  t.putEnemy(world, 'spider', 400, 200, 1e90);
  for (const ability of ABILITY_IDS) {
    t.order(world, { type: 'learn', ability });
    apply(world, { type: 'cast', ability });
  }
  t.playUntil(world, () => world.shots.damage.some((damage) => damage > 1e39));
  const read = readSave(writeSave(world));
  expect(read).toMatchObject({ ok: true, repairs: [] });
  expect(numbersIn(viewOf(world)).filter((value) => !Number.isFinite(value))).toEqual([]);
});

it('no more Cores are earned than a save can hold', () => {
  expect(coresOf(1e9)).toBe(CORES.most);
});

it('a purse grows with Cores, so that none of what they earn is lost, and it is saved whole', () => {
  const cores = 60;
  const world = t.newRun({ profile: { cores } });
  Object.assign(world.run.purse, { tokens: 0 });
  earn(world, 'tokens', CAPS.tokens * world.stats.income);
  earn(world, 'essence', CAPS.essence * world.stats.income);
  const { tokens, essence } = world.run.purse;
  expect([tokens / CAPS.tokens, essence / CAPS.essence]).toEqual(
    [0, 1].map(() => expect.closeTo(CORES.factor ** cores, 1)),
  );
  expect(readSave(writeSave(world))).toMatchObject({ ok: true, repairs: [] });
});
