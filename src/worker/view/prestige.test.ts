import { expect, test } from 'vitest';
import { parOf } from '../../content/prestige.ts';
import { beginBreak } from '../sim/systems/waves/break.ts';
import { atBreak, kill, putArmy, putBoss } from '../sim/testing/index.ts';
import { viewOf } from './index.ts';

test.each([
  ['a first life', {}],
  ['King Loot and an Oath', { prestiges: 4, genes: { kingLoot: 2 }, run: { oaths: ['tyrants', 'iron'], penLevel: 3 } }],
])('the genes projected for par are those paid at par, for %s', (_, setting) => {
  const world = atBreak({ wave: 5, ...setting });
  putArmy(world, { rancher: 21 });
  const { open, atPar } = viewOf(world).prestige;
  expect(open).toBe(false);

  const par = parOf(world.profile.prestiges);
  for (let wave = 10; wave <= par; wave += 10) {
    beginBreak(world, wave, 10);
    kill(world, putBoss(world, 'slimeKing'));
  }
  world.run.statistics.bestWave = par;
  const reached = viewOf(world).prestige;
  expect(reached.genes).toBe(atPar.genes);
  expect(reached.atPar).toEqual({ crownsToCome: 0, genes: atPar.genes });
});
