import { describe, expect, it } from 'vitest';
import { BREED_IDS, BREEDS, moveOf, strainsOfBreed } from '../../../content/breeds.ts';
import { alleleOf, genomeOf, purebred, TOP_RANK } from '../../../content/genomes.ts';
import { CHALLENGE_IDS } from '../../../content/honours/challenges.ts';
import { STRAIN_IDS } from '../../../content/strains.ts';
import { ticks } from '../../../content/time.ts';
import { TRAIT_UNDONE_BY } from '../../../content/traits.ts';
import * as t from '../testing/index.ts';
import { hurtEnemy } from './damage.ts';
import { giveTrait } from './traits.ts';

const [X, Y, HIT] = [250, 150, 100];
const WITH_PRIZES = { profile: { challengesWon: CHALLENGE_IDS } };
const HYBRIDS = BREED_IDS.filter((breed) => strainsOfBreed(breed).length === 2);

/** The lowest rank of the breed that has its move. */
function genomeFor(breed) {
  const [one, other] = strainsOfBreed(breed);
  return other ? genomeOf(alleleOf(one, 1), alleleOf(other, 1)) : purebred(one, TOP_RANK);
}

/** A victim, a neighbour within the move's reach and an enemy well out of it. `moves` forces the move or forbids it. */
function stage(breed, moves = true) {
  const { radius } = BREEDS[breed].move;
  const world = t.bred(genomeFor(breed), t.arena(WITH_PRIZES));
  world.stats.moveChance = moves ? 1e6 : 0;
  const [victim, near, far] = [0, radius * 0.9, radius * 2 + 100].map((away) => t.putDummy(world, X + away, Y));
  return { world, enemies: world.enemies, victim, near, far, hit: () => t.landHit(world, victim, HIT) };
}

/** What the move adds to a figure, over what the breed's strains do by themselves. */
const addedBy = (breed, measure) => measure(stage(breed)) - measure(stage(breed, false));

/** One check for each thing that a move can be said to do. */
const EFFECTS = {
  damage(breed, share) {
    const lost = ({ world, hit, near }) => [hit(), t.hpLost(world, near)][1];
    expect(addedBy(breed, lost)).toBeCloseTo(HIT * share);
  },
  burn(breed, share) {
    const burnt = ({ world, hit, near }) => {
      hit();
      // Out of any puddle, which is measured by itself.
      world.enemies.x[near] += 100;
      t.play(world, 8);
      return t.hpLost(world, near);
    };
    expect(addedBy(breed, burnt)).toBeCloseTo(HIT * share);
  },
  leaps(breed, leaps) {
    const world = t.bred(genomeFor(breed), t.arena(WITH_PRIZES));
    world.stats.moveChance = 1e6;
    const line = Array.from({ length: leaps + 3 }, (_, at) => t.putDummy(world, 30 + at * 26, Y));
    t.landHit(world, line[0]);
    t.play(world, 1);
    expect(line.filter((row) => t.hpLost(world, row) > 0)).toEqual(line.slice(0, leaps + 1));
  },
  freezeSeconds: lasting('frozenTicks'),
  stunSeconds: lasting('stunTicks'),
  slowSeconds: lasting('slowTicks'),
  push(breed, distance) {
    const { world, enemies, near, hit } = stage(breed);
    const before = enemies.x[near];
    hit();
    t.play(world, 0.5);
    expect(Math.abs(enemies.x[near] - before - distance)).toBeLessThan(3);
  },
  expose(breed, share) {
    const { world, near, hit } = stage(breed);
    hit();
    const before = t.hpLost(world, near);
    hurtEnemy(world, near, HIT, 0);
    expect(t.hpLost(world, near) - before).toBeCloseTo(HIT * (1 + share));
  },
  reaps(breed, share) {
    const survives = (left) => {
      const { enemies, near, hit } = stage(breed);
      enemies.hp[near] *= left;
      hit();
      return enemies.hp[near] > 0;
    };
    expect([share * 0.95, share * 1.05].map(survives)).toEqual([false, true]);
  },
  puddle(breed, share) {
    const { world, enemies, victim, hit } = stage(breed);
    hit();
    enemies.x[victim] -= 100;
    const wader = t.putDummy(world, X, Y);
    t.play(world, 2);
    expect(t.hpLost(world, wader)).toBeCloseTo(2 * HIT * share);
  },
  heals(breed, share) {
    const { world, hit } = stage(breed);
    const slimes = [Y + 50, 420].map((y) => t.putBystander(world, 'warrior', X, y));
    for (const row of slimes) world.slimes.health[row] = 0.5;
    hit();
    expect(slimes.map((row) => world.slimes.health[row])).toEqual([expect.closeTo(0.5 + share), 0.5]);
  },
  bubbleSeconds(breed, seconds) {
    const { world, hit } = stage(breed);
    const slimes = [Y + 50, 420].map((y) => t.putBystander(world, 'warrior', X, y));
    hit();
    expect(slimes.map((row) => world.slimes.bubbleTicks[row])).toEqual([ticks(seconds), 0]);
  },
};

