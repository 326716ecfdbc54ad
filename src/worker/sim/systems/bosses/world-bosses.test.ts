import { describe, expect, it } from 'vitest';
import { BOSSES, bossOf, HAZARD, HAZARDS } from '../../../../content/bosses.ts';
import { ENEMIES } from '../../../../content/enemies.ts';
import { HOUSE } from '../../../../content/ranch.ts';
import { STRUCTURE } from '../../../../content/structures.ts';
import { damageFactorOf } from '../../../../content/waves.ts';
import { BARK, CROWS, VEIL, WALLOW, WORLD_BOSS_KINDS, WORLD_BOSS_RULES } from '../../../../content/world-bosses.ts';
import { addHazard } from '../../effects/hazards.ts';
import { waveReward } from '../../formulas/pay.ts';
import { rowsOfRole } from '../../formulas/structures.ts';
import { isWater } from '../../formulas/wards.ts';
import { place } from '../../maths/geometry.ts';
import { rowsOf } from '../../state/table.ts';
import * as t from '../../testing/index.ts';

const { ownWave, guestWave, guest, prize } = WORLD_BOSS_RULES;
const SEEDS = Array.from({ length: 40 }, (_, seed) => seed - 5);
const pure = (strain) => [`${strain}1`, `${strain}1`];
const PLAIN = ['plain', 'plain'];

/** A boss that stands still, and a first squad of this genome to hit it with. */
function facing(kind, genome = PLAIN, world = t.arena(), x = 400, y = 200) {
  t.bred(genome, world);
  const boss = t.putBoss(world, kind, x, y);
  world.enemies.stunTicks[boss] = 0xffff;
  t.play(world, 0.5);
  return { world, boss, hit: (damage = 100) => t.landHit(world, boss, damage) };
}

describe('which boss comes', () => {
  it.each(WORLD_BOSS_KINDS.map((kind, biome) => [kind, biome]))(
    '%s first in its own world, then any other',
    (kind, biome) => {
      const met = (wave) => new Set(SEEDS.map((seed) => bossOf(wave, { seed, biome })));
      expect(met(ownWave)).toEqual(new Set([kind]));
      expect(met(guestWave)).toEqual(new Set(WORLD_BOSS_KINDS.filter((other) => other !== kind)));
      expect(met(guestWave + 10)).toEqual(new Set(WORLD_BOSS_KINDS));
    },
  );
});

describe.each(WORLD_BOSS_KINDS)('%s', (kind) => {
  it('has the HP and the blow of the wave that it comes in', () => {
    const [own, later, ...endless] = [ownWave, guestWave, guestWave + 10, guestWave + 20].map((wave) => {
      const world = t.arena({ wave });
      const boss = t.putBoss(world, kind);
      return { hp: world.enemies.hp[boss], blow: world.enemies.damage[boss] / damageFactorOf(wave) };
    });
    expect([own.hp, later.hp]).toEqual([ENEMIES[kind].hp, ENEMIES[kind].hp * guest.health]);
    expect(later.blow / own.blow).toBeCloseTo(guest.damage);
    expect(endless[0].hp).toBeGreaterThan(later.hp);
    expect(endless[1].hp).toBeGreaterThan(endless[0].hp);
  });

  it('is a match for any army until it has once been beaten', () => {
    const world = t.arena({ wave: ownWave });
    const secondsOfHp = () => {
      world.armyDamage = 1e6;
      const boss = t.putBoss(world, kind);
      const hp = world.enemies.hp[boss];
      t.kill(world, boss);
      return hp / 1e6;
    };
    expect([secondsOfHp(), secondsOfHp()]).toEqual([WORLD_BOSS_RULES.debutSeconds[kind], ENEMIES[kind].hp / 1e6]);
  });

  it('pays points, tokens and lost hearts, but no crowns, and only once for a wave', () => {
    const world = t.arena({ wave: ownWave, run: { hearts: HOUSE.hearts - 2 } });
    world.run.tally.kills = 1;
    const fell = () => t.kill(world, t.putBoss(world, kind));
    expect(t.gainIn(world, 'tokens', fell)).toBeCloseTo(waveReward(world, ownWave) * prize.waves, 0);
    expect([world.run.purse.points, t.lying(world, 'heart'), t.lying(world, 'crown')]).toEqual([prize.points, 2, 0]);
    expect(t.gainIn(world, 'points', fell)).toBe(0);
    expect(world.run.statistics.kings).toBe(0);
  });

  it('begins its second phase on time', () => {
    const { world, boss } = facing(kind);
    const phaseAt = (share) => {
      world.enemies.hp[boss] = world.enemies.maxHp[boss] * share;
      t.play(world, t.ONE_TICK);
      return world.run.boss.phase;
    };
    expect([0.01, 0].map((over) => phaseAt(BOSSES[kind].phases[1].from + over))).toEqual([0, 1]);
  });
});

