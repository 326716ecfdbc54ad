import { describe, expect, test } from 'vitest';
import { OPENINGS } from '../src/content/banners.ts';
import { PLAIN, purebred } from '../src/content/genomes.ts';
import { apart, grown, within } from '../src/content/geometry.ts';
import { fieldAt, PLAYED_MAPS } from '../src/content/maps/catalogue/index.ts';
import { siteOn } from '../src/content/maps/spec.ts';
import { BASE_STATS } from '../src/content/stats.ts';
import { STRAINS } from '../src/content/strains.ts';
import { COMPOSING, TRAIT_WAVES } from '../src/content/themes.ts';
import { TRAIT_IDS, TRAITS } from '../src/content/traits.ts';
import { gatesOf } from '../src/main/ui/forecast/gates.ts';
import { laneText, secondStock, strainStock } from '../src/main/ui/forecast/wording.ts';
import { REVEALED } from '../src/main/ui/revealed.ts';
import { standsOf } from '../src/worker/bots/stands.ts';
import { addStud, lead, wearBreeds } from '../src/worker/sim/effects/herd.ts';
import { addStructure } from '../src/worker/sim/effects/structures.ts';
import { traitsBy } from '../src/worker/sim/formulas/run-strains.ts';
import { beginBreak } from '../src/worker/sim/systems/waves/break.ts';
import { arena, atBreak, order, putArmy, putSlime, valley } from '../src/worker/sim/testing/index.ts';
import { viewOf } from '../src/worker/view/index.ts';

const [FIRST_TRAIT_WAVE] = TRAIT_WAVES;
const keep = (world, genome) => addStud(world, { genome, coat: null });
const askingLane = (world, ahead = 0) => viewOf(world).forecast[ahead].lanes.find(({ question }) => question);
const readiness = (world) => askingLane(world).question.readiness;

/** The wave in which a run first meets a trait, with a plain stud leading. */
function facing(trait, at = atBreak) {
  let seed = 1;
  while (traitsBy(seed, 'millbrook', FIRST_TRAIT_WAVE)[0] !== trait) seed++;
  const world = at({ wave: FIRST_TRAIT_WAVE, run: { seed } });
  world.run.herd.wilds = [];
  keep(world, PLAIN);
  return world;
}

test('the forecast stays off the screen until waves are composed', () => {
  expect(REVEALED.forecast(viewOf(atBreak({ wave: COMPOSING.fromWave - 1 })))).toBe(false);
  expect(REVEALED.forecast(viewOf(atBreak({ wave: COMPOSING.fromWave })))).toBe(true);
});

test('a trait is introduced at the break before its first wave, once in a ranch’s life', () => {
  const world = atBreak({ wave: FIRST_TRAIT_WAVE - 1 });
  const [trait] = traitsBy(world.run.seed, 'millbrook', FIRST_TRAIT_WAVE);
  expect(world.profile.traitsKnown).toEqual([]);
  beginBreak(world, FIRST_TRAIT_WAVE, 1);
  beginBreak(world, FIRST_TRAIT_WAVE, 1);
  expect(world.notices.filter(({ type }) => type === 'newTrait')).toMatchObject([{ trait }]);
});

describe('a lane is answered', () => {
  test.each(TRAIT_IDS)('against %s, once the squad on it wears the strain', (trait) => {
    const world = facing(trait);
    const kind = ['rancher', 'crystal'].find((one) => !TRAITS[trait].second.kinds?.includes(one));
    for (let slime = 0; slime < 4; slime++) putSlime(world, kind, 350 + 30 * slime, 180);
    expect(askingLane(world).question).toEqual({ trait, readiness: 'none' });
    const stud = keep(world, purebred(TRAITS[trait].answer));
    expect(readiness(world)).toBe('none');
    lead(world, 0, stud);
    expect(readiness(world)).toBe('strain');
  });

  test.each([
    ['armoured', (world) => putArmy(world, { shadow: 4 })],
    ['flying', (world) => addStructure(world, 'arrowTower', { x: 400, y: 268 }, 1)],
    ['burrowing', (world) => putSlime(world, 'warrior', 400, 330)],
    ['venomous', (world) => Object.assign(world.run.abilities.bubble, { owned: true })],
  ])('in part against %s, by its second answer', (trait, provide) => {
    const world = facing(trait);
    putSlime(world, 'rancher', 400, 180);
    expect(secondStock(viewOf(world), trait).filter(({ owned }) => owned)).toEqual([]);
    provide(world);
    expect(readiness(world)).toBe('second');
    expect(secondStock(viewOf(world), trait).filter(({ owned }) => owned)).toHaveLength(1);
  });

  test('not yet by a leader chosen in the middle of the fight', () => {
    const world = facing('armoured', arena);
    putSlime(world, 'rancher');
    lead(world, 0, keep(world, purebred('acid')));
    expect(readiness(world)).toBe('none');
    expect(strainStock(viewOf(world), 'armoured').text).toMatch(/^Worn from the next break by your slimes/);
  });

  test('on an opened map only by a squad that stands on it', () => {
    const world = valley({ wave: 19 }, atBreak);
    putArmy(world, { breeder: 1, veteran: 10, rancher: 10 });
    const { lane, question } = askingLane(world);
    keep(world, purebred(TRAITS[question.trait].answer));
    const seenWith = (to) => {
      order(world, { type: 'flag', to });
      const view = viewOf(world);
      const [wave] = view.forecast;
      return laneText(
        view,
        wave,
        wave.lanes.find((one) => one.lane === lane),
      );
    };
    expect(seenWith(standsOf(world)[lane])).toContain(
      `First squad, with ${STRAINS[TRAITS[question.trait].answer].name}.`,
    );
    expect(seenWith(standsOf(world)[lane === 0 ? 2 : 0])).toContain('No squad stands on it.');
  });
});

test('a trait’s answers say whether its strain is unfound, at the gate, in a stud or on a squad', () => {
  const world = facing('armoured');
  const said = () => strainStock(viewOf(world), 'armoured');
  expect(said()).toEqual({ owned: false, text: 'Not found on this ranch yet.' });
  world.run.herd.wilds = ['forest'];
  expect(said()).toEqual({ owned: false, text: 'A wild slime at the gate has it.' });
  const stud = keep(world, purebred('acid'));
  expect(said()).toEqual({ owned: true, text: `Carried by ${stud.name}, but by no squad.` });
  lead(world, 0, stud);
  wearBreeds(world);
  expect(said().text).toBe(`Worn by your slimes. Carried by ${stud.name}.`);
});

test.each(PLAYED_MAPS)('on %s every lane of the three waves has a gate in view, across both openings', (map) => {
  for (const wave of OPENINGS.flatMap((opening) => [opening.wave - 1, opening.wave])) {
    const { site, forecast } = viewOf(valley({ wave, run: { site: siteOn(map) } }, atBreak));
    const gates = gatesOf(site, forecast);
    expect(forecast).toHaveLength(BASE_STATS.forecastWaves);
    for (const [ahead, { lanes }] of forecast.entries()) {
      expect(new Set(gates.flatMap((gate) => gate.lanes[ahead] ?? []))).toEqual(new Set(lanes));
    }
    for (const gate of gates) {
      expect(within(grown(fieldAt(site).bounds, 1), gate.x, gate.y)).toBe(true);
      expect(gates.filter((other) => apart(gate, other) < 1)).toHaveLength(1);
    }
  }
});