function lasting(column) {
  return (breed, seconds) => {
    const { enemies, near, hit } = stage(breed);
    enemies[column][near] = 0;
    hit();
    expect(enemies[column][near]).toBe(ticks(seconds));
  };
}

it('all 28 hybrids have a name of their own, and at least 14 a reaction', () => {
  expect(new Set(HYBRIDS.map((breed) => BREEDS[breed].name)).size).toBe(28);
  expect(HYBRIDS.filter((breed) => moveOf(genomeFor(breed))).length).toBeGreaterThanOrEqual(14);
});

it.each(STRAIN_IDS)('%s has a signature only as a purebred of the highest rank', (strain) => {
  const top = alleleOf(strain, TOP_RANK);
  const lesser = [purebred(strain, TOP_RANK - 1), genomeOf(top, alleleOf(strain, 1)), genomeOf(top, 'plain')];
  expect(lesser.map((genome) => moveOf(genome))).toEqual([null, null, null]);
  expect(moveOf(purebred(strain, TOP_RANK))).not.toBeNull();
});

describe.each(BREED_IDS.flatMap((breed) => (BREEDS[breed].move ? [[BREEDS[breed].move.name, breed]] : [])))(
  '%s, of %s,',
  (_, breed) => {
    const { name, blurb, chance, radius, ...effects } = BREEDS[breed].move;

    it.each(Object.entries(effects))('has %s %d', (effect, figure) => EFFECTS[effect](breed, figure));

    it('comes as often as it says', () => {
      const { world, hit } = stage(breed);
      world.stats.moveChance = 1;
      const hits = Math.round(200 / chance);
      for (let landed = 0; landed < hits; landed++) hit();
      expect(Math.abs(world.run.statistics.breedMoves - 200)).toBeLessThan(4 * Math.sqrt(200));
    });

    it('wears down the traits that it answers, within its reach and no farther', () => {
      for (const trait of strainsOfBreed(breed).map((strain) => TRAIT_UNDONE_BY[strain])) {
        const worn = (who) => (scene) => {
          giveTrait(scene.world, scene[who], trait);
          scene.enemies[trait][scene[who]] = 255;
          scene.hit();
          return 255 - scene.enemies[trait][scene[who]];
        };
        expect([addedBy(breed, worn('near')) > 0, addedBy(breed, worn('far'))]).toEqual([true, 0]);
      }
    });

    it('neither holds, moves nor finishes a boss', () => {
      const { world, enemies, hit } = stage(breed);
      const boss = t.putBoss(world, 'slimeKing', X, Y + 20);
      enemies.maxHp[boss] = 1e9;
      enemies.hp[boss] = 1e6;
      hit();
      expect([enemies.frozenTicks[boss], enemies.stunTicks[boss], enemies.pushTicks[boss]]).toEqual([0, 0, 0]);
      expect(enemies.hp[boss]).toBeGreaterThan(0);
    });
  },
);
