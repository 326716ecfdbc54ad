import { describe, expect, test } from 'vitest';
import { ENEMY } from '../../content/enemies.ts';
import { apart, distanceToPath } from '../../content/geometry.ts';
import { TERRAIN } from '../../content/maps/terrain.ts';
import { TOWER_DECK } from '../../content/sprites/valley.ts';
import { STRUCTURE, STRUCTURE_KINDS } from '../../content/structures.ts';
import { CUE } from '../../protocol/events.ts';
import { cue } from '../sim/effects/events.ts';
import { settle } from '../sim/effects/settle.ts';
import { shootAt } from '../sim/effects/shots.ts';
import { openValley } from '../sim/effects/site.ts';
import { SHOT_KIND } from '../sim/state/bodies.ts';
import { clearTable, rowOf } from '../sim/state/table.ts';
import { flyShots } from '../sim/systems/combat/shots.ts';
import { reapStructures } from '../sim/systems/structures/breaking.ts';
import { putHero } from '../sim/testing/hero.ts';
import { named, openStudio, place, textOf } from './testing/studio.ts';

/** The whole valley, with nothing on it. */
function emptyValley() {
  const studio = openStudio();
  openValley(studio.world, 30);
  clearTable(studio.world.slimes);
  clearTable(studio.world.structures);
  settle(studio.world);
  studio.world.cues.count = 0;
  const build = (kind, values = {}) =>
    place(studio.world.structures, { kind: STRUCTURE[kind], level: 1, health: 1, x: 300, y: 100, ...values });
  return { ...studio, build };
}
const wolf = { kind: ENEMY.wolf, hp: 30, maxHp: 30, size: 1 };

test.each(STRUCTURE_KINDS)('a %s has a picture of its own', (kind) => {
  const { build, draw } = emptyValley();
  build(kind);
  expect(
    draw()
      .filter(({ x, y }) => x === 300 && y === 100)
      .map(({ name }) => name.replace(/^outpost\.|\.1$/g, '')),
  ).toContain(kind);
});

describe('a tower', () => {
  test('sleeps until it is crewed, and then has its slime on top', () => {
    const { world, build, draw } = emptyValley();
    const tower = build('arrowTower');
    expect(named(draw(), 'fx.snore')).toHaveLength(1);
    place(world.slimes, { x: 300, y: 100, health: 1, tower });
    const names = draw().map(({ name }) => name);
    expect(names).not.toContain('fx.snore');
    expect(names.indexOf('rancher')).toBeGreaterThan(names.indexOf('arrowTower.1'));
    expect(named(draw(), 'rancher')).toMatchObject([{ height: TOWER_DECK }]);
  });

  test('in hand lights up the empty pads, which no other structure does', () => {
    const { world, build, draw } = emptyValley();
    const [taken, ...empty] = world.field.pads;
    build('frostTower', taken);
    expect(named(draw({ building: 'cannonTower' }), 'auraElite')).toMatchObject(empty);
    expect(named(draw({ building: 'barrier' }), 'auraElite')).toEqual([]);
  });

  test('lobs a cannonball from its deck, down on to the enemy, where it bursts', () => {
    const { world, draw, observe } = emptyValley();
    const enemy = rowOf(world.enemies, place(world.enemies, { ...wolf, x: 400, y: 100 }));
    settle(world);
    shootAt(world, SHOT_KIND.cannonball, 300, 100, enemy, 1, 0);
    const heights = [];
    for (; world.shots.count > 0; world.tick++) {
      heights.push(named(draw(), 'fx.cannonball')[0].height);
      flyShots(world);
      observe();
    }
    expect(heights[0]).toBe(TOWER_DECK);
    expect(Math.max(...heights)).toBeGreaterThan(TOWER_DECK * 2);
    expect(heights.at(-1)).toBeLessThan(TOWER_DECK);
    expect(named(draw(), 'fx.crack')).toMatchObject([{ x: 400, y: 100 }]);
  });
});

describe('an outpost', () => {
  const signsOf = (values, enemyX?) => {
    const { world, build, draw } = emptyValley();
    build('pond', values);
    if (enemyX) place(world.enemies, { ...wolf, x: enemyX, y: 100 });
    const signs = ['fx.mallet', 'essence', 'fx.alert', 'glyph.times'];
    return draw()
      .filter(({ x, name }) => x === 300 && signs.includes(name))
      .map(({ name }) => name);
  };

  test('shows whether it is ruined, safe, threatened or plundered', () => {
    expect(signsOf({ level: 0 })).toEqual(['fx.mallet']);
    expect(signsOf({}, 600)).toEqual(['essence']);
    expect(signsOf({}, 400)).toEqual(['fx.alert']);
    expect(signsOf({ health: 0 })).toEqual(['essence', 'glyph.times']);
  });

  test('swells an enemy that has feasted there', () => {
    const { world, draw } = emptyValley();
    place(world.enemies, { ...wolf, x: 100, y: 100 });
    place(world.enemies, { ...wolf, x: 200, y: 100, gorged: 1 });
    const [rim, lean, fat] = named(draw(), 'wolf.walk0');
    expect(fat.sizeX).toBeGreaterThan(lean.sizeX * 1.2);
    expect(rim.sizeX).toBeGreaterThan(fat.sizeX);
  });
});

