import { describe, expect, it } from 'vitest';
import { BOSSES, HAZARD, HAZARD_SPECS } from '../../../../content/bosses.ts';
import { purebred } from '../../../../content/genomes.ts';
import { alongPath, apart, lengthOfPath } from '../../../../content/geometry.ts';
import { PLAYED_MAPS } from '../../../../content/maps/catalogue/index.ts';
import { canStand } from '../../../../content/maps/placement.ts';
import { siteOn } from '../../../../content/maps/spec.ts';
import { ARENA_IDS, type ArenaId, DARK, FLOOD, FROST, REFUGES, REGENT } from '../../../../content/regent.ts';
import { seal, unseal } from '../../../save/envelope.ts';
import { worldOfSave } from '../../../save/index.ts';
import { V1_LEGEND } from '../../../save/migrations/to-v2/legend.ts';
import { saveOf } from '../../../save/testing/games.ts';
import { fixture } from '../../../save/testing/released.ts';
import { viewOf } from '../../../view/index.ts';
import { hurtEnemy } from '../../effects/damage.ts';
import { arenaOf, bites } from '../../formulas/arena.ts';
import { SHOT_KIND, STANCE } from '../../state/bodies.ts';
import { MAX_ROWS } from '../../state/table.ts';
import type { World } from '../../state/world.ts';
import * as t from '../../testing/index.ts';

const AT = { x: 400, y: 110 };
/** Open ground, out of every refuge of a Regent who stands there. */
const OUTSIDE = { x: 400, y: 50 };

/** He has taken this body, and then stands still, so that only the ground acts. */
function under(id: ArenaId, world: World = t.arena(), at = AT) {
  const regent = t.putBoss(world, 'oozeRegent', at.x, at.y);
  const phase = ARENA_IDS.indexOf(id);
  world.run.boss.phase = Math.max(0, phase - 1);
  world.enemies.hp[regent] *= BOSSES.oozeRegent.phases[phase].from - 0.01;
  t.playUntil(world, () => arenaOf(world) === id && world.enemies.stance[regent] !== STANCE.entering, 5);
  world.enemies.stunTicks[regent] = 0xffff;
  return { world, regent, refuges: world.run.boss.arena.refuges };
}

const onset = (world: World) => t.playUntil(world, () => bites(world, arenaOf(world)), REGENT.onsetSeconds);

/** The attacks of a Rancher that stands at a place, with something to shoot at. */
function attacksAt(world: World, { x, y }, seconds: number): number {
  const id = world.slimes.id[t.putSlime(world, 'rancher', x, y)];
  t.putDummy(world, x + 40, y);
  return t.only(t.play(world, seconds), 'slimeAttacks').filter((attack) => attack.id === id).length;
}

it('he has an arena for each phase, and the first islands rise where he will meet the army', () => {
  expect(BOSSES.oozeRegent.phases).toHaveLength(ARENA_IDS.length);
  const world = t.valley();
  const way = world.ways[world.map.mainLane];
  const stand = alongPath(way, lengthOfPath(way) * 0.8);
  t.putSlime(world, 'elite', stand.x, stand.y);
  t.putBoss(world, 'oozeRegent', way[0].x, way[0].y);
  t.play(world, 2 * REGENT.onsetSeconds);
  expect(viewOf(world).boss.arena).toBe('flood');
  for (const island of world.run.boss.arena.refuges) expect(apart(island, stand)).toBeLessThan(1.5 * FLOOD.away);
});

it('nothing hurts him while he changes bodies', () => {
  const { world, regent } = under('flood');
  const hp = Math.floor(world.enemies.maxHp[regent] * BOSSES.oozeRegent.phases[1].from);
  world.enemies.hp[regent] = hp;
  t.play(world, t.ONE_TICK);
  t.play(world, REGENT.changeSeconds - 0.1, () => hurtEnemy(world, regent, 1, SHOT_KIND.effect));
  expect(world.enemies.hp[regent]).toBe(hp);
  t.play(world, 0.3, () => hurtEnemy(world, regent, 1, SHOT_KIND.effect));
  expect(world.enemies.hp[regent]).toBeLessThan(hp);
});

it('being frozen does not draw out his change of bodies', () => {
  const { world, regent } = under('flood');
  world.enemies.hp[regent] = Math.floor(world.enemies.maxHp[regent] * BOSSES.oozeRegent.phases[1].from);
  t.play(world, REGENT.changeSeconds + 0.1, () => world.enemies.frozenTicks.fill(9));
  expect(world.run.boss.phase).toBe(1);
  expect(world.enemies.stance[regent]).not.toBe(STANCE.entering);
});

describe('the flood', () => {
  it('gives warning, then wears down whoever is not on an island or high ground', () => {
    const { world, refuges } = under('flood');
    const slimes = [OUTSIDE, refuges[0], t.KNOLLS[0]].map(({ x, y }) => t.putSlime(world, 'elite', x, y));
    onset(world);
    expect(viewOf(world).boss).toMatchObject({ arena: 'flood', stranded: 1 });
    expect(world.slimes.health[slimes[0]]).toBeGreaterThanOrEqual(1 - FLOOD.harm - 1e-6);
    t.play(world, 5);
    expect(world.slimes.health[slimes[0]]).toBeCloseTo(1 - 5 * FLOOD.harm, 1);
    expect(slimes.map((row) => world.slimes.health[row] < 1)).toEqual([true, false, false]);
    expect(slimes.map((row) => world.slimes.slowTicks[row] > 0)).toEqual([true, false, false]);
  });
});

