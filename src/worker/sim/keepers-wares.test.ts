import { describe, expect, it } from 'vitest';
import { idsOf } from '../../content/catalogue.ts';
import { purebred } from '../../content/genomes.ts';
import { MACHINE_IDS, MACHINES, MARKET_WARES } from '../../content/keepers.ts';
import { fieldAt, MAPS, PLAYED_MAPS } from '../../content/maps/catalogue/index.ts';
import { faultOfGround } from '../../content/maps/placement.ts';
import { SPARE_PAD } from '../../content/maps/spare-pads.ts';
import { siteOn } from '../../content/maps/spec.ts';
import { SLIME } from '../../content/slimes.ts';
import { ticks } from '../../content/time.ts';
import { CUE } from '../../protocol/events.ts';
import { luckOf } from './formulas/herd.ts';
import { steadyIncome } from './formulas/pay.ts';
import { createCellar } from './state/cellar.ts';
import { rowOf } from './state/table.ts';
import * as t from './testing/index.ts';
import * as probe from './testing/probes.ts';

const owning = (ware) => ({ prestiges: 1, profile: { cellar: { ...createCellar(), wares: ware ? [ware] : [] } } });
const arenaWith = (ware) => t.arena({ wave: 2, run: { tempo: false, penLevel: 3 }, ...owning(ware) });
const figure = (name) => (world) => world.figures[SLIME.warrior][name];

function warmthOfWave(world) {
  const studs = [purebred('ember'), purebred('gale')].map((genome) => t.putStud(world, genome));
  t.order(world, { type: 'pair', nest: 0, studs });
  const [nest] = world.run.herd.nests;
  nest.warmth = 0;
  t.winWave(world);
  return nest.warmth + nest.laid;
}

function slam(world) {
  Object.assign(world.run.abilities.slam, { owned: true, charges: 1, chargeTicks: 0 });
  t.putBystander(world, 'elite');
  t.putDummy(world);
  t.castNow(world, 'slam');
  return world.run.abilities.slam.chargeTicks;
}

describe('the black market', () => {
  const PROBES = {
    income: probe.essenceDropped,
    damage: probe.hitOf('warrior'),
    enemyDamage: (world) => world.enemies.damage[t.putEnemy(world, 'spider')],
    range: figure('range'),
    health: (world) => 1 / probe.woundAt()(world),
    abilitySeconds: slam,
    riseChance: (world) => luckOf(world).rise,
    nestWarmth: warmthOfWave,
    kingHealth: probe.kingHp,
    enemySpeed: probe.spiderStride,
    waveReward: probe.wavePay,
  };
  const changes = idsOf(MARKET_WARES).flatMap((ware) =>
    MARKET_WARES[ware].modifiers.flatMap(({ stat, percent }) => (percent ? [[ware, stat, percent]] : [])),
  );

  it.each(changes)('%s changes %s by %d per cent', (ware, stat, percent) => {
    expect(PROBES[stat](arenaWith(ware)) / PROBES[stat](arenaWith(null))).toBeCloseTo(1 + percent / 100, 1.5);
  });

  it('knuckles make more hits critical', () => {
    const [plain, armed] = [null, 'knuckles'].map(arenaWith).map((world) => {
      t.putDummy(world);
      for (let slime = 0; slime < 12; slime++) t.putSlime(world, 'rancher', 345 + slime * 10, 240);
      const log = t.play(world, 50);
      return t.only(log, 'enemyCrit').length / t.only(log, 'enemyCrit', 'enemyHit').length;
    });
    expect(armed - plain).toBeCloseTo(MARKET_WARES.knuckles.modifiers[0].add, 1);
  });

  it.each(PLAYED_MAPS)('the permit has a sound place for one more pad on %s, however the ground lies', (map) => {
    for (let stage = 1; stage < MAPS[map].stages.length; stage++) {
      for (const switches of MAPS[map].cycle?.switches ?? [0]) {
        const [usual, field] = [0, SPARE_PAD].map((spare) =>
          fieldAt({ ...siteOn(map, stage), switches: switches | spare }),
        );
        const { x, y } = field.pads.at(-1);
        expect(field.pads.slice(0, -1)).toEqual(usual.pads);
        expect([faultOfGround(field, 0, x, y, false), field.lanes]).toEqual([null, usual.lanes]);
      }
    }
  });

  it('the permit’s pad takes a tower, which is paid back at the break after the permit is switched off', () => {
    const world = t.valley({ ...owning('permit'), purse: { tokens: 1e4 } }, t.atBreak);
    t.putArmy(world, { warrior: 3 });
    const pads = world.field.pads;
    const paid = -t.gainIn(world, 'tokens', () =>
      t.order(world, { type: 'build', kind: 'arrowTower', at: pads.at(-1) }),
    );
    const tower = world.structures.id[world.structures.end - 1];
    t.winWave(world);
    expect(rowOf(world.structures, tower)).toBeGreaterThanOrEqual(0);
    t.order(world, { type: 'ware', ware: 'permit', on: false });
    const gain = t.gainIn(world, 'tokens', () => t.winWave(world));
    expect([rowOf(world.structures, tower), world.field.pads.length]).toEqual([-1, pads.length - 1]);
    expect(gain).toBeGreaterThanOrEqual(world.run.summary.tokens + paid);
  });
});

describe('the witch’s machines', () => {
  const COUNTED = { kill: 'kills', fall: 'slimesLost', wave: 'wavesCleared', cast: 'casts' };
  const killSpider = (world) => t.kill(world, t.putEnemy(world, 'spider', 100, 200, 50));

  /** Each brings about its machine's occasion once, and measures what the machine changes. */
  const TRIALS = {
    kettle(world) {
      const dummy = t.putDummy(world);
      killSpider(world);
      return t.hpLost(world, dummy);
    },
    ladle(world) {
      const [hurt, doomed] = [t.putBystander(world, 'warrior'), t.putBystander(world, 'rancher', 300)];
      world.slimes.health[hurt] = 0.1;
      world.slimes.health[doomed] = 0;
      t.play(world, t.ONE_TICK);
      return world.slimes.health[hurt];
    },
    hen: warmthOfWave,
    winder: (world) => -slam(world),
    bellows(world) {
      const spider = t.putTough(world, 'spider');
      killSpider(world);
      return world.enemies.frozenTicks[spider];
    },
    mint: probe.wavePay,
  };
  const EXPECTED = {
    kettle: ({ share }) => 50 * share,
    ladle: ({ share }) => share,
    hen: ({ amount }) => amount,
    winder: ({ seconds }) => ticks(seconds),
    bellows: ({ seconds }) => ticks(seconds),
    mint: ({ seconds }, world) => seconds * steadyIncome(world),
  };

  it.each(MACHINE_IDS)('%s runs when its turn comes, and is seen to', (id) => {
    const [{ on, every, effect }] = MACHINES[id].triggers;
    const [early, due] = [every - 2, every - 1].map((before) => {
      const world = arenaWith(id);
      world.run.statistics[COUNTED[on]] = before;
      const measured = TRIALS[id](world);
      const { kind, detail, count } = world.cues;
      return { world, measured, shown: [...detail.subarray(0, count)].filter((_, at) => kind[at] === CUE.cellar) };
    });
    const expected = EXPECTED[id](effect, due.world);
    expect(expected).toBeGreaterThan(0);
    expect((due.measured - early.measured) / expected).toBeCloseTo(1, 1);
    expect([early.shown, due.shown]).toEqual([[], [MACHINE_IDS.indexOf(id) + 1]]);
  });
});
