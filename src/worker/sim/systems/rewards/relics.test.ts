import { describe, expect, it } from 'vitest';
import { purebred, rankOf } from '../../../../content/genomes.ts';
import { PICKUP } from '../../../../content/pickups.ts';
import { HOUSE } from '../../../../content/ranch.ts';
import { RELIC_IDS, RELICS } from '../../../../content/relics.ts';
import { SLIME } from '../../../../content/slimes.ts';
import { dropBaby } from '../../effects/drops.ts';
import { addStud, wearBreeds } from '../../effects/herd.ts';
import { settle } from '../../effects/settle.ts';
import { afflict } from '../../effects/strains.ts';
import { strikeSlime } from '../../effects/wounds.ts';
import { clearTable } from '../../state/table.ts';
import * as t from '../../testing/index.ts';
import { KNOLLS, MEADOW, TRENCH } from '../../testing/meadow.ts';
import * as probe from '../../testing/probes.ts';
import { tendHerd } from '../herd/tend.ts';

const holding = (relic, run = {}, open = t.arena) =>
  open({ wave: 2, run: { penLevel: 3, relics: relic ? [relic] : [], ...run } });
/** What a relic multiplies a measurement by. */
const factor = (relic, measure, open = t.arena) => measure(holding(relic, {}, open)) / measure(holding(null, {}, open));
const take = (world, ...rows) => t.order(world, { type: 'collect', ids: t.idsOfRows(world.pickups, rows) });
const mark = (world, row) => t.order(world, { type: 'mark', id: world.enemies.id[row] });
const figure = (kind, name) => (world) => world.figures[SLIME[kind]][name];
const lifeOf = (kind) => (world) => world.pickups.lifeTicks[t.putPickup(world, kind)];

function healthAfter(world, action) {
  const row = t.putSlime(world, 'warrior');
  world.slimes.health[row] = 0.3;
  action(world);
  return world.slimes.health[row];
}

function slamWait(world) {
  Object.assign(world.run.abilities.slam, { owned: true, charges: 1 });
  t.putSlime(world, 'elite');
  t.putDummy(world);
  t.order(world, { type: 'cast', ability: 'slam' });
  return world.run.abilities.slam.chargeTicks;
}

function studded(world, ...genomes) {
  for (const genome of genomes) addStud(world, { genome, coat: null });
  return world;
}

/** Three hundred clutches of two wild Embers. */
function hatchlings(relic) {
  const world = studded(holding(relic, {}, t.atBreak), purebred('ember'), purebred('ember'));
  const [nest] = world.run.herd.nests;
  t.order(world, { type: 'pair', nest: 0, studs: [1, 2] });
  return Array.from({ length: 300 }, () => {
    Object.assign(nest, { warmth: 1, clutch: null });
    tendHerd(world);
    return nest.clutch.babies;
  }).flat();
}
const moreOften = (relic, isOne) => hatchlings(relic).filter(isOne).length / hatchlings(null).filter(isOne).length;

function warmthOfAWave(world) {
  const [nest] = studded(world, purebred('ember'), purebred('rime')).run.herd.nests;
  t.order(world, { type: 'pair', nest: 0, studs: [1, 2] });
  nest.warmth = 0;
  t.winWave(world);
  return nest.warmth;
}

/** Hits a dummy so many times as the first squad, and gives its row. */
function struckAs(world, genome, hits) {
  wearBreeds(studded(world, genome));
  const row = t.putDummy(world);
  for (let hit = 0; hit < hits; hit++) afflict(world, row, 10, world.breeds[1]);
  return row;
}
const burnOfAHit = (world) => world.enemies.burn[struckAs(world, purebred('ember'), 1)];

