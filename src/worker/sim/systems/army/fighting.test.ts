import { describe, expect, it } from 'vitest';
import { POST, SHOT, SLIME_KINDS, SLIMES } from '../../../../content/slimes.ts';
import { BASE_STATS } from '../../../../content/stats.ts';
import { TRAINING } from '../../../../content/training.ts';
import { hitEnemy } from '../../effects/hits.ts';
import { shootAt } from '../../effects/shots.ts';
import { distanceTo } from '../../maths/geometry.ts';
import { SHOT_KIND } from '../../state/bodies.ts';
import {
  arena,
  biteOn,
  blowOf,
  castNow,
  hpLost,
  kill,
  next,
  only,
  order,
  play,
  playUntil,
  putDummy,
  putSlime,
  putTough,
  reachOf,
  readyToCast,
} from '../../testing/index.ts';
import { MEADOW } from '../../testing/meadow.ts';

const SHOOTERS = SLIME_KINDS.filter((kind) => SLIMES[kind].damage > 0 && !SLIMES[kind].melee);

describe('a fighter', () => {
  it.each(SHOOTERS)('if a %s, has the HP, the range, the blow and the pace of its entry', (kind) => {
    const { hp, damage, hitsPerSecond, range } = SLIMES[kind];
    expect(biteOn(arena(), kind).hp).toBeCloseTo(hp, 1);
    expect(Math.abs(reachOf(arena(), kind) - range)).toBeLessThan(4);
    const world = arena();
    putSlime(world, kind);
    putDummy(world, 400, 240 - range);
    next(world, 'slimeAttacks');
    const log = play(world, 20.5 / hitsPerSecond);
    expect(only(log, 'slimeAttacks')).toHaveLength(20);
    expect(new Set(only(log, 'enemyHit').map(({ value }) => value))).toEqual(new Set([damage]));
  });

  it('if a Shadow, hits with no shot', () => {
    const world = arena();
    expect(blowOf(world, 'shadow')).toBe(SLIMES.shadow.damage);
    expect(world.shots.generation).toBe(0);
  });

  it('if a Crystal, hits weakly up close', () => {
    const { damage, brittle } = SLIMES.crystal;
    expect(blowOf(arena(), 'crystal')).toBe(damage * brittle.close);
  });

  it('if a Crystal, pierces one enemy and no more, and hurts the second less', () => {
    const world = arena();
    putSlime(world, 'crystal', 400, 280);
    const line = [230, 190, 150].map((y) => putDummy(world, 400, y));
    next(world, 'slimeAttacks');
    play(world, 0.9 / SLIMES.crystal.hitsPerSecond);
    const { damage } = SLIMES.crystal;
    expect(line.map((row) => hpLost(world, row))).toEqual([damage, damage * SHOT.piercedShare, 0]);
  });

  it('leads a moving target', () => {
    const world = arena();
    const slime = putSlime(world, 'crystal', 300, 200);
    world.slimes.readiness[slime] = 1;
    const wolf = putTough(world, 'gnat', 396, 170);
    order(world, { type: 'mark', id: world.enemies.id[wolf] });
    play(world, 0.2, () => {
      world.slimes.evolveTicks[slime] = 2;
    });
    next(world, 'slimeAttacks');
    play(world, 0.8);
    expect(hpLost(world, wolf)).toBeGreaterThan(0);
  });

  it('fires shots that fly at 200 and last 2 s', () => {
    const world = arena();
    shootAt(world, SHOT_KIND.rancher, 100, 200, putDummy(world, 700, 200), 5, 0);
    play(world, 1);
    expect(world.shots.x[0]).toBeCloseTo(300, 0);
    expect(playUntil(world, () => world.shots.count === 0)).toBe(1);
  });

  it('now and then lands a critical hit', () => {
    const world = arena();
    const dummy = putDummy(world);
    for (let hit = 0; hit < 5000; hit++) hitEnemy(world, dummy, 1, SHOT_KIND.rancher);
    const criticals = (hpLost(world, dummy) - 5000) / (BASE_STATS.critFactor - 1);
    expect(Math.abs(criticals / 5000 - BASE_STATS.critChance)).toBeLessThan(0.01);
  });

  it('does not stack with others, nor enemies with enemies', () => {
    const world = arena();
    const slimes = [putSlime(world, 'rancher', 200, 300), putSlime(world, 'rancher', 200, 300)];
    const enemies = [putDummy(world, 600, 150), putDummy(world, 600, 150)];
    play(world, 1);
    const gap = (table, [a, b]) => distanceTo(table, a, table.x[b], table.y[b]);
    expect(gap(world.slimes, slimes)).toBeGreaterThan(18);
    expect(gap(world.enemies, enemies)).toBeGreaterThan(18);
  });
});

