import { describe, expect, it } from 'vitest';
import { HERO, POWER_CHOICES, POWERS, TRACKS } from '../../../../content/hero.ts';
import { HERO_STRIDE, powersOnOffer } from '../../formulas/hero.ts';
import { putHero, runAlong } from '../../testing/hero.ts';
// biome-ignore format: one line
import { arena, hpLost, order, play, putBystander, putDummy, putTough, refusal } from '../../testing/index.ts';

describe.each(POWER_CHOICES)('the choice at wave $wave', ({ wave, stat, powers }) => {
  function due(at: number) {
    const world = arena({ wave: at });
    const earlier = POWER_CHOICES.filter((choice) => choice.wave < wave).map((choice) => choice.powers[0]);
    putHero(world, 400, 240, ...earlier);
    return world;
  }

  it('comes no sooner, waits, and is made once', () => {
    expect(refusal(due(wave - 1), { type: 'power', power: powers[0] })).toBe('locked');
    expect(powersOnOffer(due(wave + 3))).toEqual(powers.slice(0, 3));
    const world = due(wave);
    order(world, { type: 'power', power: powers[1] });
    expect(world.run.hero.powers).toContain(powers[1]);
    expect(refusal(world, { type: 'power', power: powers[0] })).toBe('locked');
  });

  it(`has a fourth power only when ${stat} says so`, () => {
    const world = due(wave);
    expect(refusal(world, { type: 'power', power: powers[3] })).toBe('locked');
    world.stats[stat] = 4;
    expect(refusal(world, { type: 'power', power: powers[3] })).toBeNull();
  });
});

/** What a piece of steering comes to without the power, and with it. The hero starts at (150, 240). */
function compare(power, steer) {
  return [[], [power]].map((powers) => {
    const world = arena();
    const hero = putHero(world, 150, 240, ...powers);
    return steer(world, hero);
  });
}

describe('a power', () => {
  it('bowl: after a run-up it is faster, and knocks aside what it meets', () => {
    const [plain, bowled] = compare('bowl', (world, hero) => {
      const pin = putDummy(world, 400, 245);
      runAlong(world, 1, 0, 2);
      return { pace: hero.stepX, aside: world.enemies.y[pin] - 245, hurt: hpLost(world, pin) };
    });
    expect(bowled.pace).toBeCloseTo(HERO_STRIDE * POWERS.bowl.speed, 0);
    expect(plain.aside).toBe(0);
    expect(bowled.aside).toBeCloseTo(POWERS.bowl.push, -1);
    expect(bowled.hurt).toBeGreaterThan(plain.hurt);
  });

  it('trail: where it has run burns and slows, for a while', () => {
    const [plain, burnt] = compare('trail', (world) => {
      runAlong(world, 1, 0, 1.5);
      const early = putDummy(world, 220, 240);
      runAlong(world, 0, 0, 1);
      const slowed = world.enemies.slowTicks[early] > 0;
      play(world, TRACKS.seconds);
      const late = putDummy(world, 260, 240);
      play(world, 1);
      return [hpLost(world, early) > 0, slowed, hpLost(world, late) > 0];
    });
    expect([plain, burnt]).toEqual([
      [false, false, false],
      [true, true, false],
    ]);
  });

  it('flop: stopping after a run hurts and stuns all round, but not again at once', () => {
    const [plain, flopped] = compare('flop', (world, hero) => {
      runAlong(world, 1, 0, 1);
      const near = putTough(world, 'golem', hero.x, hero.y - POWERS.flop.radius - 5);
      runAlong(world, 0, 0, POWERS.flop.airSeconds + 0.1);
      const stunned = world.enemies.stunTicks[near] > 0;
      const again = [...runAlong(world, 1, 0, 1), ...runAlong(world, 0, 0, 1)].some(({ kind }) => kind === 'heroPower');
      return [hpLost(world, near) > 0, stunned, again];
    });
    expect([plain, flopped]).toEqual([
      [false, false, false],
      [true, true, false],
    ]);
  });

  it('conker: a turn swings it into what the hero never nears, and at rest it is harmless', () => {
    const [plain, swung] = compare('conker', (world, hero) => {
      runAlong(world, 1, 0, 1.5);
      const beyond = putDummy(world, hero.x + HERO.reach + 25, 240);
      runAlong(world, 0, 0, 4);
      const hurt = hpLost(world, beyond);
      play(world, 2);
      return [hurt > 0, hpLost(world, beyond) > hurt];
    });
    expect([plain, swung]).toEqual([
      [false, false],
      [true, false],
    ]);
  });

  it('lasso: a closed ring binds what is inside it, and an open one nothing', () => {
    const [plain, roped] = compare('lasso', (world) => {
      const [inside, outside] = [putDummy(world, 215, 305), putDummy(world, 360, 305)];
      for (const [x, y] of [
        [1, 0],
        [0, 1],
        [-1, 0],
      ])
        runAlong(world, x, y, 0.8);
      const early = hpLost(world, inside) > 0;
      world.enemies.stunTicks[inside] = 20;
      runAlong(world, 0, -1, 0.8);
      return [early, hpLost(world, inside) > 0, world.enemies.stunTicks[inside] > 20, hpLost(world, outside) > 0];
    });
    expect([plain, roped]).toEqual([
      [false, false, false, false],
      [false, true, true, false],
    ]);
  });

  it('cheer: it heals and readies the slimes that it runs past, and not those that it stands by', () => {
    const [plain, cheered] = compare('cheer', (world) => {
      const rows = [150, 250, 270, 290, 310, 330].map((x) => putBystander(world, 'warrior', x, 250));
      for (const row of rows) world.slimes.health[row] = world.slimes.readiness[row] = 0.5;
      play(world, 1);
      const still = world.slimes.health[rows[0]];
      runAlong(world, 1, 0, 1.5);
      return [still, rows.some((row) => world.slimes.health[row] > 0.5 && world.slimes.readiness[row] === 1)];
    });
    expect([plain, cheered]).toEqual([
      [0.5, false],
      [0.5, true],
    ]);
  });

  it('giant: standing still it holds more, and a step lets them go', () => {
    const [plain, giant] = compare('giant', (world) => {
      play(world, POWERS.giant.stillSeconds + 0.1);
      const rows = [0, 1, 2, 3, 4, 5].map((at) =>
        putTough(world, 'spider', 150 + 34 * Math.cos(at * 1.047), 240 + 34 * Math.sin(at * 1.047)),
      );
      const held = () => rows.filter((row) => world.enemies.stepX[row] === 0 && world.enemies.stepY[row] === 0).length;
      play(world, 0.2);
      const standing = held();
      runAlong(world, -1, 0, 0.1);
      return [standing, held() <= HERO.blocks];
    });
    expect([plain, giant]).toEqual([
      [HERO.blocks, true],
      [6, true],
    ]);
  });

  it('whip: an about-turn cracks it the way that the hero was going, and a corner does not', () => {
    const cracks = (x, y) =>
      compare('whip', (world, hero) => {
        runAlong(world, 1, 0, 1);
        const ahead = putDummy(world, hero.x + POWERS.whip.length * 0.8, 240);
        runAlong(world, 0, 0, 0.1);
        runAlong(world, x, y, 0.3);
        return hpLost(world, ahead) > 0;
      });
    expect([cracks(-1, 0), cracks(0, -1)]).toEqual([
      [false, true],
      [false, false],
    ]);
  });
});
