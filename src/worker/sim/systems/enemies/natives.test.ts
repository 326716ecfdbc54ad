import { describe, expect, it } from 'vitest';
import { stageFor } from '../../../../content/banners.ts';
import { BIOMES } from '../../../../content/biomes.ts';
import { VICTORY_WAVE } from '../../../../content/bosses.ts';
import { CHARM_EATER, CROW, DOORMAN, PUFFBALL, TOAD, TORTOISE } from '../../../../content/enemies.ts';
import { fieldAt } from '../../../../content/maps/catalogue/index.ts';
import { siteOn } from '../../../../content/maps/spec.ts';
import { THEMES } from '../../../../content/themes.ts';
import { ARMOURED } from '../../../../content/traits.ts';
import { ARRIVALS } from '../../../../content/waves.ts';
import { stunEnemy } from '../../effects/damage.ts';
import { shootAt } from '../../effects/shots.ts';
import { planWave } from '../../formulas/wave-plan.ts';
import { SHOT_KIND, STANCE } from '../../state/bodies.ts';
import { rowsOf } from '../../state/table.ts';
import * as t from '../../testing/index.ts';
import { isPerched } from './crow.ts';

const NATIVES = ARRIVALS.filter(({ world }) => world !== undefined);
const SEEDS = [1, 2, 3, 4, 5, 6];
const planOf = (seed, wave, biome) =>
  planWave(seed, wave, biome, fieldAt({ ...siteOn('millbrook'), stage: stageFor(0, wave) }));
const kindsIn = (biome, first, last) =>
  new Set(
    SEEDS.flatMap((seed) =>
      Array.from({ length: last - first + 1 }, (_, at) =>
        planOf(seed, first + at, biome).spawns.map(({ kind }) => kind),
      ).flat(),
    ),
  );

describe.each(BIOMES.map(({ name }, biome) => ({ name, biome })))('the $name', ({ biome }) => {
  const own = NATIVES.filter(({ world }) => world === biome);

  it('has two enemies of its own, and meets no other world’s until the victory', () => {
    expect(own).toHaveLength(2);
    const [before, after] = [kindsIn(biome, 1, VICTORY_WAVE), kindsIn(biome, VICTORY_WAVE + 1, VICTORY_WAVE + 9)];
    expect(NATIVES.filter(({ kind }) => before.has(kind))).toEqual(own);
    expect(NATIVES.filter(({ kind }) => after.has(kind))).toEqual(NATIVES);
  });

  it('meets each first on the wave of its arrival, and later in a lane of its own', () => {
    for (const { kind, fromWave } of own) {
      expect(kindsIn(biome, 1, fromWave - 1)).not.toContain(kind);
      for (const seed of SEEDS) expect(planOf(seed, fromWave, biome).spawns.map((one) => one.kind)).toContain(kind);
      const later = SEEDS.flatMap((seed) =>
        [31, 32, 33, 34, 36, 37].flatMap((wave) => planOf(seed, wave, biome).themes),
      );
      expect(later.map((theme) => THEMES[theme].pattern[0])).toContain(kind);
    }
  });
});

it('a Doorman’s door takes most of a shot from ahead, and none of one from the side', () => {
  const taken = (dx, dy) => {
    const world = t.arena();
    const beetle = t.putTough(world, 'doorman', 400, 150);
    t.play(world, 0.5);
    world.stats.critChance = 0;
    stunEnemy(world, beetle, 5);
    shootAt(world, SHOT_KIND.rancher, world.enemies.x[beetle] + dx, world.enemies.y[beetle] + dy, beetle, 100, 0);
    t.play(world, 1);
    return t.hpLost(world, beetle);
  };
  expect(taken(0, 70)).toBeCloseTo(100 * DOORMAN.share);
  expect(taken(70, 0)).toBeCloseTo(100);
});

describe('a Burr Tortoise', () => {
  it('is armoured against shots, and not against a Shadow', () => {
    const world = t.arena();
    world.stats.critChance = 0;
    const tortoise = t.putDummy(world, 400, 200, 'tortoise');
    expect(t.landHit(world, tortoise)).toBeCloseTo(100 * ARMOURED.share);
    expect(t.landHit(world, tortoise, 100, SHOT_KIND.shadow)).toBeCloseTo(100);
  });

  it('fires a fan, which hits a whole row from afar', () => {
    const world = t.arena();
    const row = [-2, -1, 0, 1, 2].map((place) => t.putBystander(world, 'elite', 400 + place * 32, 260));
    t.putTough(world, 'tortoise', 400, 150);
    t.next(world, 'enemyAttacks');
    expect(new Set(rowsOf(world.shots).map((shot) => world.shots.stepX[shot])).size).toBe(TORTOISE.burrs);
    t.play(world, 1.5);
    expect(row.filter((slime) => world.slimes.health[slime] < 1).length).toBeGreaterThan(2);
  });
});