describe('a post', () => {
  const guarding = (away) => {
    const world = arena();
    const slime = putSlime(world, 'warrior', 200, 300);
    return { world, slime, dummy: putDummy(world, 200 + away, 300) };
  };

  it('is defended within its reach, and then returned to', () => {
    const { world, slime, dummy } = guarding(POST.reach);
    next(world, 'enemyHit');
    expect(world.slimes.x[slime]).toBeGreaterThan(240);
    kill(world, dummy);
    play(world, 5);
    expect(distanceTo(world.slimes, slime, 200, 300)).toBeLessThanOrEqual(1);
  });

  it('is not left for an enemy beyond its reach', () => {
    const { world, slime } = guarding(POST.reach + 20);
    play(world, 2);
    expect(world.slimes.x[slime]).toBe(200);
  });

  it('is left for a marked enemy from further off, until the mark wears off', () => {
    const { world, slime, dummy } = guarding(POST.markReach - 5);
    order(world, { type: 'mark', id: world.enemies.id[dummy] });
    play(world, POST.markSeconds - 0.5);
    expect(world.slimes.x[slime]).toBeGreaterThan(300);
    play(world, 8);
    expect(distanceTo(world.slimes, slime, 200, 300)).toBeLessThanOrEqual(1);
  });

  it('is not left for a mark beyond even that', () => {
    const { world, slime, dummy } = guarding(POST.markReach + 5);
    order(world, { type: 'mark', id: world.enemies.id[dummy] });
    play(world, 2);
    expect(world.slimes.x[slime]).toBe(200);
  });
});

describe('targeting', () => {
  function victimUnder(rule, marked?) {
    const world = arena();
    putSlime(world, 'crystal', 400, 230);
    const enemies = {
      nearest: putDummy(world, 400, 190),
      house: putDummy(world, 400, 310),
      strongest: putDummy(world, 480, 230),
      support: putDummy(world, 320, 230, 'moth'),
    };
    world.enemies.maxHp[enemies.strongest] = world.enemies.hp[enemies.strongest] *= 2;
    order(world, { type: 'targeting', kind: 'crystal', rule });
    if (marked) order(world, { type: 'mark', id: world.enemies.id[enemies[marked]] });
    play(world, 3);
    return Object.keys(enemies).filter((name) => hpLost(world, enemies[name]) > 0);
  }

  it.each(['nearest', 'house', 'strongest', 'support'])('follows the rule %s', (rule) => {
    expect(victimUnder(rule)).toEqual([rule]);
  });

  it('puts a mark before any rule', () => {
    expect(victimUnder('nearest', 'strongest')).toEqual(['strongest']);
  });
});

describe('training', () => {
  const gain = (id) => 1 + (3 * TRAINING[id].modifiers[0].percent) / 100;
  const ratio = (id, measure, open = arena) => measure(open({ training: { [id]: 3 } })) / measure(open({}));

  it('adds 10% damage or HP a level', () => {
    expect(ratio('damage', (world) => blowOf(world))).toBeCloseTo(1.3);
    expect(ratio('health', (world) => biteOn(world).hp)).toBeCloseTo(1.3);
  });

  it('quickens attacks', () => {
    const attacks = (world) => {
      blowOf(world);
      return only(play(world, 60), 'slimeAttacks').length;
    };
    expect(ratio('haste', attacks)).toBeCloseTo(gain('haste'), 1);
  });

  it('strengthens abilities', () => {
    const slammed = (world) => {
      const dummy = putDummy(world);
      castNow(world, 'slam');
      return hpLost(world, dummy);
    };
    expect(ratio('power', slammed, (setting) => readyToCast('slam', 0, setting))).toBeCloseTo(gain('power'));
  });
});

describe('the formation’s line', () => {
  /** Where a Shadow of the formation stands after a few seconds with an enemy waiting among the trees. */
  function standAgainst(kind, marked) {
    const world = arena();
    const slime = putSlime(world, 'shadow', 400, MEADOW.house.y - MEADOW.muster.line);
    world.slimes.posted[slime] = 0;
    const enemy = putDummy(world, 400, 90, kind);
    if (marked) order(world, { type: 'mark', id: world.enemies.id[enemy] });
    world.run.banners[0] = { x: 400, y: MEADOW.house.y - MEADOW.muster.line };
    play(world, 3);
    return world.slimes.y[slime];
  }

  it('is held against an enemy that will come to it', () => {
    expect(standAgainst('spider', false)).toBeGreaterThanOrEqual(MEADOW.house.y - MEADOW.muster.line - 1);
  });

  it('is broken for a marked enemy, and for a healer that hangs back', () => {
    expect(standAgainst('spider', true)).toBeLessThan(MEADOW.house.y - MEADOW.muster.line - 30);
    expect(standAgainst('moth', false)).toBeLessThan(MEADOW.house.y - MEADOW.muster.line - 30);
  });
});