describe('the frost', () => {
  it('freezes everybody again and again', () => {
    const { world } = under('frost');
    const slime = t.putSlime(world, 'rancher');
    onset(world);
    expect(viewOf(world).boss).toMatchObject({ arena: 'frost', stranded: 1 });
    expect(t.playUntil(world, () => world.slimes.stunTicks[slime] === 0)).toBeCloseTo(FROST.freezeSeconds, 1);
    expect(t.playUntil(world, () => world.slimes.stunTicks[slime] > 0)).toBeCloseTo(
      FROST.seconds - FROST.freezeSeconds,
      1,
    );
  });

  it('is cracked by any ability', () => {
    const { world } = under('frost', t.readyToCast('shove'));
    onset(world);
    t.putDummy(world, 400, 215);
    expect(viewOf(world).boss.stranded).toBe(2);
    t.castNow(world, 'shove');
    expect(viewOf(world).boss.stranded).toBe(0);
  });

  it('spares Ember, and those beside it', () => {
    const { world } = under('frost', t.bred(purebred('ember')));
    const slimes = [300, 335, 560].map((x) => t.putBystander(world, 'rancher', x, 260));
    world.slimes.breed.set([1, 0, 0]);
    onset(world);
    expect(slimes.map((row) => world.slimes.stunTicks[row] > 0)).toEqual([false, false, true]);
  });
});

it('in the dark a slime attacks seldom, unless it is in the lamplight or has Moon', () => {
  const attacks = (away: number, world?: World) => {
    const fight = under('dark', world);
    const [lamp] = fight.refuges;
    onset(fight.world);
    return attacksAt(fight.world, { x: lamp.x + Math.sign(AT.x - lamp.x) * away, y: lamp.y }, 12);
  };
  const lit = attacks(0);
  expect(attacks(2 * DARK.radius) / lit).toBeCloseTo(DARK.blindRate, 1);
  expect(attacks(2 * DARK.radius, t.bred(purebred('moon')))).toBe(lit);
});

describe('the ruin', () => {
  function cracking() {
    const { world } = under('ruin');
    const slime = t.putSlime(world, 'elite', 400, 240);
    expect(t.next(world, 'hazardWarns').detail).toBe(HAZARD.rift);
    return { world, slime };
  }

  it('opens under a slime that stays', () => {
    const { world } = cracking();
    expect(t.only(t.play(world, HAZARD_SPECS[HAZARD.rift].warnSeconds + 0.1), 'slimeHit')).not.toEqual([]);
  });

  it('misses one that scatters, and leaves a pit', () => {
    const { world } = cracking();
    t.order(world, { type: 'scatter' });
    expect(t.only(t.play(world, HAZARD_SPECS[HAZARD.rift].warnSeconds + 1), 'slimeHit')).toEqual([]);
    expect(world.hazards.count).toBe(1);
  });
});

describe.each(ARENA_IDS)('the %s', (id) => {
  function biting() {
    const fight = under(id);
    const slime = t.putSlime(fight.world, 'elite', OUTSIDE.x, OUTSIDE.y);
    onset(fight.world);
    t.play(fight.world, 0.5);
    return { ...fight, slime };
  }

  it('goes on after a save and a reload', () => {
    const { world } = biting();
    const reloaded = worldOfSave(saveOf(world));
    expect(viewOf(reloaded).boss.arena).toBe(id);
    expect(reloaded.run.boss).toEqual(world.run.boss);
  });

  it('is undone when he falls', () => {
    const { world, regent, slime } = biting();
    t.kill(world, regent);
    const log = t.play(world, 0.2);
    expect([world.slimes.slowTicks[slime], world.slimes.stunTicks[slime], world.hazards.count]).toEqual([0, 0, 0]);
    expect(t.only([...log, ...t.play(world, 8)], 'slimeHit', 'hazardWarns')).toEqual([]);
  });

  it('is undone by a retry', () => {
    const { world } = biting();
    t.loseWave(world);
    t.order(world, { type: 'retry' });
    expect([arenaOf(world), world.hazards.count]).toEqual([null, 0]);
  });
});

it('a released save from the middle of his fight opens, and he changes the ground as play goes on', () => {
  const opened = unseal('save', 1, fixture('released/v1/mid-boss.txt'));
  const { run, bodies } = opened.data;
  bodies.enemies.columns.kind[run.boss.id % MAX_ROWS] = V1_LEGEND.enemies.indexOf('oozeRegent');
  run.boss.phase = ARENA_IDS.indexOf('dark');
  const world = worldOfSave(seal('save', 1, opened.data));
  t.play(world, t.ONE_TICK);
  expect(viewOf(world).boss).toMatchObject({ kind: 'oozeRegent', arena: 'dark' });
  expect(world.run.boss.arena.refuges).toHaveLength(1);
});

it.each(PLAYED_MAPS)('on %s every refuge can be stood on, and one is in reach of him, all along his way', (map) => {
  for (const id of ['flood', 'dark'] as const) {
    for (const share of [0.25, 0.5, 0.75]) {
      const world = t.valley({ run: { site: siteOn(map) } });
      const way = world.ways[world.map.mainLane];
      const at = alongPath(way, lengthOfPath(way) * share);
      const { refuges } = under(id, world, at);
      expect(refuges.filter(({ x, y }) => !canStand(world.field, world.run.penLevel, x, y, false))).toEqual([]);
      expect(Math.min(...refuges.map((refuge) => apart(refuge, at)))).toBeLessThan(REFUGES.leftBehind);
    }
  }
});
