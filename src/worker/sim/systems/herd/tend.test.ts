import { describe, expect, it } from 'vitest';
import { genomeOf, purebred, strainsOf } from '../../../../content/genomes.ts';
import { NEST_COMFORTS, WARMTH } from '../../../../content/herd.ts';
import { oddsOf, outcomesOf } from '../../../../content/inheritance.ts';
import { worldOfSave } from '../../../save/index.ts';
import { saveOf } from '../../../save/testing/games.ts';
import { herdView } from '../../../view/herd.ts';
import { addStructure } from '../../effects/structures.ts';
import * as t from '../../testing/index.ts';
import { tendHerd } from './tend.ts';

const MIXED = [genomeOf('ember1', 'gale2'), genomeOf('rime1', 'moon3')];
const nestOf = (world) => world.run.herd.nests[0];

function paired(genomes = MIXED, coats = [], seed = 1) {
  const world = t.atBreak({ seed });
  const studs = genomes.map((genome, at) => t.putStud(world, genome, coats[at]));
  t.order(world, { type: 'pair', nest: 0, studs });
  return world;
}

function comfort(world) {
  for (const [at, kind] of Object.keys(NEST_COMFORTS).entries())
    addStructure(world, kind, { x: 100 + at * 60, y: 300 }, 3);
  return world;
}

describe('the odds on screen', () => {
  it('are those of one gene from each parent, and of two like genes rising together', () => {
    expect(outcomesOf(...MIXED, 0.2).map(({ chance }) => chance)).toEqual([0.25, 0.25, 0.25, 0.25]);
    expect(outcomesOf(purebred('ember'), genomeOf('ember1', 'plain'), 0.25)).toEqual([
      { genome: genomeOf('ember1', 'plain'), chance: 0.5 },
      { genome: purebred('ember'), chance: 0.375 },
      { genome: purebred('ember', 2), chance: 0.125 },
    ]);
    expect(outcomesOf(purebred('ember', 3), purebred('ember', 3), 0.25)).toEqual([
      { genome: purebred('ember', 3), chance: 1 },
    ]);
  });

  it.each([
    ['two purebreds', () => paired([purebred('ember'), purebred('gale')])],
    ['two hybrids', () => paired(MIXED, ['gilt'])],
    ['like hybrids', () => paired([genomeOf('volt1', 'acid2'), genomeOf('volt2', 'acid2')], ['gilt', 'pearl'])],
    ['half-breds on a fine ranch', () => comfort(paired([genomeOf('stone2', 'plain'), genomeOf('stone2', 'plain')]))],
  ])('are what the nest lays, for %s', (_, make) => {
    const world = make();
    const { studs, luck } = herdView(world);
    const odds = oddsOf(studs[0], studs[1], luck);
    const babies = Array.from({ length: 3000 }, () => {
      Object.assign(nestOf(world), { warmth: 1, clutch: null });
      tendHerd(world);
      return nestOf(world).clutch.babies;
    }).flat();
    expect(babies).toHaveLength(3000 * luck.babies);

    // Four standard deviations: a little over one point in a hundred for an outcome of one in ten.
    function expectShare(chance, test) {
      const share = babies.filter(test).length / babies.length;
      expect(Math.abs(share - chance)).toBeLessThanOrEqual(4 * Math.sqrt((chance * (1 - chance)) / babies.length));
    }
    const family = studs.flatMap(({ genome }) => strainsOf(genome));
    const isStranger = ({ genome }) => strainsOf(genome).some((strain) => !family.includes(strain));
    for (const { genome, chance } of odds.outcomes) expectShare(chance, (baby) => `${baby.genome}` === `${genome}`);
    expectShare(odds.mutation, isStranger);
    expectShare(odds.coat, ({ coat }) => coat !== null);
    expect(babies.every((baby) => baby.mutated === isStranger(baby))).toBe(true);
    expect(odds.outcomes.reduce((sum, { chance }) => sum + chance, odds.mutation)).toBeCloseTo(1, 9);
  });

  it('are raised by the Toy, the Flower Bed and the Fountain', () => {
    const [bare, fine] = [paired(), comfort(paired())].map((world) => herdView(world).luck);
    expect(fine).toEqual({
      babies: bare.babies + NEST_COMFORTS.toy[3],
      mutation: bare.mutation + NEST_COMFORTS.flowerBed[3],
      rise: bare.rise + NEST_COMFORTS.fountain[3],
      coat: bare.coat,
    });
  });
});

describe('a nest', () => {
  it('is warmed by a cleared wave, by Breeders and by caught babies, if it has a pair', () => {
    const warmed = (world, action) => {
      nestOf(world).warmth = 0;
      action(world);
      return nestOf(world).warmth;
    };
    const withBreeders = paired();
    t.putArmy(withBreeders, { breeder: 2 });
    const catchBaby = (world) =>
      t.order(world, { type: 'collect', ids: [world.pickups.id[t.putPickup(world, 'baby')]] });
    expect(warmed(paired(), t.winWave)).toBeCloseTo(WARMTH.wave);
    expect(warmed(withBreeders, t.winWave)).toBeCloseTo(WARMTH.wave + 2 * WARMTH.breeder);
    expect(warmed(paired(), catchBaby)).toBeCloseTo(WARMTH.baby);
    expect(warmed(t.atBreak(), t.winWave)).toBe(0);
  });

  it('lays at a break and not in a fight, and its clutch waits', () => {
    const world = paired();
    t.playUntil(world, () => world.run.phase === 'fight');
    nestOf(world).warmth = 1;
    t.play(world, 1);
    expect(nestOf(world).clutch).toBeNull();
    t.winWave(world);
    const laid = structuredClone(nestOf(world).clutch);
    expect(laid).not.toBeNull();
    for (let wave = 0; wave < 4; wave++) t.winWave(world);
    expect(nestOf(world).clutch).toEqual(laid);
  });
});

describe.each([1, 2, 3])('a clutch of seed %d is not rolled again', (seed) => {
  function due() {
    const world = paired(MIXED, [], seed);
    nestOf(world).warmth = 1 - WARMTH.wave / 2;
    return world;
  }
  function babiesAfter(world, action = t.winWave) {
    action(world);
    t.play(world, t.ONE_TICK);
    return structuredClone(nestOf(world).clutch.babies);
  }
  const lose = (world) => [t.loseWave(world), t.order(world, { type: 'retry' })];

  it('by a reload, before or after it is laid, or by fighting otherwise', () => {
    const world = due();
    const reloaded = worldOfSave(saveOf(world));
    t.putArmy(reloaded, { warrior: 3 });
    t.play(reloaded, 25);
    const babies = babiesAfter(world);
    expect(babiesAfter(reloaded)).toEqual(babies);
    expect(nestOf(worldOfSave(saveOf(world))).clutch.babies).toEqual(babies);
  });

  it('by a retry, even with a new pair put in before the next tick', () => {
    const world = due();
    const babies = babiesAfter(world);
    t.order(world, { type: 'keep', nest: 0, baby: 0 });
    lose(world);
    expect(world.run.herd.studs).toHaveLength(2);
    const swap = () => t.order(world, { type: 'pair', nest: 0, studs: [1, t.putStud(world, purebred('acid'))] });
    expect(babiesAfter(world, swap)).toEqual(babies);
  });

  it('by pairing the same two the other way round', () => {
    const turned = due();
    t.order(turned, { type: 'pair', nest: 0, studs: [2, 1] });
    expect(babiesAfter(turned)).toEqual(babiesAfter(due()));
  });
});