describe('a Puffball', () => {
  it('bursts on the slimes that it reaches, and is no kill', () => {
    const world = t.arena();
    const slimes = [400, 432, 560].map((x) => t.putBystander(world, 'elite', x, 240));
    t.putTough(world, 'puffball', 405, 190);
    t.playUntil(world, () => world.enemies.count === 0, 5);
    expect(slimes.map((row) => world.slimes.health[row] < 1)).toEqual([true, true, false]);
    expect(world.run.tally.kills).toBe(0);
  });

  it('bursts on its friends if it is popped first', () => {
    const world = t.arena();
    const slime = t.putBystander(world, 'elite', 400, 230);
    const [near, far] = [t.putDummy(world, 430, 200), t.putDummy(world, 520, 200)];
    const puffball = t.putEnemy(world, 'puffball', 400, 200, 100);
    t.kill(world, puffball);
    expect([t.hpLost(world, near), t.hpLost(world, far)]).toEqual([100 * PUFFBALL.popFactor, 0]);
    expect(world.slimes.health[slime]).toBe(1);
  });
});

it('a tower holds its fire under a Rust Crow, until the crow tires or dies', () => {
  for (const rid of [(world) => t.play(world, CROW.perchSeconds), (world, crow) => t.kill(world, crow)]) {
    const world = t.valley({ purse: { tokens: 1e5 } });
    const [pad] = world.field.pads;
    t.putSlime(world, 'rancher');
    t.order(world, { type: 'dismiss', ids: t.idsOfRows(world.slimes, [0]) });
    t.order(world, { type: 'build', kind: 'arrowTower', at: pad });
    t.putDummy(world, pad.x + 60, pad.y);
    t.next(world, 'towerFires');
    const crow = t.putTough(world, 'crow', pad.x - 120, pad.y);
    t.playUntil(world, () => isPerched(world, crow), 10);
    expect(t.only(t.play(world, 4), 'towerFires')).toEqual([]);
    rid(world, crow);
    expect(t.only(t.play(world, 4), 'towerFires')).not.toEqual([]);
  }
});

describe('a Gulper Toad', () => {
  function hooked() {
    const world = t.arena();
    const [front, back] = [t.putBystander(world, 'elite', 440, 190), t.putBystander(world, 'elite', 400, 265)];
    const toad = t.putTough(world, 'toad', 400, 150);
    t.playUntil(world, () => world.enemies.stance[toad] === STANCE.charging, 5);
    return { world, front, back, toad };
  }

  it('reels in the back row, and chews on it for a while', () => {
    const { world, front, back, toad } = hooked();
    t.play(world, TOAD.holdSeconds - 1);
    expect(world.slimes.y[back]).toBeLessThan(215);
    expect(world.slimes.stunTicks[back]).toBeGreaterThan(0);
    expect([front, back].map((row) => world.slimes.health[row] < 1)).toEqual([false, true]);
    t.play(world, 1.2);
    expect(world.enemies.stance[toad]).toBe(STANCE.walking);
  });

  it.each([
    [
      'the slime is dragged away',
      ({ world, back }) => t.order(world, { type: 'move', ids: [world.slimes.id[back]], to: { x: 300, y: 260 } }),
    ],
    ['it is stunned', ({ world, toad }) => stunEnemy(world, toad, 0.4)],
  ])('lets go when %s', (_, free) => {
    const fight = hooked();
    free(fight);
    t.play(fight.world, 0.7);
    expect(fight.world.enemies.stance[fight.toad]).toBe(STANCE.walking);
    expect(fight.world.slimes.stunTicks[fight.back]).toBe(0);
  });
});

describe('a Charm Eater', () => {
  function gaping() {
    const world = t.readyToCast('shove');
    const eater = t.putTough(world, 'charmEater', 400, 190);
    t.next(world, 'enemyWindsUp');
    return { world, eater };
  }

  it('eats a charge that is left waiting, and grows', () => {
    const { world, eater } = gaping();
    t.play(world, CHARM_EATER.windupSeconds + 0.2);
    expect(world.run.abilities.shove.charges).toBe(0);
    expect(world.run.abilities.shove.chargeTicks).toBeGreaterThan(0);
    expect(world.enemies.maxHp[eater]).toBe(t.TOUGH_HP * CHARM_EATER.growth);
  });

  it('goes hungry if the ability is cast first', () => {
    const { world, eater } = gaping();
    t.castNow(world, 'shove');
    t.play(world, CHARM_EATER.windupSeconds + 1);
    expect(world.enemies.maxHp[eater]).toBe(t.TOUGH_HP);
  });
});
