import { describe, expect, it } from 'vitest';
import { PLAIN, purebred } from '../../../content/genomes.ts';
import { SLIME, SLIMES } from '../../../content/slimes.ts';
import { STONE, STRAIN_IDS } from '../../../content/strains.ts';
import { ticks } from '../../../content/time.ts';
import * as figures from '../../../content/traits.ts';
import { TRAIT, TRAIT_IDS, TRAITS } from '../../../content/traits.ts';
import { isUnderground } from '../formulas/traits.ts';
import { SHOT_KIND } from '../state/bodies.ts';
import * as t from '../testing/index.ts';
import { addStructure } from './structures.ts';
import { envenom, giveTrait } from './traits.ts';

const { ARMOURED, FLYING, REGENERATING, SWIFT, VENOMOUS, PULSE_TICKS, shieldHitsOf } = figures;
const PULSE = PULSE_TICKS / ticks(1);
const plain = () => t.bred(PLAIN);
const answering = (trait) => t.bred(purebred(TRAITS[trait].answer));

/** A bearer that stands still, or with no trait an ordinary enemy that does. */
function putStill(world, trait, x?, y?) {
  const row = t.putDummy(world, x, y);
  if (trait) giveTrait(world, row, trait);
  return row;
}

/** The first hit of a slime on a bearer, as a share of that on an ordinary enemy. */
function shareOf(trait, kind, { x, y } = { x: 400, y: 240 }) {
  const [borne, bare] = [trait, null].map((given) => {
    const world = plain();
    t.putSlime(world, kind, x, y);
    putStill(world, given, x, y - 55);
    return t.next(world, 'enemyHit').value;
  });
  return borne / bare;
}

/** Whether it bites a slime that stands on its lane. */
function stopsToFight(trait, world = plain()) {
  t.putBystander(world, 'warrior', 400, 220);
  const row = trait ? t.putBearer(world, trait, 400, 150) : t.putTough(world, 'spider', 400, 150);
  return t.only(t.play(world, 3), 'slimeHit').length > 0 && world.enemies.id[row] !== 0;
}

/** The opened valley, a crewed tower, and a place within its range. */
function towered(kind) {
  const world = t.bred(PLAIN, t.valley({ purse: { tokens: 1e5 } }));
  t.order(world, { type: 'flag', to: { x: 800, y: 400 } });
  t.putArmy(world, { rancher: 1, elite: 5 });
  const [at] = world.field.pads.toSorted((a, b) => Math.hypot(a.x - 330, a.y) - Math.hypot(b.x - 330, b.y));
  t.order(world, { type: 'build', kind, at });
  t.play(world, 1);
  world.stats.critChance = 0;
  return { world, x: at.x + 60, y: at.y };
}

describe.each(TRAIT_IDS)('%s', (trait) => {
  it.each(STRAIN_IDS)('comes off for a squad of %s only if that is its answer', (strain) => {
    const world = t.bred(purebred(strain), t.arena({ wave: 40 }));
    for (const x of [385, 415]) t.putSlime(world, 'rancher', x, 240);
    const row = putStill(world, trait, 400, 190);
    const off = t.only(t.play(world, 2), 'traitOff').map(({ detail }) => detail);
    const answered = strain === TRAITS[trait].answer;
    expect(off).toEqual(answered ? [TRAIT[trait]] : []);
    expect([world.enemies[trait][row] === 0, world.run.statistics.traitsUndone]).toEqual([answered, Number(answered)]);
  });

  it('is a cost and no immunity: a plain army kills its bearer', () => {
    const world = plain();
    t.putArmy(world, { rancher: 6, warrior: 4 });
    giveTrait(world, t.putEnemy(world, 'spider', 400, 100), trait);
    t.playUntil(world, () => world.enemies.count === 0);
    expect(world.run.tally).toMatchObject({ kills: 1, heartsLost: 0 });
  });
});

