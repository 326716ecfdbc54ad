import { describe, expect, it } from 'vitest';
import { alleleOf, genomeOf, purebred } from '../../content/genomes.ts';
import { KEYSTONE_IDS, KEYSTONES } from '../../content/keystones.ts';
import { SLIME } from '../../content/slimes.ts';
import { enterLab } from './systems/lives/new-run.ts';
import { bred } from './testing/breeding.ts';
import { readyToCast } from './testing/casting.ts';
import * as t from './testing/index.ts';
import * as probe from './testing/probes.ts';

const factor = (keystone, measure, open = t.arena) =>
  measure(open({ profile: { keystone } })) / measure(open({ profile: { keystone: null } }));
const stated = (id, stat) =>
  expect.closeTo(1 + KEYSTONES[id].modifiers.find((one) => one.stat === stat).percent / 100, 1);
const emberIn = (genome) => (world) => bred(genome, world).breeds[1].potency.ember;
const [pure, hybrid] = [purebred('ember'), genomeOf(alleleOf('ember', 1), alleleOf('rime', 1))].map(emberIn);

function strains(id) {
  expect([factor(id, pure), factor(id, hybrid)]).toEqual([stated(id, 'purebredPotency'), stated(id, 'hybridPotency')]);
}

function towerShot(world) {
  const [pad] = world.field.pads;
  t.putArmy(world, { warrior: 3 });
  world.run.purse.tokens = 1e5;
  t.order(world, { type: 'build', kind: 'arrowTower', at: pad });
  t.putDummy(world, pad.x + 100, pad.y);
  t.next(world, 'towerFires');
  return Math.max(...world.shots.damage) / world.armyDamage;
}

function slamWait(world) {
  t.putSlime(world, 'elite');
  t.putDummy(world);
  t.order(world, { type: 'cast', ability: 'slam' });
  return world.run.abilities.slam.chargeTicks;
}

const EFFECTS = {
  pureLine: strains,
  hybridVigour: strains,
  bastion(id) {
    expect(factor(id, towerShot, t.valley)).toEqual(stated(id, 'towerPower'));
    expect(factor(id, (world) => world.figures[SLIME.crystal].range)).toEqual(stated(id, 'range'));
  },
  theFew(id) {
    expect(factor(id, probe.hitOf('warrior'))).toEqual(stated(id, 'damage'));
    expect(factor(id, probe.room, (past) => t.arena({ ...past, run: { penLevel: 4 } }))).toEqual(
      stated(id, 'capacityFactor'),
    );
  },
  thunderhead(id) {
    expect(factor(id, slamWait, (past) => readyToCast('slam', 0, past))).toEqual(stated(id, 'abilitySeconds'));
    expect(factor(id, probe.attacks)).toEqual(stated(id, 'attackRate'));
  },
};

function inLab(bestWave) {
  const world = t.newRun({ prestiges: 1 });
  world.profile.statistics.bestWave = bestWave;
  enterLab(world, 2);
  return world;
}

describe('keystones', () => {
  it.each(KEYSTONE_IDS)('%s gives and takes what it says', (id) => EFFECTS[id](id));

  it.each(KEYSTONE_IDS)('%s opens with its wave, and says so once', (keystone) => {
    const { wave } = KEYSTONES[keystone];
    expect([wave - 1, wave].map((best) => t.refusal(inLab(best), { type: 'keystone', keystone }))).toEqual([
      'locked',
      null,
    ]);
    const told = (best) => {
      const world = t.atBreak({ wave });
      world.profile.statistics.bestWave = best;
      t.winWave(world);
      return world.notices.some((notice) => notice.keystone === keystone);
    };
    expect([told(wave - 1), told(wave)]).toEqual([true, false]);
  });

  it('shut one another out, and are set for the whole of a life', () => {
    const world = inLab(99);
    for (const keystone of ['bastion', 'theFew']) t.order(world, { type: 'keystone', keystone });
    t.order(world, { type: 'beginRun' });
    expect([world.stats.towerPower, world.stats.capacityFactor < 1]).toEqual([1, true]);
    expect(t.refusal(world, { type: 'keystone', keystone: null })).toBe('notNow');
  });
});
