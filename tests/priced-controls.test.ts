import { signal } from '@preact/signals';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ABILITY_IDS } from '../src/content/abilities.ts';
import { recordOf } from '../src/content/catalogue.ts';
import { CAPS, FOOD } from '../src/content/economy.ts';
import { ENTITY } from '../src/content/entities.ts';
import { GENE_IDS, PATHS } from '../src/content/genes.ts';
import { challengeFor } from '../src/content/honours/challenges.ts';
import { canStand, faultOfPlot } from '../src/content/maps/placement.ts';
import { SKILL_IDS } from '../src/content/skills.ts';
import { EVOLVED_KINDS, RANCHERS_PER_MERGE, RECRUITS, SLIME_KINDS } from '../src/content/slimes.ts';
import { BUILDABLE_KINDS, isBuilt } from '../src/content/structures.ts';
import { TRAINING_IDS } from '../src/content/training.ts';
import { standingSquads } from '../src/main/banners.ts';
import { createHand } from '../src/main/input/hand.ts';
import { putDown } from '../src/main/input/orders.ts';
import { DEALS, eatersIn } from '../src/main/ui/deals/deals.ts';
import { LOT_SIZES } from '../src/main/ui/screens.ts';
import { stockHerd } from '../src/worker/origins/bred-herd.ts';
import { apply } from '../src/worker/sim/commands/apply.ts';
import { restoreWorld } from '../src/worker/sim/create.ts';
import { sendWild } from '../src/worker/sim/effects/herd.ts';
import { openValley } from '../src/worker/sim/effects/site.ts';
import { plotsOf, rowsOfRole, structuresWhere } from '../src/worker/sim/formulas/structures.ts';
import { snapshotOf } from '../src/worker/sim/state/snapshot.ts';
import { rowsOf } from '../src/worker/sim/state/table.ts';
import { tendHerd } from '../src/worker/sim/systems/herd/tend.ts';
import { atBreak, idsOfRows, order, putArmy } from '../src/worker/sim/testing/index.ts';
import { viewOf } from '../src/worker/view/index.ts';
import { inspect } from '../src/worker/view/inspect.ts';

const each = (ids) => () => ids.map((id) => [id]);
const once = () => [[]];

/** The arguments with which the page asks for each deal, given the View and the selection. */
const CONTROLS = {
  recruit: each(RECRUITS),
  evolution: ({ slimes }) => EVOLVED_KINDS.map((to) => [to, slimes]),
  foodInHand: each(EVOLVED_KINDS),
  structure: each(BUILDABLE_KINDS),
  row: () => [1, 3, 6].map((length) => ['barrier', Array.from({ length }, (_, at) => ({ x: 560 + 34 * at, y: 290 }))]),
  merge: once,
  food: once,
  training: each(TRAINING_IDS),
  pen: once,
  ability: each(ABILITY_IDS),
  skill: each(SKILL_IDS),
  gene: each(GENE_IDS),
  slot: once,
  path: each(PATHS),
  cosmetic: ({ view }) => view.rewards.pedlar.cosmetics.map(({ id, tokens }) => [id, tokens]),
  lead: ({ view: { herd, army } }) => standingSquads(army).flatMap((squad) => herd.studs.map((stud) => [squad, stud])),
  letStudGo: ({ view }) => view.herd.studs.map(({ id }) => [id]),
  keepNoWild: once,
  keepNoBaby: each([0]),
  evolveSelected: ({ slimes }) => EVOLVED_KINDS.filter((to) => eatersIn(slimes, to).length).map((to) => [to, slimes]),
  mergeSelected: ({ slimes }) => (slimes.length > 0 ? [[slimes]] : []),
  release: ({ slimes }) => (slimes.length > 0 ? [[slimes]] : []),
  upgrade: ({ structure }) => (structure?.upgrade ? [[structure.id, structure.upgrade]] : []),
  sell: ({ structure }) => (structure && !structure.pay ? [[structure.id, structure.refund]] : []),
};

const slimeIds = ({ slimes }) => idsOfRows(slimes, rowsOf(slimes));
const ofKind = (world, kind) => slimeIds(world).filter((id) => inspect(world, id).kind === kind);