describe('an Armoured enemy', () => {
  it('takes a share of a shot, less of a Crystal’s, and the whole once its plates have melted', () => {
    expect(shareOf('armoured', 'rancher')).toBeCloseTo(ARMOURED.share);
    expect(shareOf('armoured', 'crystal')).toBeCloseTo(ARMOURED.share * SLIMES.crystal.brittle.armour);
    const world = answering('armoured');
    const row = putStill(world, 'armoured');
    expect(Array.from({ length: 10 }, () => t.landHit(world, row)).at(-1)).toBeGreaterThanOrEqual(100);
  });

  it('takes the whole of a Shadow’s blow and of a Slam', () => {
    expect(shareOf('armoured', 'shadow')).toBe(1);
    const world = t.readyToCast('slam');
    const [plated, bare] = [putStill(world, 'armoured', 370, 220), putStill(world, null, 430, 220)];
    t.castNow(world, 'slam');
    expect(t.hpLost(world, bare)).toBeGreaterThan(0);
    expect(t.hpLost(world, plated)).toBeCloseTo(t.hpLost(world, bare));
  });

  it('draws a Shadow from a nearer enemy', () => {
    const world = plain();
    const shadow = t.putSlime(world, 'shadow');
    putStill(world, null, 360, 240);
    const plated = putStill(world, 'armoured', 470, 240);
    t.play(world, 1);
    expect(world.slimes.target[shadow]).toBe(world.enemies.id[plated]);
  });
});

describe('a Shielded enemy', () => {
  it.each([7, 20])('of wave %d stops a number of hits, however large', (wave) => {
    const world = t.bred(PLAIN, t.arena({ wave }));
    const row = putStill(world, 'shielded');
    const hits = Array.from({ length: shieldHitsOf(wave) + 1 }, () => t.landHit(world, row, 1e6));
    expect(hits).toEqual([...Array(shieldHitsOf(wave)).fill(0), 1e6]);
  });

  it('loses it soonest to Ranchers, of all kinds', () => {
    const secondsFor = (kind) => {
      const world = t.bred(PLAIN, t.arena({ wave: 9 }));
      t.putSlime(world, kind);
      const row = putStill(world, 'shielded');
      return t.playUntil(world, () => world.enemies.shielded[row] === 0);
    };
    const others = ['warrior', 'veteran', 'elite', 'crystal', 'shadow'].map(secondsFor);
    expect(secondsFor('rancher')).toBeLessThan(Math.min(...others) * 0.7);
  });
});

describe('a Flying enemy', () => {
  it('passes over a blocker, and is hard to hit', () => {
    expect([stopsToFight(null), stopsToFight('flying')]).toEqual([true, false]);
    expect(shareOf('flying', 'rancher')).toBeCloseTo(FLYING.share);
  });

  it('is hit squarely by a Crystal, from high ground and by an Arrow Tower, but not by a Cannon', () => {
    expect([shareOf('flying', 'crystal'), shareOf('flying', 'rancher', t.KNOLLS[0])]).toEqual([1, 1]);
    const shareFrom = (tower) => {
      const [borne, bare] = ['flying', null].map((trait) => {
        const { world, x, y } = towered(tower);
        putStill(world, trait, x, y);
        return t.next(world, 'enemyHit').value;
      });
      return borne / bare;
    };
    expect(['arrowTower', 'cannonTower'].map(shareFrom)).toEqual([1, expect.closeTo(FLYING.share)]);
  });

  it('has to fight once Gale has grounded it', () => {
    const world = answering('flying');
    t.putSlime(world, 'rancher', 400, 220);
    t.putBearer(world, 'flying', 400, 120);
    expect(t.next(world, 'slimeHit').value).toBeGreaterThan(0);
  });
});

describe('a Hidden enemy', () => {
  function scene(world = plain()) {
    t.putSlime(world, 'crystal');
    const row = putStill(world, 'hidden', 400, 150);
    return { world, row, isHurt: () => [t.play(world, 3), t.hpLost(world, row) > 0][1] };
  }

  it('is not shot at from afar, unless Moon reveals it or it is marked', () => {
    expect([scene().isHurt(), scene(answering('hidden')).isHurt()]).toEqual([false, true]);
    const { world, row, isHurt } = scene();
    t.order(world, { type: 'mark', id: world.enemies.id[row] });
    expect(isHurt()).toBe(true);
  });

  it.each([...TRAITS.hidden.second.kinds, 'rancher'])('that walks into a %s is shown to all by a blocker', (kind) => {
    const world = plain();
    const slime = t.putSlime(world, kind, 400, 220);
    const row = t.putBearer(world, 'hidden', 400, 150);
    t.play(world, 30, () => (world.slimes.health[slime] = 1));
    expect(t.hpLost(world, row)).toBeGreaterThan(0);
    expect(world.enemies.hidden[row] === 0).toBe(kind !== 'rancher');
  });
});