describe('an obstacle', () => {
  test('cracks more as it is worn down, under its mark', () => {
    const { world, build, draw } = emptyValley();
    world.run.mark = build('boulder');
    const fissuresAt = (health) => {
      world.structures.health[rowOf(world.structures, world.run.mark)] = health;
      return named(draw(), 'fx.fissure').length;
    };
    expect([1, 0.7, 0.4, 0.1].map(fissuresAt)).toEqual([0, 1, 2, 3]);
    expect(named(draw(), 'fx.reticle')).toHaveLength(1);
  });

  test.each([
    ['chest', 'fx.chest'],
    ['cage', 'fx.love'],
  ])('that is a %s shows its prize only if it was broken to order', (kind, prize) => {
    const showsPrize = (marked) => {
      const { world, build, draw, observe } = emptyValley();
      const id = build(kind, { health: 0 });
      world.run.mark = marked ? id : 0;
      reapStructures(world);
      observe();
      return named(draw(), prize).length > 0;
    };
    expect([true, false].map(showsPrize)).toEqual([true, false]);
  });
});

describe('a banner', () => {
  function twoSquads() {
    const studio = emptyValley();
    studio.world.run.banners[1] = { x: 600, y: 100 };
    for (let slime = 0; slime < 12; slime++) place(studio.world.slimes, { x: 600, y: 150, health: 1, banner: 1 });
    place(studio.world.slimes, { x: 500, y: 150, health: 1, banner: 1, posted: 1 });
    place(studio.world.slimes, { x: 200, y: 150, health: 1 });
    return studio;
  }

  test('counts its squad, without those that have posts of their own', () => {
    expect(textOf(twoSquads().draw())).toBe('12');
  });

  test('is see-through while an enemy is behind it', () => {
    const { world, draw } = twoSquads();
    place(world.enemies, { ...wolf, x: 500, y: 70 });
    expect(named(draw(), 'banner.1')[0].alpha).toBe(1);
    place(world.enemies, { ...wolf, x: 600, y: 70 });
    expect(named(draw(), 'banner.1')[0].alpha).toBeLessThan(0.6);
  });

  test('stands behind the hero', () => {
    const { world, draw } = twoSquads();
    const { x, y } = world.run.banners[1];
    putHero(world, x, y - 20);
    const names = draw().map(({ name }) => name);
    expect(names.indexOf('hero')).toBeGreaterThan(names.indexOf('banner.1'));
  });

  test('is see-through in front of any part of a boss', () => {
    const { world, draw } = twoSquads();
    const { x, y } = world.run.banners[1];
    const alpha = () => named(draw(), 'banner.1')[0].alpha;
    place(world.enemies, { ...wolf, x: x + 45, y: y + 25 });
    expect(alpha()).toBe(1);
    place(world.enemies, { ...wolf, kind: ENEMY.broodMother, x: x + 45, y: y + 25 });
    expect(alpha()).toBeLessThan(0.6);
  });

  test('dims all but its own slimes while it is hovered or held', () => {
    const { draw } = twoSquads();
    const pointedOut = (focus) =>
      named(draw(focus), 'rancher')
        .filter(({ red }) => red === 1)
        .map(({ x }) => x);
    expect(pointedOut({})).toHaveLength(14);
    expect(pointedOut({ hovered: 2 })).toEqual(Array(12).fill(600));
    expect(pointedOut({ banner: 0, hovered: 2 })).toEqual([200]);
  });
});

test('the forecast runs from the forest to the house, and round a barrier', () => {
  const { world, draw } = emptyValley();
  world.run.phase = 'break';
  world.plan = { ...world.plan, lanes: [1] };
  const arrows = () => named(draw(), 'fx.chevron');
  const nearest = (to) => Math.min(...arrows().map((arrow) => apart(arrow, to)));
  const barrier = { x: 400, y: 50 };
  expect(arrows().filter(({ x, y }) => distanceToPath(world.ways[1], x, y) > 10)).toEqual([]);
  expect(nearest(world.ways[1][0])).toBeLessThan(40);
  expect(nearest(world.field.house)).toBeLessThan(110);
  expect(nearest(barrier)).toBeLessThan(16);
  place(world.structures, { kind: STRUCTURE.barrier, level: 1, health: 1, ...barrier });
  settle(world);
  expect(nearest(barrier)).toBeGreaterThan(16);
});

test('an enemy is not seen between the ends of a portal', () => {
  const { world, draw, observe } = emptyValley();
  const id = place(world.enemies, { ...wolf, x: 100, y: 100 });
  draw();
  world.enemies.x[rowOf(world.enemies, id)] = 700;
  cue(world, CUE.enemyWarps, 100, 100, id, ENEMY.wolf, 0, 700, 100);
  observe();
  expect(named(draw(), 'wolf.walk0')).toMatchObject([{ fromX: 700, x: 700 }]);
});

test('lava burns what is pushed into it, and water does not', () => {
  const burns = (terrain) => {
    const { world, draw, observe } = emptyValley();
    cue(world, CUE.enemySinks, 100, 100, 0, terrain);
    observe();
    return named(draw(), 'fx.flame').length > 0;
  };
  expect([TERRAIN.lava, TERRAIN.water].map(burns)).toEqual([true, false]);
});

test('the ground shakes as the valley opens', () => {
  const { world, draw, observe, look } = openStudio();
  openValley(world, 30);
  observe();
  draw();
  expect(look.shakeUnits).toBeGreaterThan(0);
});
