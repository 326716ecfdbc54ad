import { expect, it } from 'vitest';
import { apart } from '../../../../content/geometry.ts';
import { challengeFor } from '../../../../content/honours/challenges.ts';
import { TOWER_KINDS, TOWERS } from '../../../../content/towers.ts';
import { refresh, settle } from '../../effects/settle.ts';
import { giveTrait } from '../../effects/traits.ts';
import { flowAt } from '../../formulas/ground.ts';
import * as t from '../../testing/index.ts';

const PRIZE_TOWERS = TOWER_KINDS.filter((kind) => TOWERS[kind].prize);

/** A crewed tower, with nobody else to shoot. */
function towered(kind) {
  const world = t.valley({ profile: { challengesWon: PRIZE_TOWERS.map((one) => challengeFor(TOWERS[one].prize)) } });
  const [at] = world.field.pads;
  t.putArmy(world, { elite: 1 });
  t.order(world, { type: 'build', kind, at });
  t.play(world, 1);
  refresh(world);
  world.stats.critChance = 0;
  return { world, ...at };
}

it.each(PRIZE_TOWERS)('%s is sold only for its own prize', (kind) => {
  const others = PRIZE_TOWERS.filter((one) => one !== kind).map((one) => challengeFor(TOWERS[one].prize));
  const world = t.valley({ profile: { challengesWon: others } });
  expect(t.refusal(world, { type: 'build', kind, at: world.field.pads[0] })).toBe('locked');
});

it.each([
  ['galeTower', true],
  ['cannonTower', false],
])('%s grounds a flyer and blows it back along its way: %s', (kind, blows) => {
  const { world, x, y } = towered(kind);
  const from = world.ways.flat().find((at) => apart(at, { x, y }) < TOWERS[kind].range - 20);
  const row = t.putDummy(world, from.x, from.y);
  giveTrait(world, row, 'flying');
  settle(world);
  t.play(world, TOWERS[kind].reloadSeconds + 1);
  const onward = flowAt(world, from.x, from.y);
  const lost = (from.x - world.enemies.x[row]) * onward.x + (from.y - world.enemies.y[row]) * onward.y;
  expect([world.enemies.flying[row] === 0, lost > TOWERS.galeTower.push / 2]).toEqual([blows, blows]);
});

it('a Ballista’s bolt goes beyond any other tower’s range, and through a file, armoured or not', () => {
  const { world, x, y } = towered('ballistaTower');
  const nearest = TOWERS.arrowTower.range + 40;
  const file = [0, 30, 60].map((behind) => t.putDummy(world, x + nearest + behind, y));
  giveTrait(world, file[1], 'armoured');
  settle(world);
  t.playUntil(world, () => t.hpLost(world, file[2]) > 0, 5);
  const [first, ...others] = file.map((row) => t.hpLost(world, row));
  expect(first).toBeGreaterThan(0);
  for (const lost of others) expect(lost / first).toBeCloseTo(1, 1);
});