describe('a Regenerating enemy', () => {
  function regained(world, row) {
    world.enemies.hp[row] = world.enemies.maxHp[row] * 0.01;
    t.play(world, PULSE);
    return world.enemies.hp[row] / world.enemies.maxHp[row] - 0.01;
  }

  it('heals fast, but not for ever', () => {
    const world = plain();
    const row = putStill(world, 'regenerating');
    const pulses = Array.from({ length: 100 }, () => regained(world, row));
    expect([pulses[0], pulses.at(-1)]).toEqual([expect.closeTo(REGENERATING.share), expect.closeTo(0)]);
  });

  it.each([
    ['stops for Ember', purebred('ember'), 'rancher', 0],
    ['stops for an Elite’s blows', PLAIN, 'elite', 0],
    ['goes on under a Veteran’s', PLAIN, 'veteran', REGENERATING.share],
  ])('%s', (_, genome, kind, share) => {
    const world = t.bred(genome);
    const row = putStill(world, 'regenerating');
    for (let hit = 0; hit < 5; hit++) t.landHit(world, row, 1, SHOT_KIND[kind]);
    expect(regained(world, row)).toBeCloseTo(share);
  });
});

describe('a Swift enemy', () => {
  function pace(world, row) {
    t.play(world, t.ONE_TICK);
    return Math.hypot(world.enemies.stepX[row], world.enemies.stepY[row]);
  }

  it('runs, until Rime slows it for good', () => {
    const world = answering('swift');
    const [swift, usual] = [t.putBearer(world, 'swift', 400, 100), t.putTough(world, 'spider', 400, 160)];
    expect(pace(world, swift) / pace(world, usual)).toBeCloseTo(SWIFT.speedFactor, 0);
    for (let hit = 0; hit < 5; hit++) t.landHit(world, swift);
    world.enemies.slowTicks[swift] = 0;
    expect(pace(world, swift) / pace(world, usual)).toBeCloseTo(1, 0);
  });

  it('stops to fight for nobody but Stone', () => {
    expect([stopsToFight('swift'), stopsToFight('swift', t.bred(purebred('stone')))]).toEqual([false, true]);
  });

  it('is tripped by a Warrior, and slowed for good by a Frost Tower', () => {
    expect([shareOf('swift', 'warrior'), shareOf('swift', 'rancher')]).toEqual([SLIMES.warrior.trips, SWIFT.share]);
    const { world, x, y } = towered('frostTower');
    putStill(world, 'swift', x, y);
    expect(t.next(world, 'traitOff').detail).toBe(TRAIT.swift);
  });

  it('is delayed by barriers, which a flyer is not', () => {
    const secondsOf = (trait, walled) => {
      const world = plain();
      if (walled) for (let x = 300; x <= 500; x += 20) addStructure(world, 'barrier', { x, y: 200 }, 1);
      t.putBearer(world, trait, 400, 120);
      return t.playUntil(world, () => world.enemies.count === 0);
    };
    expect(secondsOf('swift', true)).toBeGreaterThan(secondsOf('swift', false) + 0.5);
    expect(secondsOf('flying', true)).toBe(secondsOf('flying', false));
  });
});

