import { describe, expect, it } from 'vitest';
import { LEGION_MAX, SKILL_IDS, SKILLS } from '../../content/skills.ts';
import { SLIMES } from '../../content/slimes.ts';
import { MAX_COUNT } from '../../protocol/commands.ts';
import { place } from './maths/geometry.ts';
import { clearTable } from './state/table.ts';
import {
  arena,
  babyWorth,
  biteOn,
  blowOf,
  broodSeconds,
  essenceFrom,
  gainIn,
  hpLost,
  kill,
  lying,
  next,
  ONE_TICK,
  only,
  order,
  play,
  playUntil,
  putArmy,
  putBoss,
  putBystander,
  putDummy,
  putEnemy,
  putPickup,
  putSlime,
  putTough,
  refusal,
  tokensASecond,
  winWave,
} from './testing/index.ts';

/** A measure of play without a skill and with it. */
const around = (skill, measure, others = []) =>
  [others, [...others, skill]].map((skills) => measure(arena({ run: { skills } })));
const near = (...values) => values.map((value) => expect.closeTo(value, 1));

const BLOW = SLIMES.rancher.damage;
const blows = (...factors) => factors.map((factor) => expect.closeTo(BLOW * factor, 4));

const hpOf = (kind) => (world) => biteOn(world, kind).hp;

const withCrowd = (count, measure) => (world) => {
  for (let index = 0; index < count; index++) putBystander(world, 'rancher', 40 + index * 24, 150);
  return measure(world);
};

/** The share of its HP that a half-dead slime regains in five seconds. */
const healing = (kind, fighting) => (world) => {
  const slime = putSlime(world, kind);
  if (fighting) putDummy(world);
  play(world, 2);
  world.slimes.health[slime] = 0.5;
  play(world, 5);
  return Math.round((world.slimes.health[slime] - 0.5) * 100);
};

/** What one hit on an enemy does to each of two that stand beside it, as shares of the hit. */
const sideDamage = (gap) => (world) => {
  putSlime(world, 'shadow', 400, 230);
  const [target, ...beside] = [400, 400 - gap, 401 + gap].map((x) => putDummy(world, x, 200));
  playUntil(world, () => hpLost(world, target) > 0);
  return beside.map((row) => hpLost(world, row) / hpLost(world, target));
};

describe('Swarm Tactics', () => {
  it('Rapid Bounce: slimes move 50% faster', () => {
    const walked = (world) => {
      const slime = putSlime(world, 'rancher');
      putDummy(world, 545, 240);
      play(world, 0.5);
      const x = world.slimes.x[slime];
      play(world, 1);
      return world.slimes.x[slime] - x;
    };
    expect(around('rapidBounce', walked)).toEqual(near(30, 45));
  });

  it('Pack Tactics: +1 damage for each slime within 60, up to 5, before multipliers', () => {
    const amid = (count) => (world) => {
      const places = [-28, 0, 28, 0, -56, 0, 56, 0, -14, 26, 14, 26, -42, 26];
      for (let at = 0; at < count * 2; at += 2) putBystander(world, 'rancher', 400 + places[at], 240 + places[at + 1]);
      putBystander(world, 'rancher', 400, 305);
      return blowOf(world);
    };
    expect(around('packTactics', amid(2))).toEqual([BLOW, BLOW + 2]);
    expect(around('packTactics', amid(7))).toEqual([BLOW, BLOW + 5]);
    expect(around('packTactics', amid(2), ['heavyHitter'])).toEqual([BLOW * 1.5, (BLOW + 2) * 1.5]);
  });

  it('Breeding Frenzy: a baby every 15 s', () => {
    expect(around('breedingFrenzy', (world) => broodSeconds(world))).toEqual([30, 15]);
  });

  it('Slime Split: three fallen slimes in ten leave two babies', () => {
    const babies = (world) => {
      for (let fall = 0; fall < 400; fall++) {
        world.slimes.health[putSlime(world, 'rancher')] = 0;
        play(world, ONE_TICK);
        world.run.statistics.babies += world.pickups.count;
        clearTable(world.pickups);
      }
      return world.run.statistics.babies / 400;
    };
    const [without, withIt] = around('slimeSplit', babies);
    expect(without).toBe(0);
    expect(Math.abs(withIt - 0.6)).toBeLessThan(0.12);
  });

  it('Swarm Lord: room for 30 more, and +20% HP and damage', () => {
    const bought = (world) => {
      order(world, { type: 'buy', kind: 'rancher', count: MAX_COUNT });
      return world.slimes.count;
    };
    expect(around('swarmLord', bought)).toEqual([5, 35]);
    expect(around('swarmLord', (world) => blowOf(world))).toEqual(blows(1, 1.2));
    expect(around('swarmLord', hpOf('rancher'))).toEqual(near(50, 60));
  });
});

