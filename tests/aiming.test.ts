import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { ABILITY_IDS } from '../src/content/abilities.ts';
import { ENEMY_KINDS } from '../src/content/enemies.ts';
import { ENTITY } from '../src/content/entities.ts';
import { SLIME_KINDS } from '../src/content/slimes.ts';
import { REFUSALS } from '../src/content/text.ts';
import { tool } from '../src/main/game.ts';
import { castOrTakeUp, takeUpNextAbility } from '../src/main/input/ability-keys.ts';
import { castPreview } from '../src/main/input/cast-preview.ts';
import { jumpToNext, tapAtCursor } from '../src/main/input/cursor.ts';
import { createHand, FINGER_LIFT_PIXELS } from '../src/main/input/hand.ts';
import { letGo } from '../src/main/input/orders.ts';
import { setTable } from '../src/main/input/testing/table.ts';
import { apply } from '../src/worker/sim/commands/apply.ts';
import { restoreWorld } from '../src/worker/sim/create.ts';
import { STANCE } from '../src/worker/sim/state/bodies.ts';
import { snapshotOf } from '../src/worker/sim/state/snapshot.ts';
import { rowsOf } from '../src/worker/sim/state/table.ts';
import { readyToCast } from '../src/worker/sim/testing/casting.ts';
import { hpLost, order, putDummy, refusal } from '../src/worker/sim/testing/index.ts';
import { viewOf } from '../src/worker/view/index.ts';

/** The page's hand on a real world, whose bodies are picked above their feet, as the scene has them. */
function handOn(world) {
  tool.value = null;
  const picksOf = (table, { radius }, kinds) =>
    rowsOf(table).map((row) => ({
      id: table.id[row],
      kind: ENTITY[kinds[table.kind[row]]],
      x: table.x[row],
      y: table.y[row] - radius[row] * 0.8,
      radius: radius[row] * 1.15,
    }));
  const picks = () => [
    ...picksOf(world.slimes, world.slimeGrid, SLIME_KINDS),
    ...picksOf(world.enemies, world.enemyGrid, ENEMY_KINDS),
  ];
  const game = { view: signal(viewOf(world)), send: async (command) => apply(world, command) };
  return createHand({ game, camera: null, picks });
}

test.each(ABILITY_IDS)('the preview of %s allows what the rules obey, and else gives their reason', (ability) => {
  const world = readyToCast(ability);
  putDummy(world, 470, 190);
  putDummy(world, 120, 170);
  world.enemies.stance[putDummy(world, 312, 289)] = STANCE.burrowed;
  const [hand, snapshot] = [handOn(world), snapshotOf(world)];
  const reasons = new Set();
  for (let x = 45; x < 800; x += 89) {
    for (let y = 95; y < 450; y += 97) {
      const reason = refusal(restoreWorld(snapshot), { type: 'cast', ability, at: { x, y } });
      const { hint } = castPreview(hand, ability, { x, y });
      expect(hint.ok ? null : hint.text, `${x}, ${y}`).toBe(reason && REFUSALS[reason]);
      reasons.add(reason);
    }
  }
  expect(reasons).toContain(null);
  expect(reasons.size).toBeGreaterThan(1);
});

test('the preview rings the caster and those who would be caught', () => {
  const world = readyToCast('frost');
  const [near] = [putDummy(world, 470, 190), putDummy(world, 250, 190)];
  const { overlay, hint } = castPreview(handOn(world), 'frost', { x: 480, y: 200 });
  expect(overlay).toMatchObject({ hovered: world.slimes.id[0], swath: { radius: world.stats.frostRadius } });
  expect([...overlay.selected]).toEqual([world.enemies.id[near]]);
  expect(hint.text).toBe('Frost: 1 enemy');
});

test('keys alone take up an ability, change it, put it back, and cast it at the cursor', async () => {
  const world = readyToCast('frost');
  order(world, { type: 'learn', ability: 'sentry' });
  const enemy = putDummy(world, 470, 190);
  const hand = handOn(world);
  const keys = { aim: () => takeUpNextAbility(hand), sentry: () => castOrTakeUp(hand, 'sentry') };
  const held = (press) => [press(), tool.value?.ability][1];
  expect([keys.aim, keys.aim, keys.aim].map(held)).toEqual(['frost', 'sentry', undefined]);
  expect([keys.aim, keys.sentry, () => letGo(hand)].map(held)).toEqual(['frost', 'sentry', undefined]);
  expect(world.run.statistics.casts).toBe(0);
  keys.aim();
  jumpToNext(hand, 'enemy');
  await tapAtCursor(hand, false);
  expect(hpLost(world, enemy)).toBeGreaterThan(0);
  expect(tool.value).toBeNull();
});

test.each([
  ['a mouse', false, 0],
  ['a finger, which would hide it,', true, FINGER_LIFT_PIXELS],
])('%s drags an ability to a place, and casts nothing if it lets go off the field', (_, finger, lift) => {
  const { gestures, at, sent } = setTable({ 1: ['essence', 300, 200] }, { finger });
  for (const onField of [false, true]) {
    gestures.carry({ type: 'cast', ability: 'frost' }, at([100, 400]));
    gestures.up(at([300, 200], { onField }));
  }
  expect(sent).toEqual([{ type: 'cast', ability: 'frost', at: { x: 300, y: 200 - lift } }]);
});
