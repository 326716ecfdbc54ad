import { describe, expect, it } from 'vitest';
import { BOSSES, HAZARDS } from '../../../../content/bosses.ts';
import { apart } from '../../../../content/geometry.ts';
import { PLAYED_MAPS } from '../../../../content/maps/catalogue/index.ts';
import { siteOn } from '../../../../content/maps/spec.ts';
import { WORLD_BOSS_KINDS, WORLD_BOSS_RULES } from '../../../../content/world-bosses.ts';
import { dangerTicksAt, threatenedRows } from '../../formulas/danger.ts';
import { rowsOfRole } from '../../formulas/structures.ts';
import { isWater } from '../../formulas/wards.ts';
import { rowsOf } from '../../state/table.ts';
import * as t from '../../testing/index.ts';
import { spawnBoss } from './fight.ts';

const ATTACKS = WORLD_BOSS_KINDS.flatMap((kind) => BOSSES[kind].phases[0].attacks);
const UNTIL_OVER_SECONDS = 4.4;
const placeOf = ({ x, y }, row) => ({ x: x[row], y: y[row] });

function begin(world, attack, phase) {
  const kind = WORLD_BOSS_KINDS.find((boss) => BOSSES[boss].phases[phase].attacks.includes(attack));
  const boss = t.putBoss(world, kind, 300, 190);
  Object.assign(world.run.boss, { phase, attacks: BOSSES[kind].phases[phase].attacks.indexOf(attack), attackTicks: 1 });
  // Its ordinary blows are kept out of the count.
  world.enemies.attackTicks[boss] = 255;
  t.next(world, 'hazardWarns');
  return boss;
}

/** A line of slimes before a boss that has just begun this attack. */
function telegraphed(attack, phase = 0) {
  const world = t.arena({ genes: { vigor: 40 } });
  const slimes = [150, 195, 240].flatMap((y) => [140, 200].map((x) => t.putBystander(world, 'elite', x, y)));
  return { world, slimes, boss: begin(world, attack, phase) };
}

const hurtBy = (log) => new Set(t.only(log, 'slimeHit').map(({ id }) => id));

describe.each(ATTACKS)('%s', (attack) => {
  it.each([0, 1])('in phase %d hurts those under its warning and no others, after the warning', (phase) => {
    const { world } = telegraphed(attack, phase);
    const warned = t.idsOfRows(world.slimes, threatenedRows(world));
    const warnSeconds = Math.min(...rowsOf(world.hazards).map((row) => world.hazards.warnTicks[row])) * t.ONE_TICK;
    const log = t.play(world, UNTIL_OVER_SECONDS);
    expect(warned).not.toEqual([]);
    expect(hurtBy(log)).toEqual(new Set(warned));
    expect(warnSeconds).toBeGreaterThan(1.5);
    expect(t.only(log, 'slimeHit')[0].seconds).toBeGreaterThanOrEqual(warnSeconds - 0.01);
  });

  it.each([0, 1])('in phase %d is escaped by Scatter', (phase) => {
    const { world } = telegraphed(attack, phase);
    t.play(world, 0.5);
    t.order(world, { type: 'scatter' });
    const log = t.play(world, UNTIL_OVER_SECONDS);
    expect(t.only(log, 'hazardLands')).not.toEqual([]);
    expect(hurtBy(log)).toEqual(new Set());
  });

  if (attack !== 'pumpkins')
    it('has more blows in the second phase', () => {
      expect(telegraphed(attack, 1).world.hazards.count).toBeGreaterThan(telegraphed(attack).world.hazards.count);
    });
});

describe('what else they do', () => {
  it('roots hold those that they catch', () => {
    const { world } = telegraphed('roots');
    const caught = threatenedRows(world);
    t.play(world, HAZARDS.root.warnSeconds + 1);
    expect(rowsOf(world.slimes).filter((row) => world.slimes.stunTicks[row] > 0)).toEqual(caught);
  });

  it('pumpkins burn on', () => {
    const { world } = telegraphed('pumpkins');
    t.play(world, HAZARDS.pumpkin.warnSeconds + 1);
    expect(hurtBy(t.play(world, 1)).size).toBeGreaterThan(0);
  });

  it.each([
    [0, false],
    [1, true],
  ])('pumpkins of phase %d reach a far outpost’s guard: %s', (phase, reach) => {
    const world = t.valley({ wave: WORLD_BOSS_RULES.ownWave });
    const [far] = rowsOfRole(world, 'outpost')
      .map((row) => placeOf(world.structures, row))
      .sort((a, b) => apart(b, { x: 300, y: 190 }) - apart(a, { x: 300, y: 190 }));
    const guard = t.putBystander(world, 'elite', far.x, far.y + 30);
    begin(world, 'pumpkins', phase);
    expect(threatenedRows(world).includes(guard)).toBe(reach);
  });

  it('a tongue reels in its catch', () => {
    const { world, boss } = telegraphed('tongue');
    const [caught] = threatenedRows(world);
    const gap = () => apart(placeOf(world.slimes, caught), placeOf(world.enemies, boss));
    const before = gap();
    t.play(world, HAZARDS.tongue.warnSeconds + 0.6);
    expect(gap()).toBeLessThan(before * 0.7);
  });

  it('a belly flop leaves the Toad in a pool, which slimes keep out of', () => {
    const { world, boss } = telegraphed('bellyFlop');
    t.play(world, HAZARDS.flop.warnSeconds + 0.5);
    const { x, y } = placeOf(world.enemies, boss);
    expect(x).toBeLessThan(260);
    expect([isWater(world, x, y), world.run.boss.ward]).toEqual([true, 1]);
    expect(dangerTicksAt(world, x, y)).toBeGreaterThan(0);
  });

  it('a gallop carries the Stag to the end of its strip', () => {
    const { world, boss } = telegraphed('gallop');
    const end = { x: world.hazards.toX[0], y: world.hazards.toY[0] };
    t.play(world, HAZARDS.gallop.warnSeconds + 0.1);
    expect(end.x).toBeLessThan(200);
    expect(apart(placeOf(world.enemies, boss), end)).toBeLessThan(5);
  });

  it('an eclipse spares the slime at its middle', () => {
    const { world, slimes } = telegraphed('eclipse');
    const middle = slimes.find((row) => apart(placeOf(world.slimes, row), placeOf(world.hazards, 0)) < 1);
    expect(hurtBy(t.play(world, UNTIL_OVER_SECONDS)).has(world.slimes.id[middle])).toBe(false);
  });
});

describe.each(PLAYED_MAPS)('on %s', (map) => {
  it.each(['mireToad', 'nightStag'])('%s never leaps where it cannot walk on from', (kind) => {
    const world = t.valley({ wave: WORLD_BOSS_RULES.guestWave, run: { site: siteOn(map) } });
    expect(rowsOfRole(world, 'outpost')).not.toEqual([]);
    world.enemies.hp[spawnBoss(world, kind, world.map.mainLane)] *= 0.4;
    const hearts = world.run.hearts;
    t.playUntil(world, () => world.run.hearts < hearts, 240);
  });
});
