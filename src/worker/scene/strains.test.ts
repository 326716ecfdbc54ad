import { describe, expect, test } from 'vitest';
import { BREED, BREED_IDS, BREEDS } from '../../content/breeds.ts';
import { ENEMY, ENEMY_KINDS, isBoss } from '../../content/enemies.ts';
import { STRAIN_IDS } from '../../content/strains.ts';
import { TRAIT, TRAIT_IDS, WEAR } from '../../content/traits.ts';
import { CUE } from '../../protocol/events.ts';
import { FLAG, LAYER } from '../../protocol/frame/index.ts';
import { cue } from '../sim/effects/events.ts';
import { SHOT_KIND, STANCE } from '../sim/state/bodies.ts';
import { rowOf } from '../sim/state/table.ts';
import { named, openStudio, place } from './testing/studio.ts';

/** One enemy, and what Low quality would add to the picture without it. */
function withEnemy(columns = {}) {
  const studio = openStudio();
  const { world } = studio;
  const bare = new Set(studio.draw().map(({ name, layer }) => `${layer} ${name}`));
  const id = place(world.enemies, { kind: ENEMY.spider, x: 300, y: 200, hp: 9, maxHp: 9, size: 1, ...columns });
  const added = () =>
    studio
      .draw()
      .filter(
        ({ name, layer, flags }) => !bare.has(`${layer} ${name}`) && !(flags & FLAG.particle) && layer <= LAYER.top,
      );
  const look = () =>
    added()
      .map(({ name, red, green, blue }) => [name, red, green, blue].join())
      .join();
  function after(ticks, kind, detail, value = 0) {
    cue(world, kind, 300, 200, id, detail, value);
    studio.observe();
    world.tick += ticks;
    return look();
  }
  return { ...studio, id, row: rowOf(world.enemies, id), added, look, after };
}

const allDiffer = (looks) => expect(new Set(looks).size).toBe(looks.length);

describe('a trait', () => {
  const bearers = ENEMY_KINDS.filter((kind) => !isBoss(ENEMY[kind]) && kind !== 'decoy');

  test.each(bearers)('looks like no other on a %s, even on Low', (kind) => {
    const { world, row, look } = withEnemy({ kind: ENEMY[kind] });
    const wearing = (trait) => {
      for (const each of TRAIT_IDS) world.enemies[each][row] = each === trait ? WEAR.whole : 0;
      return look();
    };
    allDiffer([null, ...TRAIT_IDS].map(wearing));
  });

  test('comes off in a way of its own', () => {
    allDiffer([withEnemy().look(), ...TRAIT_IDS.map((trait) => withEnemy().after(4, CUE.traitOff, TRAIT[trait]))]);
  });

  test('is seen to come off each of a pack that loses it at once', () => {
    const { world, observe, draw } = openStudio();
    for (let x = 100; x <= 500; x += 50) {
      const id = place(world.enemies, { kind: ENEMY.spider, x, y: 200, hp: 9, maxHp: 9, size: 1 });
      cue(world, CUE.traitOff, x, 200, id, TRAIT.flying);
    }
    observe();
    world.tick += 4;
    expect(named(draw(), 'trait.wings1')).toHaveLength(world.enemies.count);
  });

  test('is seen to turn a hit aside', () => {
    const plated = withEnemy({ armoured: WEAR.whole });
    expect(plated.look()).not.toBe(plated.after(2, CUE.traitHolds, TRAIT.armoured));
  });

  test('lifts a flyer, which then falls rather than being on the ground at once', () => {
    const { world, row, draw } = withEnemy({ flying: WEAR.whole });
    const heightAfter = (ticks) => {
      world.tick += ticks;
      const { y, height } = draw().find(({ name }) => name.startsWith('spider.'));
      return 200 - (y - height);
    };
    const aloft = heightAfter(0);
    world.enemies.flying[row] = 0;
    const falling = heightAfter(2);
    expect([aloft > falling, falling > 0, heightAfter(15)]).toEqual([true, true, 0]);
  });

  test('leaves only a mound of a burrower that is under ground', () => {
    const { added } = withEnemy({ burrowing: WEAR.whole, stance: STANCE.burrowed });
    expect(added().map(({ name }) => name)).toEqual(['trait.mound']);
  });
});

describe('a strain', () => {
  test('lands in a way of its own', () => {
    allDiffer(STRAIN_IDS.map((strain) => withEnemy().after(4, CUE.strainHit, BREED[`${strain}+plain`])));
  });

  test.each(['rancher', 'arrow'])('is seen in the shots of a %s, a hybrid’s strains by turns', (kind) => {
    const { world, draw } = openStudio();
    world.breeds[1] = { ...world.breeds[0], index: BREED['ember+gale'] };
    for (const x of [300, 340]) place(world.shots, { kind: SHOT_KIND[kind], x, y: 200, stepX: 6, breed: 1 });
    const drawn = draw();
    expect([named(drawn, 'sign.ember').length, named(drawn, 'sign.gale').length]).toEqual([1, 1]);
  });

  test('lights the ground round an enemy that burns', () => {
    const lights = (burn) => named(withEnemy({ burn }).draw(), 'light').length;
    expect(lights(5)).toBe(lights(0) + 1);
  });
});

describe('a move', () => {
  const breeds = BREED_IDS.filter((breed) => BREEDS[breed].move);

  test('looks like no other, even on Low', () => {
    allDiffer(breeds.map((breed) => withEnemy().after(10, CUE.breedMove, BREED[breed], BREEDS[breed].move.radius)));
  });

  test('puts nothing but particles over a warning', () => {
    for (const breed of breeds) {
      const { after, added } = withEnemy();
      after(10, CUE.breedMove, BREED[breed], BREEDS[breed].move.radius);
      expect(
        added().filter(({ layer }) => layer > LAYER.bodies),
        breed,
      ).toEqual([]);
    }
  });

  test('that leaps is shown to its last link', () => {
    const { world, observe, draw } = openStudio();
    const storm = BREED['volt+volt'];
    cue(world, CUE.breedMove, 100, 200, 0, storm, 90);
    for (let link = 0; link < 20; link++) cue(world, CUE.arc, 100 + link * 30, 200, 0, storm, 0, 130 + link * 30, 200);
    observe();
    world.tick += 16;
    expect(Math.max(...named(draw(), 'fx.arc').map(({ x }) => x))).toBe(670);
  });
});

test('a storm of strains, traits and moves is thinned to a few hundred instances', () => {
  const { world, observe, draw } = withEnemy();
  const calm = draw().length;
  const kinds = [CUE.strainHit, CUE.arc, CUE.traitHolds, CUE.breedMove, CUE.venomCloud];
  for (let tick = 0; tick < 90; tick++, world.tick++) {
    for (let at = 0; at < 500; at++) {
      const detail = kinds[at % 5] === CUE.traitHolds ? TRAIT.armoured : BREED['ember+gale'];
      cue(world, kinds[at % 5], (at * 97) % 800, (at * 41) % 450, world.enemies.id[0], detail, 70);
    }
    observe();
  }
  expect(draw().length - calm).toBeGreaterThan(50);
  expect(draw().length - calm).toBeLessThan(350);
});
