import { describe, expect, it } from 'vitest';
import { RANKS } from '../../../../content/banners.ts';
import { apart, distanceToPath } from '../../../../content/geometry.ts';
import { SLIMES } from '../../../../content/slimes.ts';
import { createScenario } from '../../../origins/scenarios.ts';
import { squadRows } from '../../formulas/squads.ts';
import { distanceTo } from '../../maths/geometry.ts';
import * as t from '../../testing/index.ts';

const BRIDGE = { x: 400, y: 30 };
const postOf = ({ slimes }, row) => ({ x: slimes.postX[row], y: slimes.postY[row] });
const isOut = (world, row) => distanceTo(world.slimes, row, world.slimes.postX[row], world.slimes.postY[row]) > 8;
const attackers = (cues) => new Set(t.only(cues, 'slimeAttacks').map(({ id }) => id));

function squad(army) {
  const world = t.valley({ run: { penLevel: 4 } }, t.arena);
  t.putArmy(world, army);
  t.order(world, { type: 'flag', to: BRIDGE });
  t.play(world, 12);
  return world;
}

describe('a squad', () => {
  it('stands in level ranks, with room for every face and few on the lane', () => {
    const world = squad({ veteran: 30 });
    const posts = squadRows(world).map((row) => postOf(world, row));
    expect(new Set(posts.map(({ y }) => y)).size).toBeLessThanOrEqual(7);
    expect(posts.filter((a) => posts.some((b) => a !== b && apart(a, b) < 34))).toEqual([]);
    expect(posts.filter(({ x, y }) => distanceToPath(world.ways[1], x, y) < 24).length).toBeLessThanOrEqual(6);
  });

  it('leaves ground between itself and the next', () => {
    const world = squad({ rancher: 24 });
    t.order(world, { type: 'flag', to: { x: 440, y: 70 }, squad: 1 });
    const [first, second] = [0, 1].map((banner) => squadRows(world, banner).map((row) => postOf(world, row)));
    expect(Math.min(...first.flatMap((a) => second.map((b) => apart(a, b))))).toBeGreaterThan(60);
  });

  it('lobs from its places at an enemy that the front rank can reach, more slowly than it shoots', () => {
    const world = squad({ veteran: 1, rancher: 8 });
    const enemy = t.putDummy(world, BRIDGE.x, BRIDGE.y - 45);
    const hits = t.only(t.play(world, 16), 'slimeAttacks');
    const hitsOf = (row) => hits.filter(({ id }) => id === world.slimes.id[row]);
    const gapOf = (row) => apart(postOf(world, row), { x: world.enemies.x[enemy], y: world.enemies.y[enemy] });
    const rear = t.slimesOf(world, 'rancher').filter((row) => gapOf(row) > 90 && gapOf(row) < RANKS.reach);
    expect(rear).not.toEqual([]);
    expect(rear.filter((row) => isOut(world, row))).toEqual([]);
    const period = RANKS.lobTime / SLIMES.rancher.hitsPerSecond;
    // One who is ready looks for a shot every tenth of a second.
    for (const row of rear) {
      expect(hitsOf(row).length).toBeGreaterThanOrEqual(Math.floor(16 / (period + 0.1)));
      expect(Math.min(...t.gapsOf(hitsOf(row)))).toBeGreaterThanOrEqual(period - t.ONE_TICK);
    }
  });

  it('lets only blockers step out to an enemy that nobody can reach, unless it is marked', () => {
    const [shooters, blockers] = [squad({ rancher: 4 }), squad({ veteran: 4 })];
    for (const world of [shooters, blockers]) t.putDummy(world, BRIDGE.x, BRIDGE.y - 110);
    expect(attackers(t.play(shooters, 5)).size).toBe(0);
    expect(attackers(t.play(blockers, 5)).size).toBeGreaterThan(0);
    t.order(shooters, { type: 'mark', id: shooters.enemies.id[0] });
    expect(attackers(t.play(shooters, 6)).size).toBe(4);
  });

  it('keeps its shape against a boss, and nearly all of it fights', () => {
    const world = createScenario('wave20', 1);
    t.play(world, 22);
    const fought = attackers(t.play(world, 5));
    const rows = squadRows(world);
    expect(world.run.boss).not.toBeNull();
    expect(rows.filter((row) => fought.has(world.slimes.id[row])).length).toBeGreaterThan(rows.length * 0.9);
    expect(rows.filter((row) => isOut(world, row)).length).toBeLessThan(rows.length / 4);
  });
});