describe('a Burrowing enemy', () => {
  const LINE = 170;
  function meeting(world) {
    for (const x of [380, 400, 420]) t.putBystander(world, 'rancher', x, LINE);
    const row = t.putBearer(world, 'burrowing', 400, 60);
    t.next(world, 'enemyDives');
    return row;
  }

  it('dives under a line, out of all harm, and comes up behind it', () => {
    const world = plain();
    const row = meeting(world);
    expect(world.enemies.y[row]).toBeLessThan(LINE);
    expect(t.landHit(world, row)).toBe(0);
    t.playUntil(world, () => !isUnderground(world, row));
    expect(world.enemies.y[row]).toBeGreaterThan(LINE + 40);
    expect(t.landHit(world, row)).toBe(100);
  });

  it('wastes no cast while it is under', () => {
    const world = t.readyToCast('shove');
    const row = t.putBearer(world, 'burrowing', 400, 200);
    t.next(world, 'enemyDives');
    const at = { x: world.enemies.x[row], y: world.enemies.y[row] };
    expect(t.refusal(world, { type: 'cast', ability: 'shove' })).toBe('noTarget');
    expect(t.refusal(world, { type: 'cast', ability: 'shove', at })).toBe('nothingThere');
  });

  it('is forced up by Stone before the line, and stunned', () => {
    const world = answering('burrowing');
    const row = meeting(world);
    t.playUntil(world, () => !isUnderground(world, row));
    expect(world.enemies.y[row]).toBeLessThan(LINE);
    expect(world.enemies.stunTicks[row]).toBe(ticks(STONE.stunSeconds));
  });

  it('has to fight a reserve by the pen, whether or not it has dived before', () => {
    for (const lined of [true, false]) {
      const world = plain();
      const { x, y } = world.field.house;
      const reserve = t.putSlime(world, 'warrior', x, y - 80);
      const row = lined ? meeting(world) : t.putBearer(world, 'burrowing', 400, 200);
      t.playUntil(world, () => world.slimes.health[reserve] < 1 || world.enemies.id[row] === 0);
      expect(world.run.tally.heartsLost).toBe(0);
      expect(world.run.damageDealt[SLIME.warrior]).toBeGreaterThan(0);
    }
  });
});

describe('a Venomous enemy', () => {
  const isSick = (world) => (row) => world.slimes.venomTicks[row] > 0;

  it('poisons with its bite, and the harm lingers and then ends', () => {
    const world = plain();
    const slime = t.putBystander(world, 'elite');
    const biter = t.putBearer(world, 'venomous', 400, 212);
    t.next(world, 'slimeEnvenomed');
    world.enemies.stunTicks[biter] = 0xffff;
    const before = world.slimes.health[slime];
    const harm = t.only(t.play(world, VENOMOUS.seconds + 2), 'slimeHit');
    expect(world.slimes.health[slime]).toBeLessThan(before);
    expect(Math.abs(harm.at(-1).seconds - VENOMOUS.seconds)).toBeLessThanOrEqual(PULSE);
  });

  it('poisons those near its death, unless Honey has drawn the venom', () => {
    const sickened = (drawn) => {
      const world = answering('venomous');
      const slimes = [240, 200 + 2 * VENOMOUS.cloudRadius].map((y) => t.putBystander(world, 'warrior', 300, y));
      for (const row of slimes) world.slimes.breed[row] = 0;
      const row = putStill(world, 'venomous', 300, 200);
      if (drawn) for (let hit = 0; hit < 5; hit++) t.landHit(world, row);
      t.kill(world, row);
      return slimes.map(isSick(world));
    };
    expect([sickened(false), sickened(true)]).toEqual([
      [true, false],
      [false, false],
    ]);
  });

  it('has its poison spread through a crowd and die out, and spare those who stand apart', () => {
    const world = plain();
    const slimes = [300, 330, 360, 460].map((x) => t.putBystander(world, 'warrior', x, 240));
    envenom(world, slimes[0]);
    t.play(world, 1);
    expect(slimes.map(isSick(world))).toEqual([true, true, true, false]);
    t.play(world, VENOMOUS.seconds);
    expect(slimes.some(isSick(world))).toBe(false);
  });

  it('cannot poison Honey, which cures its neighbours', () => {
    const world = answering('venomous');
    const slimes = [t.putSlime(world, 'rancher'), t.putBystander(world, 'warrior', 430, 240)];
    world.slimes.breed[slimes[1]] = 0;
    for (const row of slimes) envenom(world, row);
    expect(slimes.map(isSick(world))).toEqual([false, true]);
    t.putDummy(world);
    t.next(world, 'slimeAttacks');
    expect(slimes.map(isSick(world))).toEqual([false, false]);
  });

  it('cannot poison through a Bubble', () => {
    const world = t.readyToCast('bubble');
    const slime = t.putBystander(world, 'warrior');
    t.order(world, { type: 'cast', ability: 'bubble', at: { x: 400, y: 240 } });
    t.kill(world, putStill(world, 'venomous'));
    expect(isSick(world)(slime)).toBe(false);
  });
});