describe('Elite Warriors', () => {
  it('Thick Skin: +30% HP', () => {
    expect(around('thickSkin', hpOf('rancher'))).toEqual(near(50, 65));
  });

  it('Heavy Hitter: +50% damage, multiplying with other bonuses', () => {
    expect(around('heavyHitter', (world) => blowOf(world))).toEqual(blows(1, 1.5));
    expect(around('heavyHitter', (world) => blowOf(world), ['swarmLord'])).toEqual(blows(1.2, 1.8));
  });

  it('Regeneration: 2% a second, out of combat only', () => {
    expect(around('regeneration', healing('rancher', false))).toEqual([0, 10]);
    expect(around('regeneration', healing('rancher', true))).toEqual([0, 0]);
  });

  it('Second Wind: a fallen slime rises with 30% HP, once a minute', () => {
    const afterFalls = (apartSeconds) => (world) => {
      const slime = putSlime(world, 'rancher');
      world.slimes.health[slime] = 0;
      play(world, apartSeconds);
      if (world.slimes.count > 0) world.slimes.health[slime] = 0;
      play(world, ONE_TICK);
      return world.slimes.health[slime];
    };
    expect(around('secondWind', afterFalls(61))).toEqual([0, expect.closeTo(0.3)]);
    expect(around('secondWind', afterFalls(59))).toEqual([0, 0]);
  });

  it('Immortal Guard: Elites, and only they, have double HP and heal as they fight', () => {
    expect(around('immortalGuard', hpOf('elite'))).toEqual(near(250, 500));
    expect(around('immortalGuard', hpOf('veteran'))).toEqual(near(150, 150));
    expect(around('immortalGuard', healing('elite', true), ['regeneration'])).toEqual([0, 10]);
    expect(around('immortalGuard', healing('veteran', true), ['regeneration'])).toEqual([0, 0]);
  });
});

describe('Ranch Economy', () => {
  it('Bountiful Harvest: babies are worth +50%', () => {
    expect(around('bountifulHarvest', (world) => babyWorth(world))).toEqual([5, 7.5]);
  });

  it('Auto-Ranch: babies collect themselves after 5 s', () => {
    const caughtAfter = (seconds) => (world) => {
      putPickup(world, 'baby', 5);
      return gainIn(world, 'tokens', () => play(world, seconds));
    };
    expect(around('autoRanch', caughtAfter(4.9))).toEqual([0, 0]);
    expect(around('autoRanch', caughtAfter(5))).toEqual([0, 5]);
  });

  it('Essence Magnet: essence within 80 flies to the pointer', () => {
    const drawn = (world) => {
      putPickup(world, 'essence', 1, 378, 300);
      putPickup(world, 'essence', 10, 218, 300);
      order(world, { type: 'cursor', at: { x: 300, y: 300 } });
      return gainIn(world, 'essence', () => play(world, 2));
    };
    expect(around('essenceMagnet', drawn)).toEqual([0, 1]);
  });

  it('Generous Spirit: a cleared wave pays +50%', () => {
    const [without, withIt] = around('generousSpirit', (world) => gainIn(world, 'tokens', () => winWave(world)));
    expect(withIt / without).toBeCloseTo(1.5, 1);
  });

  it('Golden Ranch: +5 tokens a second and +50% on drops, but never on crowns', () => {
    expect(around('goldenRanch', (world) => tokensASecond(world))).toEqual(near(0, 5));
    expect(around('goldenRanch', (world) => babyWorth(world))).toEqual([5, 7.5]);
    const [without, withIt] = around('goldenRanch', (world) => essenceFrom(world));
    expect(withIt / without).toBeCloseTo(1.5);
    const world = arena({ wave: 10, run: { skills: ['goldenRanch'] } });
    kill(world, putBoss(world, 'slimeKing'));
    expect(lying(world, 'crown')).toBe(3);
  });
});