const EFFECTS = {
  eggBox(relic) {
    expect([hatchlings(null).length, hatchlings(relic).length]).toEqual([900, 1500]);
  },
  spareBasket(relic) {
    const [without, world] = [null, relic].map((held) => {
      const ranch = studded(holding(held, {}, t.atBreak), ...Array(8).fill(purebred('ember')));
      ranch.run.herd.wilds.push('forest');
      return ranch;
    });
    const orders = [
      { type: 'pair', nest: 1, studs: [1, 2] },
      { type: 'adopt', choice: 0 },
    ];
    expect(orders.map((order) => t.refusal(without, order))).toEqual(['locked', 'herdFull']);
    for (const order of orders) t.order(world, order);
    expect(world.run.herd.studs).toHaveLength(9);
  },
  stepladder(relic) {
    expect(moreOften(relic, ({ genome }) => rankOf(genome) > 1)).toBeCloseTo(2, 0);
  },
  oddSock(relic) {
    expect(moreOften(relic, ({ mutated }) => mutated)).toBeCloseTo(3, 0);
  },
  tuningFork(relic) {
    const reactions = (world) => {
      struckAs(world, ['ember1', 'rime1'], 20_000);
      return world.run.statistics.breedMoves;
    };
    expect(Math.abs(factor(relic, reactions, t.atBreak) - 1.6)).toBeLessThan(0.15);
  },
  fancyDress(relic) {
    const price = (world) => {
      studded(world, purebred('ember'), purebred('rime')).run.purse.essence = 100;
      t.putArmy(world, { rancher: 20 });
      return t.gainIn(world, 'essence', () => t.order(world, { type: 'lead', squad: 0, stud: 2 }));
    };
    expect(factor(relic, price, t.atBreak)).toBe(0.25);
    expect(factor(relic, burnOfAHit, t.atBreak)).toBeCloseTo(1.1);
  },
  stewedTea(relic) {
    expect(factor(relic, burnOfAHit, t.atBreak)).toBeCloseTo(1.5);
    expect(factor(relic, warmthOfAWave, t.atBreak)).toBeCloseTo(0.6);
  },
  leadBoots(relic) {
    const world = holding(relic);
    const slime = t.putSlime(world, 'warrior', 100, 320);
    const dummies = [t.putDummy(world, 630, 300), t.putDummy(world, 670, 300)];
    t.play(world, 1.1);
    t.order(world, { type: 'move', ids: [world.slimes.id[slime]], to: { x: 650, y: 320 } });
    t.play(world, 0.5);
    expect(dummies.map((row) => t.hpLost(world, row))).toEqual([45, 45]);
    expect(world.slimes.readiness[slime]).toBeLessThan(1);
  },
  huntingHorn(relic) {
    const markedHit = (world) => {
      t.putSlime(world, 'warrior');
      mark(world, t.putDummy(world));
      return t.only(t.play(world, 4), 'enemyHit')[0].value;
    };
    expect(factor(relic, markedHit)).toBeCloseTo(1.2);
    expect(factor(relic, probe.hitOf('warrior'))).toBe(1);
  },
  wantedPoster(relic) {
    const world = holding(relic);
    t.kill(world, t.putEnemy(world, 'spider'));
    world.run.penLevel = 0;
    const [plain, wanted] = [t.putEnemy(world, 'spider'), t.putEnemy(world, 'spider', 300)];
    mark(world, wanted);
    expect(t.gainIn(world, 'tokens', () => t.kill(world, plain))).toBe(0);
    expect(t.gainIn(world, 'tokens', () => t.kill(world, wanted))).toBeCloseTo(4);
  },
  thunderRattle(relic) {
    const world = holding(relic);
    t.putBystander(world, 'warrior', 50, 400);
    const dummies = [t.putDummy(world, 400, 100), t.putDummy(world, 400, 250)];
    take(world, t.putPickup(world, 'baby'));
    expect(dummies.map((row) => t.hpLost(world, row))).toEqual([0, world.armyDamage / 2]);
  },
  piggyBank(relic) {
    const interestOn = (tokens) => {
      const [saved, plain] = [relic, null].map((held) => holding(held, { penLevel: 0 }));
      for (const world of [saved, plain]) {
        world.run.purse.tokens = tokens;
        t.winWave(world);
      }
      return [saved.run.purse.tokens - plain.run.purse.tokens, plain.run.purse.tokens];
    };
    const [interest, held] = interestOn(200);
    expect(interest).toBeCloseTo(held * 0.15);
    expect(interestOn(50_000)[0]).toBeCloseTo(100);
  },
  storkNest(relic) {
    const world = holding(relic);
    for (let baby = 0; baby < 17; baby++) take(world, t.putPickup(world, 'baby'));
    expect(t.slimesOf(world, 'warrior')).toHaveLength(2);
  },
  clover(relic) {
    expect(moreOften(relic, ({ coat }) => coat)).toBeGreaterThan(2.5);
    const golden = (world) =>
      Array.from({ length: 4000 }, () => {
        clearTable(world.pickups);
        dropBaby(world, 300, 300);
        return world.pickups.kind[0];
      }).filter((kind) => kind === PICKUP.goldenBaby).length;
    expect(factor(relic, golden)).toBeCloseTo(4, 0);
  },
  honeyPot(relic) {
    const wait = (world) => {
      world.run.goldenSlimeTicks = 0;
      t.play(world, t.ONE_TICK);
      return world.run.goldenSlimeTicks;
    };
    expect(factor(relic, wait)).toBeCloseTo(0.5);
  },
  dinnerBell(relic) {
    const call = (world) => t.gainIn(world, 'tokens', () => t.order(world, { type: 'callWave' }));
    expect(factor(relic, call, t.atBreak)).toBeCloseTo(2, 1);
    const world = holding(relic, {}, t.atBreak);
    world.run.abilities.slam.chargeTicks = 600;
    call(world);
    expect(world.run.abilities.slam.chargeTicks).toBe(150);
  },
  spyglass(relic) {
    expect(factor(relic, probe.hitOf('warrior', KNOLLS[0].x, KNOLLS[0].y))).toBeCloseTo(1.5);
    expect(factor(relic, probe.hitOf('warrior'))).toBe(1);
    expect(factor(relic, figure('warrior', 'range'))).toBeCloseTo(1.15);
  },
  sandbags(relic) {
    expect(factor(relic, probe.woundAt(300, TRENCH.top + 10))).toBeCloseTo(0.5);
    expect(factor(relic, probe.woundAt())).toBe(1);
  },
  rollingPin(relic) {
    expect([relic, null].map((held) => probe.hitOf('breeder', 300, 330)(holding(held)))).toEqual([8, 0]);
    expect(factor(relic, figure('breeder', 'hp'))).toBe(2);
  },
  catapult(relic) {
    expect(factor(relic, probe.hitOf('rancher'))).toBeCloseTo(1.6);
    expect(factor(relic, figure('rancher', 'range'))).toBeCloseTo(1.3);
    expect(factor(relic, probe.hitOf('warrior'))).toBe(1);
  },
  unwelcomeMat(relic) {
    const world = holding(relic);
    const [spider, king] = [t.putTough(world, 'spider', 170, 90), t.putBoss(world, 'slimeKing')];
    t.putEnemy(world, 'spider', MEADOW.house.x, MEADOW.house.y - 20);
    t.playUntil(world, () => world.run.hearts < HOUSE.hearts);
    expect(world.enemies.frozenTicks[spider]).toBeGreaterThan(85);
    expect(world.enemies.frozenTicks[king]).toBe(0);
  },
  darningNeedle(relic) {
    const world = holding(relic, { hearts: 9 });
    t.winWave(world);
    expect(world.run.hearts).toBe(10);
    t.winWave(world);
    expect(world.run.hearts).toBe(10);
    expect(factor(relic, probe.woundAt())).toBeCloseTo(1 / 1.12);
  },
  powderKeg(relic) {
    const world = holding(relic);
    const dummies = [t.putDummy(world, 430, 200), t.putDummy(world, 520, 200)];
    t.kill(world, t.putEnemy(world, 'spider', 400, 200, 1000));
    expect(dummies.map((row) => t.hpLost(world, row))).toEqual([120, 0]);
  },
  loadedDice: (relic) => expect(factor(relic, probe.damageOver(200))).toBeCloseTo(1.13, 1),
  eggTimer(relic) {
    expect(factor(relic, warmthOfAWave, t.atBreak)).toBeCloseTo(1.25);
    const firstBaby = (world) => {
      t.putSlime(world, 'breeder', 300, 400);
      return t.playUntil(world, () => world.pickups.count > 0);
    };
    expect(factor(relic, firstBaby)).toBeCloseTo(0.8);
    expect(factor(relic, slamWait)).toBeCloseTo(0.8);
  },
  butterflyNet(relic) {
    const world = holding(relic);
    const drops = [300, 360, 500].map((x) => t.putPickup(world, 'essence', 1, x, 300));
    take(world, drops[0], drops[1]);
    expect(t.pickupsOf(world, 'essence')).toEqual([drops[2]]);
    expect(world.run.purse.essence).toBe(2);
    expect(factor(relic, lifeOf('essence'))).toBe(1.5);
  },
  chickenSoup: (relic) =>
    expect(healthAfter(holding(relic), (world) => take(world, t.putPickup(world, 'essence')))).toBeCloseTo(0.32),
  stormJar(relic) {
    const world = holding(relic);
    t.putBystander(world, 'warrior', 50, 400);
    const dummies = [t.putDummy(world, 330, 300), t.putDummy(world, 450, 200)];
    take(world, t.putPickup(world, 'essence'));
    expect(dummies.map((row) => t.hpLost(world, row))).toEqual([expect.closeTo(world.armyDamage * 0.15), 0]);
  },
  warDrum(relic) {
    const onStreak = (world) => {
      Object.assign(world.run, { streak: 3, streakTicks: 1000 });
      return probe.hitOf('warrior')(world);
    };
    expect(factor(relic, onStreak)).toBeCloseTo(1.4);
    expect(factor(relic, probe.hitOf('warrior'))).toBe(1);
  },
  cactus(relic) {
    const world = holding(relic);
    const biter = t.putDummy(world);
    strikeSlime(world, t.putSlime(world, 'warrior'), 1, biter);
    expect(t.hpLost(world, biter)).toBe(22.5);
  },
  glassSword(relic) {
    expect(factor(relic, probe.hitOf('warrior'))).toBeCloseTo(1.4);
    expect(factor(relic, probe.woundAt())).toBeCloseTo(1 / 0.65);
  },
  foolsGold(relic) {
    expect(factor(relic, probe.essenceDropped)).toBeCloseTo(1.35);
    expect(factor(relic, probe.wavePay)).toBeCloseTo(1.35, 1);
    expect([factor(relic, probe.spiderHp), factor(relic, probe.kingHp)]).toEqual([
      expect.closeTo(1.2),
      expect.closeTo(1.2),
    ]);
  },
  hermitShell(relic) {
    expect(factor(relic, probe.hitOf('warrior'))).toBeCloseTo(1.35);
    expect(factor(relic, probe.room)).toBeCloseTo(0.7);
  },
  shortLease(relic) {
    const world = holding(relic, { hearts: 4 });
    t.winWave(world);
    settle(world);
    expect(world.run.hearts).toBe(2);
    expect(figure('warrior', 'damage')(world)).toBeCloseTo(15 * 1.48);
    t.winWave(world);
    expect(world.run).toMatchObject({ hearts: 1, phase: 'break' });
  },
  anchor(relic) {
    expect(factor(relic, probe.attacks)).toBeCloseTo(1.2, 1);
    expect(['range', 'speed'].map((name) => factor(relic, figure('warrior', name)))).toEqual([1.5, 0.25]);
  },
  cuckooClock(relic) {
    expect(factor(relic, probe.attacks)).toBeCloseTo(1.3, 1);
    expect(factor(relic, probe.spiderStride)).toBeCloseTo(1.3);
  },
  leech(relic) {
    expect(healthAfter(holding(relic), t.winWave)).toBeCloseTo(0.3);
    const fight = (world) => t.putDummy(world) + t.play(world, 3.5).length;
    expect(healthAfter(holding(relic), fight)).toBeCloseTo(0.36);
    expect(factor(relic, probe.hitOf('warrior'))).toBeCloseTo(1.15);
  },
  mayfly(relic) {
    expect(factor(relic, probe.essenceDropped)).toBeCloseTo(1.5);
    expect([factor(relic, lifeOf('baby')), factor(relic, lifeOf('crown'))]).toEqual([0.4, 1]);
  },
  pretenderCrown(relic) {
    const crowns = (relics) => probe.crownsDropped(t.arena({ wave: 10, run: { relics } }));
    expect([crowns([]), crowns([relic])]).toEqual([3, 4]);
    expect(factor(relic, probe.kingHp)).toBeCloseTo(1.4);
  },
};

describe('relics', () => {
  it.each(RELIC_IDS.map((id) => [RELICS[id].name, id]))('%s does what it says', (_, id) => {
    EFFECTS[id](id);
  });
});
