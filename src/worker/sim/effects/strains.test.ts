import { describe, expect, it } from 'vitest';
import { HAZARD } from '../../../content/bosses.ts';
import { genomeOf, PLAIN, potencyOf, purebred } from '../../../content/genomes.ts';
import { terrainAt } from '../../../content/maps/cells.ts';
import { NUMBING } from '../../../content/slimes.ts';
import { ACID, EMBER, GALE, HONEY, MOON, RIME, STRAIN_IDS, STRAINS, VOLT } from '../../../content/strains.ts';
import { ticks } from '../../../content/time.ts';
import { rowsOf } from '../state/table.ts';
import * as t from '../testing/index.ts';
import { attacks, woundAt } from '../testing/probes.ts';

const squadOf = (strain, rank = 1) => t.bred(purebred(strain, rank));
const potency = (strain, rank = 1) => potencyOf(purebred(strain, rank), strain);
const factorOf = (strain, stat) =>
  1 + (potency(strain) * STRAINS[strain].modifiers.find((modifier) => modifier.stat === stat).percent) / 100;
const against = (strain, measure) => measure(squadOf(strain)) / measure(t.bred(PLAIN));

/** A squad of this strain in the opened valley, and a place in its ford. */
function atFord(strain) {
  const world = t.bred(purebred(strain), t.valley());
  const { cells, bounds } = world.field;
  for (let y = bounds.top; y < bounds.bottom; y += 8)
    for (let x = bounds.left; x < bounds.right; x += 8)
      if (terrainAt(cells, x, y).zone === 'shallows') return { world, x, y };
  throw new Error('The valley has no ford.');
}

it.each(STRAIN_IDS)('%s goes with a slime’s shot and with its blow', (strain) => {
  for (const kind of ['rancher', 'shadow']) {
    const world = squadOf(strain);
    t.putSlime(world, kind);
    t.putDummy(world, 400, 210);
    expect(t.next(world, 'strainHit').detail).toBe(world.breeds[1].index);
  }
});

it('a plain hit does its damage and no more', () => {
  const world = t.bred(PLAIN);
  const [victim, neighbour] = [t.putDummy(world), t.putDummy(world, 430, 200)];
  t.landHit(world, victim);
  t.play(world, 5);
  expect([victim, neighbour].map((row) => t.hpLost(world, row))).toEqual([100, 0]);
});

describe('Ember', () => {
  function burnt(world, x?, y?) {
    const victim = t.putDummy(world, x, y);
    world.stats.moveChance = 0;
    const hit = t.landHit(world, victim, 1e6);
    t.play(world, 10);
    return (t.hpLost(world, victim) - hit) / hit;
  }

  it.each([1, 2, 3])('of rank %d burns for a share of the hit', (rank) => {
    expect(burnt(squadOf('ember', rank))).toBeCloseTo(EMBER.share * potency('ember', rank));
  });

  it('is weaker in a hybrid, which has its other strain too', () => {
    const world = t.bred(genomeOf('ember1', 'acid1'));
    t.landHit(world, t.putDummy(world, 100, 150), 1);
    expect(world.enemies.exposedTicks[0]).toBeGreaterThan(0);
    const share = burnt(t.bred(genomeOf('ember1', 'stone1')));
    expect(share).toBeCloseTo(burnt(squadOf('ember')) / 2);
  });

  it('is weak in water', () => {
    const { world, x, y } = atFord('ember');
    expect(burnt(world, x, y)).toBeCloseTo(EMBER.share * potency('ember') * EMBER.wetFactor);
  });
});

describe('Rime', () => {
  function hitsToFreeze(world, victim) {
    let hits = 0;
    for (; world.enemies.frozenTicks[victim] === 0 && hits < 1e4; hits++) t.landHit(world, victim, 0.001);
    return hits;
  }

  it('slows its victim for a while', () => {
    function walked(genome) {
      const world = t.bred(genome);
      const victim = t.putTough(world, 'spider');
      t.landHit(world, victim);
      t.play(world, RIME.slowSeconds / 2);
      return world.enemies.y[victim] - 200;
    }
    expect(walked(purebred('rime'))).toBeLessThan(walked(PLAIN) * 0.7);
  });

  it('freezes it after enough hits, and a boss after many more', () => {
    const world = squadOf('rime');
    const needed = RIME.hitsToFreeze / potency('rime');
    expect(Math.abs(hitsToFreeze(world, t.putTough(world, 'spider')) - needed)).toBeLessThanOrEqual(1);
    expect(Math.abs(hitsToFreeze(world, t.putBoss(world, 'slimeKing')) - needed * RIME.bossFactor)).toBeLessThan(2);
  });

  it('cannot keep one enemy frozen for ever', () => {
    const world = squadOf('rime');
    const victim = t.putDummy(world);
    const log = t.play(world, 4 * NUMBING.seconds, () => {
      for (let hit = 0; hit < RIME.hitsToFreeze; hit++) t.landHit(world, victim, 1);
    });
    expect(t.only(log, 'enemyFrozen')).toHaveLength(Math.ceil(NUMBING.seconds / RIME.freezeSeconds));
  });
});