const SELECTIONS = {
  nothing: () => [],
  'one slime': (world) => slimeIds(world).slice(0, 1),
  'every Rancher': (world) => ofKind(world, 'rancher'),
  'slimes that cannot evolve': (world) => ofKind(world, 'breeder'),
  'some of each kind': (world) => slimeIds(world).filter((_, index) => index % 2 === 0),
  'the whole army': slimeIds,
  'a structure': (world) => idsOfRows(world.structures, structuresWhere(world, isBuilt)),
  'an outpost': (world) => idsOfRows(world.structures, rowsOfRole(world, 'outpost')),
};

/** Empty, middling, or within a purchase or two of the cap. */
const fundsOf = (cap) =>
  fc.oneof(
    fc.nat(Math.ceil(cap / 2000)),
    fc.noBias(fc.nat(Math.ceil(cap / 20))),
    fc.nat(30).map((short) => cap - short),
  );

const anyRanch = fc.record({
  purse: fc.record(recordOf(Object.keys(CAPS), (currency) => fundsOf(CAPS[currency]))),
  genes: fc.nat(200),
  army: fc.record(recordOf(SLIME_KINDS, () => fc.noBias(fc.nat(13)))),
  penLevel: fc.integer({ min: 3, max: 5 }),
  level: fc.nat(40),
  built: fc.constantFrom(...BUILDABLE_KINDS),
});

/** The first place that will take a slime or a structure of this kind. */
function groundFor(world, kind) {
  const { field, run } = world;
  const { left, top } = field.ranch;
  const grid = Array.from({ length: 1000 }, (_, at) => ({
    x: left + 30 * (at % 40),
    y: top + 30 * Math.floor(at / 40),
  }));
  const plots = plotsOf(world, () => true);
  return [...field.pads, ...grid].find((at) =>
    BUILDABLE_KINDS.includes(kind)
      ? faultOfPlot(field, run.penLevel, kind, at, plots) === null
      : canStand(field, run.penLevel, at.x, at.y, kind === 'breeder'),
  );
}

function ranchOf({ purse, genes, army, penLevel, level, built }) {
  const training = recordOf(TRAINING_IDS, () => level);
  const world = atBreak({ wave: 12, training, purse: CAPS, run: { penLevel, foodBought: level } });
  // Towers and outposts need a ranch that has grown.
  openValley(world, 12);
  world.run.unlocks.push('towers');
  world.profile.challengesWon = [challengeFor('galeTower'), challengeFor('ballistaTower')];
  order(world, { type: 'build', kind: built, at: groundFor(world, built) });
  putArmy(world, army);
  stockHerd(world);
  sendWild(world, 'cage', 0, 0);
  world.run.herd.nests[0].warmth = 1;
  tendHerd(world);
  Object.assign(world.run.purse, purse);
  world.profile.genes = world.profile.statistics.genesEarned = genes;
  order(world, { type: 'autoRestock', on: false });
  return world;
}

function pageOf(world, ids, view = viewOf(world)) {
  const selected = ids.map((id) => ({ ...inspect(world, id), id }));
  return {
    view,
    slimes: selected.filter(({ family }) => family === 'slime'),
    structure: selected.find(({ family }) => family === 'structure'),
  };
}

/** Puts a deal's tool down on the field, as a drag or a tap does. Food goes to the slime that it was priced for. */
async function useTool(world, { tool }) {
  const { slimes } = world;
  const picks = rowsOf(slimes).map((row, index) => ({
    ...{ id: slimes.id[row], kind: ENTITY[SLIME_KINDS[slimes.kind[row]]] },
    ...{ x: 10 * index, y: 0, radius: 4 },
  }));
  let verdict = { ok: false };
  const send = async (command) => (verdict = apply(world, command));
  const hand = createHand({ game: { view: signal(viewOf(world)), send }, camera: null, picks: () => [...picks] });
  const eaters = tool.type === 'feed' && eatersIn(pageOf(world, slimeIds(world)).slimes, tool.to);
  const eater = eaters && picks.find(({ id }) => id === eaters[0]?.slime.id);
  await putDown(hand, tool, { ...(eater || groundFor(world, tool.kind)), reach: 0 }, false);
  return verdict;
}

const purseOf = ({ run, profile }) => ({ ...run.purse, genes: profile.genes });

