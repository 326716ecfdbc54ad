import { describe, expect, it } from 'vitest';
import { HAZARD, HAZARD_SPECS } from '../../../../content/bosses.ts';
import { purebred } from '../../../../content/genomes.ts';
import { apart } from '../../../../content/geometry.ts';
import { FULL_TILT, HERO } from '../../../../content/hero.ts';
import { cellX, cellY, terrainAt } from '../../../../content/maps/cells.ts';
import { createHorde } from '../../../origins/horde.ts';
import { createScenario } from '../../../origins/scenarios.ts';
import { worldOfSave } from '../../../save/index.ts';
import { saveOf } from '../../../save/testing/games.ts';
import { addHazard } from '../../effects/hazards.ts';
import { addStud } from '../../effects/herd.ts';
import { freeHero } from '../../effects/hero.ts';
import { giveTrait } from '../../effects/traits.ts';
import { HERO_STRIDE, heroDamage, heroHp } from '../../formulas/hero.ts';
import { currentLesson } from '../../formulas/lessons.ts';
import { isClear } from '../../maths/routes.ts';
import { hashOf } from '../../state/hash.ts';
import { putHero, runAlong } from '../../testing/hero.ts';
// biome-ignore format: one line
import { arena, hpLost, kill, newRun, ONE_TICK, only, order, play, playUntil, putArmy, putBoss, putDummy, putPickup, putTough, refusal, valley, winWave } from '../../testing/index.ts';

describe('the hero arrives', () => {
  it('where the Brood Mother falls, with a lesson that steering it ends', () => {
    const world = arena({ wave: HERO.wave, profile: { lessons: [] }, run: { unlocks: [] } });
    const mother = putBoss(world, 'broodMother', 380, 200);
    play(world, 1);
    expect(refusal(world, { type: 'steer' })).toBe('locked');
    const fell = { x: world.enemies.x[mother], y: world.enemies.y[mother] };
    kill(world, mother);
    expect(apart(world.run.hero, fell)).toBeLessThan(HERO.radius);
    play(world, 1);
    expect(currentLesson(world)).toBe('hero');
    order(world, { type: 'steer', to: { x: 300, y: 240 } });
    expect(world.profile.lessons).toContain('hero');
  });

  it('from no other boss', () => {
    const world = arena({ wave: 10 });
    kill(world, putBoss(world, 'slimeKing'));
    expect(world.run.hero).toBeNull();
  });

  it('in the scenarios past her wave, and never in a Horde', () => {
    const has = (name) => createScenario(name, 1).run.hero !== null;
    expect(['wave15', 'wave20', 'prestige-ready'].map(has)).toEqual([false, true, true]);
    const horde = createHorde({ book: {}, squads: [] }, 1, 0);
    freeHero(horde, horde.field.yard);
    expect(horde.run.hero).toBeNull();
  });

  it('at the start of a run that skips her wave', () => {
    const starts = [1, 2, 3, 4, 5, 6].map((headStart) => newRun({ genes: { headStart } }));
    for (const { run } of starts) expect(run.hero !== null).toBe(run.wave > HERO.wave);
    expect(new Set(starts.map(({ run }) => run.hero === null)).size).toBe(2);
  });
});

describe('steered, it', () => {
  it('moves on the very next tick, is nearly at full speed on the third, and stops as fast', () => {
    const world = arena();
    const hero = putHero(world, 200, 240);
    runAlong(world, 1, 0, ONE_TICK);
    expect(hero.x - 200).toBeGreaterThan(HERO_STRIDE / 2);
    play(world, 2 * ONE_TICK);
    expect(hero.stepX).toBeGreaterThan(HERO_STRIDE * 0.9);
    const letGoAt = hero.x;
    runAlong(world, 0, 0, 1);
    expect(hero.x - letGoAt).toBeLessThan(HERO_STRIDE);
  });

  it('is no faster on a diagonal, and slower for a stick that is half over', () => {
    const covered = (x, y) => {
      const world = arena();
      const hero = putHero(world, 200, 150);
      order(world, { type: 'steer', along: { x, y } });
      play(world, 0.5);
      return apart(hero, { x: 200, y: 150 });
    };
    expect(covered(FULL_TILT, FULL_TILT) / covered(FULL_TILT, 0)).toBeCloseTo(1, 1);
    expect(covered(FULL_TILT / 2, 0) / covered(FULL_TILT, 0)).toBeCloseTo(0.5, 1);
  });

  it('stays on the field, and lets a direction lapse', () => {
    const world = arena();
    const hero = putHero(world, 200, 240);
    runAlong(world, -1, 0, HERO.holdSeconds);
    expect([hero.x, hero.along]).toEqual([world.field.roaming.left, null]);
  });

  it('goes round water to a place, and stops on it', () => {
    const world = valley({ run: { site: { map: 'lastSpans', stage: 0, mirrored: false, switches: 0 } } });
    const { cells, yard, ranch } = world.field;
    const to = [...cells.footing.keys()]
      .map((cell) => ({ x: cellX(cells, cell), y: cellY(cells, cell), cell }))
      .filter(
        ({ x, y, cell }) =>
          world.ground.slimes.clearance[cell] > 3 &&
          world.routes.left[cell] < 1e6 &&
          x > ranch.left &&
          x < ranch.right &&
          y > ranch.top &&
          y < ranch.bottom,
      )
      .find(({ x, y }) => !isClear(world.ground.slimes, yard.x, yard.y, x, y));
    const hero = putHero(world, yard.x, yard.y);
    order(world, { type: 'steer', to });
    playUntil(
      world,
      () => {
        expect(terrainAt(cells, hero.x, hero.y).footing).toBeGreaterThan(0);
        return apart(hero, to) < 2 && hero.stillTicks > 0;
      },
      20,
    );
  });

  it('sweeps up what it passes', () => {
    const world = arena();
    putHero(world, 200, 240);
    putPickup(world, 'essence', 7, 300, 240 + HERO.sweepReach - 2);
    putPickup(world, 'essence', 100, 300, 240 + HERO.sweepReach + 5);
    runAlong(world, 1, 0, 1);
    expect(world.run.purse.essence).toBe(7);
  });

  it('goes on alike from a save made in mid run', () => {
    const world = createScenario('wave40', 1);
    world.run.hero.powers = ['conker', 'lasso'];
    runAlong(world, 1, -1, 0.5);
    const restored = worldOfSave(saveOf(world));
    for (const each of [world, restored]) runAlong(each, -1, 0, 0.5);
    expect(hashOf(restored)).toBe(hashOf(world));
  });
});

