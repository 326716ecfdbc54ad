import { describe, expect, it } from 'vitest';
import { HAZARD } from '../../../../content/bosses.ts';
import { LOBBER, THIEF } from '../../../../content/enemies.ts';
import { middleOf } from '../../../../content/geometry.ts';
import { PLAYED_MAPS } from '../../../../content/maps/catalogue/index.ts';
import { mouthOf } from '../../../../content/maps/field.ts';
import { siteOn } from '../../../../content/maps/spec.ts';
import { TICKS_PER_SECOND } from '../../../../content/time.ts';
import { penOf } from '../../formulas/ground.ts';
import { waveReward } from '../../formulas/pay.ts';
import { distanceTo } from '../../maths/geometry.ts';
import { STANCE } from '../../state/bodies.ts';
import { rowsOf } from '../../state/table.ts';
import {
  arena,
  gainIn,
  hpLost,
  kill,
  lying,
  next,
  only,
  order,
  play,
  playUntil,
  putBystander,
  putPickup,
  putSlime,
  putTough,
  valley,
} from '../../testing/index.ts';
import { actLobber } from './lobber.ts';

describe('a Thief', () => {
  const robbed = (world, thief) => playUntil(world, () => world.enemies.stance[thief] === STANCE.fleeing);

  it('passes slimes without a bite, and takes a lying baby and no tokens', () => {
    const world = arena();
    const guard = putBystander(world, 'rancher', 400, 230);
    const { x, y } = middleOf(penOf(world));
    putPickup(world, 'baby', 7, x, y);
    const thief = putTough(world, 'thief');
    expect(gainIn(world, 'tokens', () => robbed(world, thief))).toBe(0);
    expect([lying(world, 'baby'), world.enemies.loot[thief], world.slimes.health[guard]]).toEqual([0, 7, 1]);
  });

  it('slips through a wall of slimes without moving it', () => {
    const world = arena();
    const wall = Array.from({ length: 9 }, (_, at) => putBystander(world, 'rancher', 280 + at * 30, 240));
    const thief = putTough(world, 'thief');
    robbed(world, thief);
    expect(wall.map((row) => world.slimes.y[row])).toEqual(wall.map(() => 240));
  });

  it.each([
    [1000, THIEF.lootShare],
    [0, 0],
  ])('finding no baby, takes its share of a purse of %i', (tokens, share) => {
    const world = arena({ wave: 16, purse: { tokens } });
    const thief = putTough(world, 'thief');
    expect(-gainIn(world, 'tokens', () => robbed(world, thief))).toBeCloseTo(Math.floor(waveReward(world, 16) * share));
  });

  it('is unseen until it has the baby, and drops that and a bounty when it is run down', () => {
    const world = arena({ wave: 16 });
    world.run.tally.kills = 1;
    const thief = putTough(world, 'thief');
    expect(world.enemies.hidden[thief]).toBeGreaterThan(0);
    const stolen = -gainIn(world, 'tokens', () => robbed(world, thief));
    expect(world.enemies.hidden[thief]).toBe(0);
    expect(gainIn(world, 'tokens', () => kill(world, thief))).toBe(
      Math.floor(waveReward(world, 16) * THIEF.bountyShare),
    );
    expect(lying(world, 'baby')).toBe(stolen);
  });

  it.each(PLAYED_MAPS)('runs in and out again by every lane of %s, and takes no heart', (map) => {
    const world = valley({ run: { site: siteOn(map) } });
    const { enemies, run, field } = world;
    const { hearts } = run;
    for (const lane of field.lanes.keys()) {
      const { x, y } = mouthOf(field, lane);
      enemies.lane[putTough(world, 'thief', x, y)] = lane;
    }
    const fled = new Map();
    playUntil(world, () => {
      for (const row of rowsOf(enemies)) fled.set(row, enemies.runTicks[row] / TICKS_PER_SECOND);
      return enemies.count === 0;
    });
    expect(Math.max(...fled.values())).toBeLessThan(THIEF.fleeSeconds - 1);
    expect(run.hearts).toBe(hearts);
  });

  it('gets away in the end even if it cannot move', () => {
    const world = arena();
    const thief = putTough(world, 'thief');
    robbed(world, thief);
    const log = play(world, THIEF.fleeSeconds + 1, () => {
      world.enemies.x[thief] = 400;
      world.enemies.y[thief] = 300;
    });
    expect([only(log, 'thiefEscapes').length, world.enemies.count]).toEqual([1, 0]);
  });
});

describe('a Lobber', () => {
  function siege() {
    const world = arena();
    const loner = putSlime(world, 'elite', 330, 300);
    const crowd = [400, 430, 460].map((x) => putSlime(world, 'elite', x, 330));
    return { world, loner, crowd, lobber: putTough(world, 'lobber', 400, 90) };
  }

  it('stops out of reach, and after a warning splashes the thickest crowd', () => {
    const { world, loner, crowd, lobber } = siege();
    expect(next(world, 'hazardWarns').detail).toBe(HAZARD.splash);
    expect(world.slimes.health[crowd[1]]).toBe(1);
    next(world, 'hazardLands');
    expect([loner, ...crowd].map((row) => world.slimes.health[row] < 1)).toEqual([false, true, true, true]);
    play(world, 10);
    expect(hpLost(world, lobber)).toBe(0);
  });

  it('wastes nothing on a slime in a tower', () => {
    const world = arena();
    const crew = putSlime(world, 'rancher');
    const lobber = putTough(world, 'lobber', 400, 140);
    world.slimes.tower[crew] = 1;
    actLobber(world, lobber);
    expect(world.enemies.lobs[lobber]).toBe(0);
    world.slimes.tower[crew] = 0;
    actLobber(world, lobber);
    expect(world.enemies.lobs[lobber]).toBe(1);
  });

  it('is gone after when it is marked', () => {
    const { world, lobber } = siege();
    next(world, 'hazardLands');
    order(world, { type: 'mark', id: world.enemies.id[lobber] });
    play(world, 8);
    expect(hpLost(world, lobber)).toBeGreaterThan(0);
  });

  it('comes on when it has no more to throw', () => {
    const { world, crowd, lobber } = siege();
    const log = play(world, LOBBER.lobs * LOBBER.seconds + 25);
    expect(only(log, 'hazardLands')).toHaveLength(LOBBER.lobs);
    const { x, y } = world.slimes;
    expect(distanceTo(world.enemies, lobber, x[crowd[0]], y[crowd[0]])).toBeLessThan(100);
  });
});