describe('Volt', () => {
  function arcs(world, x, y, gap) {
    const line = Array.from({ length: VOLT.wetLeaps + 2 }, (_, at) => t.putDummy(world, x + at * gap, y));
    t.landHit(world, line[0]);
    return line.slice(1).flatMap((row) => t.hpLost(world, row) || []);
  }
  const [SHORT, LONG] = [VOLT.reach, VOLT.wetReach];

  it('arcs from one neighbour to the next, but not across a gap', () => {
    const share = expect.closeTo(100 * VOLT.share * potency('volt'));
    expect(arcs(squadOf('volt'), 100, 150, SHORT)).toEqual(Array(VOLT.leaps).fill(share));
    expect(arcs(squadOf('volt'), 100, 150, LONG)).toEqual([]);
  });

  it('goes farther from a victim in water', () => {
    const { world, x, y } = atFord('volt');
    expect(arcs(world, x, y, x > 400 ? -LONG : LONG)).toHaveLength(VOLT.wetLeaps);
  });
});

describe('Acid', () => {
  it.each([1, 2, 3])('of rank %d softens its victim for as long as the hits go on, and a while after', (rank) => {
    const world = squadOf('acid', rank);
    world.stats.moveChance = 0;
    const victim = t.putDummy(world);
    expect(t.landHit(world, victim)).toBe(100);
    for (let hit = 0; hit < 4; hit++) {
      t.play(world, ACID.seconds * 0.6);
      expect(t.landHit(world, victim)).toBeCloseTo(100 * (1 + ACID.exposure * potency('acid', rank)));
    }
    t.play(world, ACID.seconds + 0.1);
    expect(t.landHit(world, victim)).toBeCloseTo(100);
  });

  it('leaves puddles where it kills, which hurt enemies and not slimes', () => {
    const world = squadOf('acid');
    const { hazards } = world;
    for (let kills = 0; kills < 200; kills++) t.landHit(world, t.putEnemy(world, 'spider', 400, 200, 1));
    expect(rowsOf(hazards).map((row) => hazards.kind[row])).toEqual(Array(ACID.mostPuddles).fill(HAZARD.puddle));
    t.play(world, t.ONE_TICK);
    const [wader, slime] = [t.putDummy(world, 388, 200), t.putBystander(world, 'rancher', 416, 200)];
    t.play(world, 1);
    expect(t.hpLost(world, wader)).toBeGreaterThan(0);
    expect(world.slimes.health[slime]).toBe(1);
  });
});

it('Stone endures, and hits harder', () => {
  expect(against('stone', woundAt())).toBeCloseTo(1 / factorOf('stone', 'health'));
  expect(against('stone', t.blowOf)).toBeCloseTo(factorOf('stone', 'damage'));
});

it('Honey heals its worst hurt neighbour with every attack', () => {
  const world = squadOf('honey');
  t.putSlime(world, 'rancher');
  const others = [370, 430, 400 + 3 * HONEY.reach].map((x) => t.putBystander(world, 'warrior', x, 240));
  for (const [at, health] of [0.25, 0.75, 0.125].entries()) world.slimes.health[others[at]] = health;
  t.putDummy(world);
  const healed = t.only(t.play(world, 2), 'slimeAttacks').length * HONEY.healShare * potency('honey');
  expect(healed).toBeGreaterThan(0);
  expect(others.map((row) => world.slimes.health[row])).toEqual([expect.closeTo(0.25 + healed, 4), 0.75, 0.125]);
});

describe('Gale', () => {
  it('shoots farther and faster', () => {
    expect(against('gale', t.reachOf)).toBeCloseTo(factorOf('gale', 'range'), 1);
    expect(against('gale', attacks)).toBeCloseTo(factorOf('gale', 'attackRate'), 1);
  });

  it('now and then blows its victim back the way that it came, but never a boss', () => {
    const world = squadOf('gale');
    const [victim, boss] = [t.putDummy(world, 400, 200), t.putBoss(world, 'slimeKing', 150, 150)];
    for (let hit = 0; hit < 20 / GALE.pushChance; hit++) for (const row of [victim, boss]) t.landHit(world, row, 0.001);
    expect(world.enemies.pushTicks[boss]).toBe(0);
    t.play(world, world.enemies.pushTicks[victim] / ticks(1));
    expect(200 - world.enemies.y[victim]).toBeGreaterThan(GALE.push * 0.7);
  });
});

it.each([1, 2])('Moon of rank %d hits critically', (rank) => {
  const world = squadOf('moon', rank);
  const victim = t.putDummy(world);
  const hits = Array.from({ length: 4000 }, () => t.landHit(world, victim));
  expect(new Set(hits)).toEqual(new Set([100, 100 * world.stats.critFactor]));
  const share = hits.filter((hit) => hit > 100).length / hits.length;
  expect(Math.abs(share - MOON.critChance * potency('moon', rank))).toBeLessThan(0.03);
});
