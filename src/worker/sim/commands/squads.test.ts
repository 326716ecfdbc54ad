import { describe, expect, it } from 'vitest';
import { distanceToPath } from '../../../content/geometry.ts';
import { SLIME } from '../../../content/slimes.ts';
import { canHold } from '../formulas/ground.ts';
import { squadRows, standingSquads } from '../formulas/squads.ts';
import { distanceTo } from '../maths/geometry.ts';
import * as t from '../testing/index.ts';

const [FORD, BRIDGE, MILL] = [
  { x: -190, y: 150 },
  { x: 400, y: 30 },
  { x: 820, y: 185 },
];

function army(at = t.atBreak) {
  const world = t.valley({ run: { penLevel: 4 } }, at);
  t.putArmy(world, { veteran: 12, crystal: 12, breeder: 2 });
  return world;
}

const plant = (world, squad, to) => t.order(world, { type: 'flag', to, squad });
const sizesOf = (world) => standingSquads(world).map((squad) => squadRows(world, squad).length);
const kindIn = (world, squad, kind) => squadRows(world, squad).filter((row) => world.slimes.kind[row] === SLIME[kind]);
const postOf = ({ slimes }, row) => ({ x: slimes.postX[row], y: slimes.postY[row] });
const farthest = (world, squad, { x, y }) =>
  Math.max(...squadRows(world, squad).map((row) => distanceTo(world.slimes, row, x, y)));

describe('a banner', () => {
  it('waits for the valley to open, and for standing room', () => {
    expect(t.refusal(t.atBreak(), { type: 'flag', to: { x: 300, y: 250 }, squad: 1 })).toBe('locked');
    for (const to of [
      { x: 300, y: -30 },
      { x: 810, y: -85 },
    ])
      expect(t.refusal(army(), { type: 'flag', to })).toBe('badGround');
  });

  it('with no squad named is the first', () => {
    const world = army();
    t.order(world, { type: 'flag', to: BRIDGE });
    expect(world.run.banners.slice(0, 2)).toEqual([BRIDGE, null]);
  });

  it('takes a fair share of each kind when it is planted, and gives it back when furled', () => {
    const world = army();
    plant(world, 1, FORD);
    plant(world, 2, MILL);
    for (const squad of [0, 1, 2])
      expect(['veteran', 'crystal'].map((kind) => kindIn(world, squad, kind).length)).toEqual([4, 4]);
    plant(world, 1, null);
    expect(sizesOf(world)).toEqual([12, 12]);
  });

  it('has blockers on the lane and shooters beside it, all on good ground', () => {
    const world = army();
    plant(world, 0, BRIDGE);
    const offLane = (row) => distanceToPath(world.ways[1], postOf(world, row).x, postOf(world, row).y);
    expect(kindIn(world, 0, 'veteran').filter((row) => offLane(row) < 26).length).toBeGreaterThanOrEqual(4);
    expect(kindIn(world, 0, 'crystal').filter((row) => offLane(row) < 20)).toEqual([]);
    for (const row of squadRows(world))
      expect(canHold(world, SLIME.veteran, postOf(world, row).x, postOf(world, row).y)).toBe(true);
  });

  it('is leapt to between fights, and marched to in one, round the water', () => {
    const [calm, fighting] = [army(), army(t.arena)];
    const farBank = { x: 200, y: -75 };
    for (const world of [calm, fighting]) {
      plant(world, 0, farBank);
      t.play(world, 1);
    }
    expect(farthest(calm, 0, farBank)).toBeLessThan(225);
    expect(farthest(fighting, 0, farBank)).toBeGreaterThan(300);
    t.play(fighting, 25);
    expect(farthest(fighting, 0, farBank)).toBeLessThan(225);
  });
});

describe('squads', () => {
  it('take slimes that are enlisted, and are evened out again', () => {
    const world = army();
    plant(world, 1, FORD);
    t.order(world, { type: 'enlist', ids: t.idsOfRows(world.slimes, t.slimesOf(world, 'crystal')), squad: 1 });
    expect(sizesOf(world)).toEqual([6, 18]);
    const before = [...world.slimes.banner];
    t.order(world, { type: 'balance' });
    expect(sizesOf(world)).toEqual([12, 12]);
    expect(before.filter((banner, row) => banner !== world.slimes.banner[row])).toHaveLength(6);
  });

  it('get recruits by need, or as the player says', () => {
    const world = army();
    plant(world, 1, FORD);
    t.order(world, { type: 'buy', kind: 'rancher', count: 4 });
    expect(sizesOf(world)).toEqual([14, 14]);
    t.order(world, { type: 'recruitTo', squad: 1 });
    t.order(world, { type: 'buy', kind: 'rancher', count: 3 });
    expect(sizesOf(world)).toEqual([14, 17]);
    expect(t.refusal(world, { type: 'recruitTo', squad: 2 })).toBe('noBanner');
  });
});
