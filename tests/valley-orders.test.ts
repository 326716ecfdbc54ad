import { signal } from '@preact/signals';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENTITY, FLAG_PICK_ID } from '../src/content/entities.ts';
import { apart } from '../src/content/geometry.ts';
import { PLAYED_MAPS } from '../src/content/maps/catalogue/index.ts';
import { SLIME_KINDS } from '../src/content/slimes.ts';
import { selection, tool } from '../src/main/game.ts';
import { tapAtCursor, toggleBox } from '../src/main/input/cursor.ts';
import { createHand } from '../src/main/input/hand.ts';
import { putDown, tap } from '../src/main/input/orders.ts';
import { previewOf } from '../src/main/input/preview.ts';
import { valleyShortcuts } from '../src/main/input/valley-keys.ts';
import { watchText } from '../src/main/lanes.ts';
import { defeatAdviceOf } from '../src/main/ui/journal/defeat-advice.ts';
import { createScenario } from '../src/worker/origins/scenarios.ts';
import { waysAfter } from '../src/worker/scene/ranch/planned-ways.ts';
import { apply } from '../src/worker/sim/commands/apply.ts';
import { restoreWorld } from '../src/worker/sim/create.ts';
import { currentLesson } from '../src/worker/sim/formulas/lessons.ts';
import { snapshotOf } from '../src/worker/sim/state/snapshot.ts';
import { rowOf, rowsOf } from '../src/worker/sim/state/table.ts';
import { order } from '../src/worker/sim/testing/index.ts';
import { viewOf } from '../src/worker/view/index.ts';

const OPENED = snapshotOf(createScenario('wave15', 1));
const aimAt = ({ x, y }, more = {}) => ({ x, y, reach: 0, ...more });

/** The page's hand on a real world, whose army is one squad by the house. */
function openValley(world = restoreWorld(OPENED)) {
  selection.value = [];
  tool.value = null;
  for (const squad of [1, 2]) apply(world, { type: 'flag', to: null, squad });
  order(world, { type: 'flag', to: world.field.yard });
  const view = signal(viewOf(world));
  async function send(command) {
    const verdict = apply(world, command);
    view.value = viewOf(world);
    return verdict;
  }
  const { slimes } = world;
  const picks = () =>
    [
      ...rowsOf(slimes).map((row) => ({
        id: slimes.id[row],
        kind: SLIME_KINDS[slimes.kind[row]],
        x: slimes.x[row],
        y: slimes.y[row],
      })),
      ...view.value.structures,
      ...world.run.banners.flatMap((at, squad) => (at ? { id: FLAG_PICK_ID + squad, kind: 'flag', ...at } : [])),
    ].map((pick) => ({ ...pick, kind: ENTITY[pick.kind], radius: 14 }));
  return { world, view, hand: createHand({ game: { view, send }, camera: null, picks }) };
}

test.each(PLAYED_MAPS)('on %s a banner on the place that is pointed out guards that lane', async (map) => {
  const { hand, view } = openValley(createScenario('wave15', 1, map));
  expect(view.value.wave.watch).not.toEqual([]);
  for (const { lane, stand } of view.value.wave.watch) {
    await putDown(hand, { type: 'flag', squad: 1 }, aimAt(stand), false);
    expect(view.value.wave.watch.find((other) => other.lane === lane).guarded).toBe(true);
  }
});

test('an army by the house guards nothing, and the forecast and the advice after a defeat say so', () => {
  const { world, view } = openValley();
  expect(view.value.wave.watch.filter(({ guarded }) => guarded)).toEqual([]);
  expect(watchText(view.value)).toMatch(/^No squad guards the .* paths?\. Enemies will feast at the /);
  const { id } = view.value.structures.find(({ kind }) => kind === 'patch');
  world.structures.health[rowOf(world.structures, id)] = 0;
  world.plan = { ...world.plan, lanes: [0, 1, 2] };
  const { cause, advice } = defeatAdviceOf(viewOf(world));
  expect(cause).toContain('They had feasted at the Patch.');
  expect(advice[0]).toContain('Plant a spare banner');
});

test('a banner that is dropped on the strip is furled, and slimes that are dropped there enlist', async () => {
  const { hand, view } = openValley();
  const banner = { type: 'flag', squad: 1 } as const;
  await putDown(hand, banner, aimAt({ x: 200, y: 250 }), false);
  const [{ ids }, { count }] = view.value.army.banners;
  await putDown(hand, { type: 'slimes', ids: ids.slice(0, 3) }, aimAt({ x: 600, y: 300 }, { strip: 1 }), false);
  expect(view.value.army.banners[1].count).toBe(count + 3);
  await putDown(hand, banner, aimAt({ x: 600, y: 300 }, { strip: 0 }), false);
  expect(view.value.army.banners[1]).toMatchObject({ at: null, count: 0 });
});