async function expectToChargeAsShown(world, deal, press) {
  const [before, { count: army }] = [purseOf(world), world.slimes];
  const { ok } = await press(world, deal);
  const { currency, amount, gain, count, command } = deal;
  const expected = ok ? { ...before, [currency]: before[currency] + (gain ? amount : -amount) } : before;
  if (ok && command?.type === 'food') expected.essence += count * FOOD.essence;
  expect(ok).toBe(deal.refusal === null);
  expect(purseOf(world)).toEqual(expected);
  if (ok && command?.type === 'buy') expect(world.slimes.count).toBe(army + count);
  if (ok && command?.type === 'merge') expect(world.slimes.count).toBe(army - count * (RANCHERS_PER_MERGE - 1));
  return ok;
}

const PRESSES = { command: (world, { command }) => apply(world, command), tool: useTool };

test('every deal is among the controls that are pressed here', () => {
  expect(Object.keys(CONTROLS)).toEqual(Object.keys(DEALS));
});

test.each(Object.keys(CONTROLS))('%s: in any lot and with any selection, the purse moves as shown', async (name) => {
  let sold = 0;
  async function pressAll(ranch) {
    const shown = ranchOf(ranch);
    const [saved, view] = [snapshotOf(shown), viewOf(shown)];
    const tried = new Set();
    for (const select of Object.values(SELECTIONS)) {
      const page = pageOf(shown, select(shown), view);
      for (const deal of CONTROLS[name](page).flatMap((subject) =>
        LOT_SIZES.map((size) => DEALS[name](...subject)(page.view, size)),
      )) {
        // A deal is all that a press has to go on, so an equal one would do the same.
        if (tried.has(JSON.stringify(deal))) continue;
        tried.add(JSON.stringify(deal));
        for (const way of ['command', 'tool'].filter((way) => deal[way])) {
          // A refused deal's tool cannot be taken up.
          if (way === 'tool' && deal.refusal) continue;
          sold += await expectToChargeAsShown(restoreWorld(saved), deal, PRESSES[way]);
        }
      }
    }
  }
  await fc.assert(fc.asyncProperty(anyRanch, pressAll), { seed: 1, numRuns: 12 });
  expect(sold).toBeGreaterThan(0);
});

describe('on a ranch of 15 Ranchers, 2 Warriors and 7 Veterans', () => {
  function ranch(essence = 5000) {
    const world = atBreak({ wave: 12, purse: { tokens: 5000, essence }, run: { penLevel: 5 } });
    putArmy(world, { rancher: 15, warrior: 2, veteran: 7 });
    return world;
  }
  function evolution(world, to, selection, size) {
    const { view, slimes } = pageOf(world, SELECTIONS[selection](world));
    return DEALS.evolution(to, slimes)(view, size);
  }

  test('×1 with the army selected evolves one slime', () => {
    expect(evolution(ranch(), 'elite', 'the whole army', 'one')).toMatchObject({ amount: 200, command: { count: 1 } });
  });

  test.each(['a structure', 'every Rancher'])('with %s selected, Elite’s card is as with no selection', (selection) => {
    const world = ranch();
    order(world, { type: 'build', kind: 'barrier', at: groundFor(world, 'barrier') });
    for (const size of LOT_SIZES) {
      expect(evolution(world, 'elite', selection, size)).toEqual(evolution(world, 'elite', 'nothing', size));
    }
  });

  test('a selection is priced by its own slimes, cheapest first, as far as the purse goes', () => {
    expect(evolution(ranch(), 'veteran', 'every Rancher', 'one')).toMatchObject({ count: 1, amount: 50 });
    expect(evolution(ranch(100), 'veteran', 'the whole army', 'max')).toMatchObject({ count: 3, amount: 90 });
  });

  test('food for the hand says that its price is the least', () => {
    expect(evolution(ranch(), 'veteran', 'nothing', 'one')).toMatchObject({ amount: 20, from: true });
  });

  test('×10 shows the three merges that there are Ranchers for', () => {
    expect(DEALS.merge()(viewOf(ranch()), 'ten')).toMatchObject({ count: 3, command: { count: 3 } });
  });

  test('a second press, made before the card has shown its new price, buys nothing', () => {
    const world = ranch();
    const { command } = DEALS.training('damage')(viewOf(world), 'one');
    expect([apply(world, command), apply(world, command)]).toEqual([
      { ok: true },
      { ok: false, reason: 'priceChanged' },
    ]);
    expect(world.run.purse.tokens).toBe(5000 - command.price);
  });
});