describe('synergies between branches', () => {
  it('War Economy: each kill pays 2 tokens and 1 essence', () => {
    const paid = (currency) => (world) => {
      kill(world, putEnemy(world, 'spider'));
      return gainIn(world, currency, () => kill(world, putEnemy(world, 'spider')));
    };
    expect(around('warEconomy', paid('tokens'))).toEqual([0, 2]);
    expect(around('warEconomy', paid('essence'))).toEqual([0, 1]);
  });

  it('Speed Demon: half of all bites miss, unless the slime is slowed', () => {
    const landed = (slowTicks) => (world) => {
      const slime = putBystander(world, 'elite');
      const spider = putTough(world, 'spider', 400, 212);
      const log = play(world, 20, () => {
        world.enemies.attackTicks[spider] = 0;
        world.slimes.health[slime] = 1;
        world.slimes.slowTicks[slime] = slowTicks;
      });
      return only(log, 'slimeHit').length / only(log, 'enemyAttacks').length;
    };
    expect(around('speedDemon', landed(0))).toEqual(near(1, 0.5));
    expect(around('speedDemon', landed(9))).toEqual([1, 1]);
  });

  it('Legion: +2% HP and damage for each slime, up to a limit', () => {
    expect(
      around(
        'legion',
        withCrowd(9, (world) => blowOf(world)),
      ),
    ).toEqual(blows(1, 1.2));
    expect(around('legion', withCrowd(9, hpOf('rancher')))).toEqual(near(50, 60));
    const world = arena({ run: { skills: ['legion'], penLevel: 5 } });
    putArmy(world, { breeder: 100 });
    expect(blowOf(world, 'rancher', 400, 200)).toBeCloseTo(BLOW * LEGION_MAX);
  });
});

describe('keystones', () => {
  it('Seeker: a shot follows a target that steps aside, and finds another when its own falls', () => {
    const hits = (evade) => (world) => {
      const slime = putSlime(world, 'rancher');
      const dummy = putDummy(world, 400, 170);
      next(world, 'slimeAttacks');
      order(world, { type: 'release', ids: [world.slimes.id[slime]] });
      evade(world, dummy);
      return only(play(world, 2), 'enemyHit', 'enemyCrit').length;
    };
    const stepAside = (world, dummy) => place(world.enemies, dummy, 460, 170);
    const giveWay = (world, dummy) => {
      putDummy(world, 460, 170);
      kill(world, dummy);
    };
    expect(around('seeker', hits(stepAside))).toEqual([0, 1]);
    expect(around('seeker', hits(giveWay))).toEqual([0, 1]);
  });

  it('Chain Spark: a hit jumps to one neighbour', () => {
    const { share } = SKILLS.chainSpark.triggers[0].effect;
    expect(around('chainSpark', sideDamage(45))).toEqual([
      [0, 0],
      [expect.closeTo(share), 0],
    ]);
  });

  it('Splash: a hit bursts over all who are close', () => {
    const { share } = SKILLS.splash.triggers[0].effect;
    expect(around('splash', sideDamage(27))).toEqual([
      [0, 0],
      [expect.closeTo(share), expect.closeTo(share)],
    ]);
  });
});

describe('the tree', () => {
  it('has 21 nodes, and the eighteen at fixed prices', () => {
    const prices = SKILL_IDS.map((id) => SKILLS[id].points);
    expect(prices).toHaveLength(21);
    expect(prices.slice(0, 18)).toEqual([2, 3, 4, 5, 8, 2, 3, 4, 5, 8, 2, 3, 4, 5, 8, 4, 4, 5]);
  });

  it.each([
    ['packTactics', ['rapidBounce']],
    ['warEconomy', ['heavyHitter', 'bountifulHarvest']],
    ['speedDemon', ['rapidBounce', 'thickSkin']],
    ['legion', ['swarmLord', 'immortalGuard']],
    ['seeker', ['packTactics']],
    ['chainSpark', ['heavyHitter']],
    ['splash', ['essenceMagnet']],
  ])('sells %s once, and only after all of %j', (skill, required) => {
    const learning = (skills) => arena({ purse: { points: 20 }, run: { skills } });
    for (const missing of required) {
      expect(refusal(learning(required.filter((id) => id !== missing)), { type: 'skill', skill })).toBe('prerequisite');
    }
    const world = learning([...required]);
    expect(gainIn(world, 'points', () => order(world, { type: 'skill', skill }))).toBe(-SKILLS[skill].points);
    expect(refusal(world, { type: 'skill', skill })).toBe('maxed');
  });
});
