import { describe, expect, it } from 'vitest';
import { strainsOf } from '../../content/genomes.ts';
import { WILD_CALLS } from '../../content/herd.ts';
import { STRAIN_IDS } from '../../content/strains.ts';
import { standsOf } from '../bots/stands.ts';
import { viewOf } from '../view/index.ts';
import { wildStrainsOf } from './formulas/run-strains.ts';
import * as t from './testing/index.ts';

const around = (gene, measure, setting = {}, open = t.atBreak) =>
  [0, 1].map((level) => measure(open({ ...setting, genes: { [gene]: level } })));

function readyToPrestige(genes, relics) {
  const world = t.atBreak({ wave: 21, genes, run: { relics } });
  Object.assign(world.run.statistics, { bestWave: 20, crownsGathered: 6 });
  return world;
}

describe('genes that add a choice', () => {
  it('Foresight: two more waves in the forecast, after the same three', () => {
    const [without, withIt] = around('foresight', (world) => viewOf(world).forecast, { wave: 9 });
    expect(withIt.map(({ wave }) => wave)).toEqual([9, 10, 11, 12, 13]);
    expect(withIt.slice(0, 3)).toEqual(without);
  });

  it('Haggler: a fourth relic, which can be taken', () => {
    const [without, withIt] = around('haggler', (world) => {
      world.run.statistics.bestWave = 3;
      return { world, offer: viewOf(world).rewards.pedlar.relics };
    });
    expect([without.offer.length, withIt.offer.length]).toEqual([3, 4]);
    const take = ({ world }) => t.refusal(world, { type: 'relic', relic: withIt.offer[3] });
    expect([take(without), take(withIt)]).toEqual(['notOnOffer', null]);
  });

  it('Keepsake: the chosen relic outlives a prestige, or else the oldest with no curse', () => {
    const kept = (keepsake, choice) => {
      const world = readyToPrestige({ keepsake }, ['leech', 'cactus', 'clover']);
      if (choice) t.order(world, { type: 'keepsake', relic: choice });
      t.order(world, { type: 'prestige' });
      t.order(world, { type: 'beginRun' });
      return world.run.relics;
    };
    expect([kept(0), kept(1), kept(1, 'leech')]).toEqual([[], ['cactus'], ['leech']]);
    const choose = (keepsake, relic) =>
      t.refusal(readyToPrestige({ keepsake }, ['cactus']), { type: 'keepsake', relic });
    expect([choose(0, 'cactus'), choose(1, 'clover')]).toEqual(['locked', 'gone']);
  });

  it('Seven-League Banners: a squad is at a far banner long before it could march there', () => {
    const secondsTo = (world) => {
      const [row] = t.putArmy(world, { warrior: 1 });
      t.putDummy(world, 30, 30);
      const to = standsOf(world)[0];
      t.order(world, { type: 'flag', to });
      return t.playUntil(world, () => Math.hypot(world.slimes.x[row] - to.x, world.slimes.y[row] - to.y) < 60);
    };
    const [marching, leaping] = around('sevenLeague', secondsTo, {}, t.valley);
    expect(leaping).toBeLessThan(marching / 2);
  });

  it('Broodiness: another nest', () => {
    expect(around('broodiness', (world) => viewOf(world).herd.nests.length)).toEqual([1, 2]);
  });

  it('Long Line: another heirloom, even for one who has earned all the rest', () => {
    const room = (world) => {
      Object.assign(world.profile.statistics, { prestiges: 9, victories: 1 });
      return viewOf(world).herd.heirRoom;
    };
    expect(around('longLine', room)).toEqual([3, 4]);
  });

  it('Far Afield: after the last wild slime, a choice of the strains that do not run wild', () => {
    const offered = (world) => {
      t.play(world, t.ONE_TICK);
      for (const _ of WILD_CALLS) t.order(world, { type: 'adopt', choice: null });
      const foreign = viewOf(world).herd.wild?.genomes.flatMap(strainsOf) ?? [];
      return [...wildStrainsOf(world.run.seed, world.run.site.map), ...foreign];
    };
    const [without, withIt] = around('farAfield', offered, { wave: WILD_CALLS.at(-1).wave });
    expect(without.length).toBeLessThan(STRAIN_IDS.length);
    expect(withIt.toSorted()).toEqual(STRAIN_IDS.toSorted());
  });
});