test('keys alone split a squad off onto an unguarded lane, send it the recruits, and furl it', async () => {
  const { hand, view } = openValley();
  const keys = valleyShortcuts(hand);
  for (const press of [keys.nextLane, keys.flag, keys.flag]) press();
  await tapAtCursor(hand, false);
  expect(view.value.wave.watch[0].guarded).toBe(true);
  await keys.recruitTo();
  await keys.recruitTo();
  expect(view.value.army.recruitTo).toBe(1);
  await keys.furl();
  expect(view.value.army.banners[1].at).toBeNull();
});

test('a slime that is dropped on a tower crews it, and a tap marks an obstacle', async () => {
  const { hand, view, world } = openValley();
  const tower = view.value.structures.find(({ kind }) => kind === 'arrowTower');
  const [id] = view.value.army.banners[0].ids;
  await putDown(hand, { type: 'slimes', ids: [id] }, aimAt({ x: tower.x, y: tower.y - 12 }), false);
  expect(world.slimes.tower[rowOf(world.slimes, id)]).toBe(tower.id);

  const find = hand.picks().find(({ x, y }) => x === 250 && y === 44);
  await putDown(hand, { type: 'flag', squad: 0 }, aimAt({ x: 250, y: 90 }), false);
  await tap(hand, aimAt(find), find, false);
  expect(world.run.mark).toBe(find.id);
});

test('a row of barriers is built where it is shown, for the price shown, and leaves the ways shown', async () => {
  const place = fc.record({ x: fc.integer({ min: -100, max: 900 }), y: fc.integer({ min: -100, max: 440 }) });
  let rows = 0;
  async function lay(from, to, tokens) {
    const { hand, world, view } = openValley();
    world.run.purse.tokens = tokens;
    view.value = viewOf(world);
    tool.value = { type: 'build', kind: 'barrier' };
    hand.cursor = from;
    toggleBox(hand, false);
    hand.cursor = to;
    const { hint, planned } = previewOf(hand);
    const ways = planned ? waysAfter(world, planned) : world.ways;
    const before = view.value.structures.map(({ id }) => id);
    await tapAtCursor(hand, false);
    const built = view.value.structures.filter(({ id }) => !before.includes(id));
    expect(built).toHaveLength(planned?.plots.length ?? 0);
    for (const plot of planned?.plots ?? []) expect(built.some((one) => apart(one, plot) === 0)).toBe(true);
    expect(tokens - world.run.purse.tokens).toBe(Number(/: (\d+) tokens/.exec(hint.text)?.[1] ?? 0));
    expect(world.ways).toEqual(ways);
    if (built.length > 1) rows++;
  }
  await fc.assert(fc.asyncProperty(place, place, fc.noBias(fc.nat(3000)), lay), { seed: 1, numRuns: 20 });
  expect(rows).toBeGreaterThan(5);
});

test('a row is built whole or not at all', () => {
  const { world } = openValley();
  const row = { type: 'build', kind: 'barrier', at: { x: 200, y: 300 }, more: [{ x: 200, y: 340 }] };
  world.run.purse.tokens = 299;
  expect(apply(world, row)).toEqual({ ok: false, reason: 'tokens' });
  world.run.purse.tokens = 300;
  expect(apply(world, { ...row, more: [row.at] })).toEqual({ ok: false, reason: 'badGround' });
  expect(apply(world, { ...row, price: 150 })).toEqual({ ok: false, reason: 'priceChanged' });
  expect([apply(world, row).ok, world.run.purse.tokens]).toEqual([true, 0]);
});

test('the valley’s lessons come one at a time, the banner’s first, to a player who has had the others', () => {
  const { world } = openValley();
  const { profile } = world;
  const lessons = ['banner', 'outpost', 'tower'];
  Object.assign(profile.statistics, { bannersPlanted: 0, outpostsRestored: 0, towersBuilt: 0 });
  profile.lessons = profile.lessons.filter((lesson) => !lessons.includes(lesson));
  for (const lesson of lessons) {
    expect(currentLesson(world)).toBe(lesson);
    order(world, { type: 'skipContract' });
  }
});