describe('the Elder Oak’s bark', () => {
  const hitsToStrip = (genome) => {
    const { world, boss, hit } = facing('elderOak', genome);
    let hits = 0;
    for (; world.run.boss.ward > 0; hits++) {
      world.enemies.exposedTicks[boss] = 0;
      hit((world.enemies.maxHp[boss] * BARK.toughness) / 99.9);
    }
    return hits;
  };

  it('blunts blows, leaves him tender once it is off, and grows back', () => {
    const { world, boss, hit } = facing('elderOak');
    expect(hit()).toBeCloseTo(100 * BARK.share);
    world.enemies.stunTicks[boss] = 0;
    hit(world.enemies.maxHp[boss] * BARK.toughness);
    expect(world.enemies.stunTicks[boss]).toBeGreaterThan(0);
    world.enemies.stunTicks[boss] = 0xffff;
    t.play(world, BARK.bareSeconds - 0.5);
    expect(hit()).toBeCloseTo(100 * BARK.bareFactor);
    t.play(world, 1);
    expect(hit()).toBeCloseTo(100 * BARK.share);
  });

  it.each([
    ['ember', BARK.strain],
    ['acid', BARK.strain],
    ['gale', 1],
  ])('comes off under %s at %d times the plain rate', (strain, rate) => {
    expect(hitsToStrip(PLAIN) / hitsToStrip(pure(strain))).toBeCloseTo(rate, 0);
  });
});

describe('the Reaper’s crows', () => {
  it('shield him by each outpost that has too few guards', () => {
    const { world, hit } = facing('reaper', PLAIN, t.valley({ wave: ownWave }));
    const outposts = rowsOfRole(world, 'outpost');
    const post = (row, slimes) => {
      for (let slime = 0; slime < slimes; slime++)
        t.putBystander(world, 'rancher', world.structures.x[row], world.structures.y[row] + 30);
      t.play(world, 0.4);
    };
    for (const outpost of outposts) post(outpost, CROWS.guards - 1);
    expect(hit()).toBeCloseTo(100 * CROWS.share);
    outposts.forEach((outpost, index) => {
      post(outpost, 1);
      expect(hit()).toBeCloseTo(100 * (CROWS.share + ((1 - CROWS.share) * (index + 1)) / outposts.length));
    });
  });
});

describe('the Mire Toad', () => {
  function soaked(genome, wet) {
    const world = t.arena();
    if (wet) addHazard(world, HAZARD.mire, 400, 200, 0);
    return facing('mireToad', genome, world);
  }

  it.each([
    [true, 1 - WALLOW.share],
    [false, 1],
  ])('in water (%s) keeps %d of a wound', (wet, kept) => {
    const { world, boss, hit } = soaked(PLAIN, wet);
    hit(10_000);
    t.play(world, 7);
    expect(t.hpLost(world, boss) / 10_000).toBeCloseTo(kept);
  });

  it('heals in a ford as in its pool', () => {
    const world = t.valley({ wave: ownWave });
    const { path } = world.field.lanes.find((lane) => lane.path.some(({ x, y }) => isWater(world, x, y)));
    const ford = path.find(({ x, y }) => isWater(world, x, y));
    const { hit } = facing('mireToad', PLAIN, world, ford.x, ford.y);
    hit(10_000);
    expect(t.only(t.play(world, 1), 'enemyHealed')).not.toEqual([]);
  });

  it('stops healing as its pool dries', () => {
    const { world, boss, hit } = soaked(PLAIN, true);
    t.play(world, HAZARDS.mire.liveSeconds);
    hit(10_000);
    t.play(world, 2);
    expect(t.hpLost(world, boss)).toBeCloseTo(10_000);
  });

  it('takes more from Volt, but only in water', () => {
    expect([true, false].map((wet) => Math.round(soaked(pure('volt'), wet).hit()))).toEqual([
      100 * (1 + WALLOW.volt),
      100,
    ]);
  });
});

describe('the Night Stag’s veil', () => {
  it('lifts under a mark, which a gallop sheds', () => {
    const { world, boss, hit } = facing('nightStag');
    expect(hit()).toBeCloseTo(100 * VEIL.share);
    Object.assign(world.run.boss, { attacks: BOSSES.nightStag.phases[0].attacks.indexOf('gallop'), attackTicks: 1 });
    world.enemies.stunTicks[boss] = 0;
    t.order(world, { type: 'mark', id: world.enemies.id[boss] });
    t.play(world, 0.5);
    expect(hit()).toBeGreaterThanOrEqual(100);
    t.play(world, HAZARDS.gallop.warnSeconds + VEIL.litSeconds);
    expect(world.run.mark).toBe(0);
    expect(hit()).toBeCloseTo(100 * VEIL.share);
  });

  it('lifts for a moment at a hit by Moon', () => {
    const { world, hit } = facing('nightStag', pure('moon'));
    hit();
    t.bred(PLAIN, world);
    expect(hit()).toBeCloseTo(100);
    t.play(world, VEIL.litSeconds + 0.5);
    expect(hit()).toBeCloseTo(100 * VEIL.share);
  });

  it('lifts beside a crewed tower', () => {
    const world = t.valley({ wave: ownWave });
    const [pad] = world.field.pads;
    t.putArmy(world, { rancher: 4 });
    const { boss } = facing('nightStag', PLAIN, world, pad.x, pad.y);
    const wardAfter = () => {
      t.play(world, 3, () => place(world.enemies, boss, pad.x, pad.y + 40));
      return world.run.boss.ward;
    };
    expect(wardAfter()).toBe(1);
    t.order(world, { type: 'build', kind: 'arrowTower', at: pad });
    expect(rowsOf(world.structures).some((row) => world.structures.kind[row] === STRUCTURE.arrowTower)).toBe(true);
    expect(wardAfter()).toBe(0);
  });
});