describe('in a fight it', () => {
  it('deals its share of the army’s damage, and has its share of its HP', () => {
    const world = arena({ training: { damage: 5 } });
    putHero(world, 100, 150);
    const hpAlone = heroHp(world);
    putArmy(world, { elite: 30 });
    expect(heroDamage(world)).toBeCloseTo(world.armyDamage * HERO.damageShare);
    expect(heroHp(world)).toBeGreaterThan(hpAlone);
    const dummy = putDummy(world, 100, 120);
    world.stats.critChance = 0;
    play(world, 4);
    expect(hpLost(world, dummy) / (4 * heroDamage(world))).toBeCloseTo(1.05, 0.7);
  });

  it('holds up a few walkers, swift or not, and no more', () => {
    const world = arena();
    const hero = putHero(world, 400, 200);
    const rows = Array.from({ length: HERO.blocks + 2 }, (_, at) => putTough(world, 'spider', 390 + at * 5, 185));
    for (const row of rows) giveTrait(world, row, 'swift');
    play(world, 2.5);
    const held = rows.filter((row) => apart(hero, { x: world.enemies.x[row], y: world.enemies.y[row] }) < 50);
    expect(held.length).toBeGreaterThan(0);
    expect(held.length).toBeLessThanOrEqual(HERO.blocks);
    expect(hero.health).toBeLessThan(1);
  });

  it('strikes as many at a swing as it can hold', () => {
    const world = arena();
    putHero(world);
    const rows = Array.from({ length: HERO.blocks + 2 }, (_, at) => putDummy(world, 380 + at * 10, 225));
    play(world, ONE_TICK);
    expect(rows.filter((row) => hpLost(world, row) > 0)).toHaveLength(HERO.blocks);
  });

  it('runs down a thief, which no squad can stop', () => {
    const world = arena();
    putHero(world, 250, 200);
    const thief = putTough(world, 'thief', 400, 110);
    order(world, { type: 'steer', after: world.enemies.id[thief] });
    play(world, 2);
    const caughtAt = world.enemies.y[thief];
    play(world, 2);
    expect(world.enemies.y[thief]).toBe(caughtAt);
    expect(hpLost(world, thief)).toBeGreaterThan(0);
  });

  it('is hurt by a blow on the ground, unless it is steered clear', () => {
    const healthAfter = (direction) => {
      const world = arena();
      const hero = putHero(world);
      addHazard(world, HAZARD.splash, hero.x, hero.y, 1);
      runAlong(world, direction, 0, HAZARD_SPECS[HAZARD.splash].warnSeconds);
      return hero.health;
    };
    expect([healthAfter(0) < 1, healthAfter(1)]).toEqual([true, 1]);
  });

  it('falls, takes no orders, and gets up again', () => {
    const world = arena();
    const hero = putHero(world);
    const biter = putTough(world, 'spider', 400, 215);
    world.enemies.damage[biter] = 1e6;
    playUntil(world, () => hero.downTicks > 0);
    kill(world, biter);
    expect(refusal(world, { type: 'steer' })).toBe('heroDown');
    expect(playUntil(world, () => hero.downTicks === 0)).toBeCloseTo(HERO.downSeconds, 0);
    expect(hero.health).toBe(1);
    hero.downTicks = 500;
    winWave(world);
    expect(only(play(world, ONE_TICK), 'heroRises')).toHaveLength(1);
  });

  it('strikes with the genome of a stud', () => {
    const world = arena();
    putHero(world);
    putDummy(world, 400, 210);
    const burns = () => only(play(world, 2), 'enemyBurns').length;
    expect(burns()).toBe(0);
    expect(refusal(world, { type: 'heroStud', stud: 99 })).toBe('gone');
    order(world, { type: 'heroStud', stud: addStud(world, { genome: purebred('ember'), coat: null }).id });
    expect(burns()).toBeGreaterThan(0);
  });
});

it('left alone, it rejoins a squad, and goes where that goes', () => {
  const world = valley();
  putArmy(world, { warrior: 8 });
  const hero = putHero(world, world.field.yard.x, world.field.yard.y);
  play(world, HERO.aloneSeconds - 1);
  expect(apart(hero, world.field.yard)).toBe(0);
  for (const way of [world.ways[0], world.ways.at(-1)]) {
    const to = way[Math.floor(way.length / 2)];
    order(world, { type: 'flag', to });
    play(world, 15);
    expect(apart(hero, to)).toBeLessThan(120);
  }
});
