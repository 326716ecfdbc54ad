import { describe, expect, it } from 'vitest';
import { ABILITY_IDS } from '../../content/abilities.ts';
import { ENEMY } from '../../content/enemies.ts';
import { potencyOf } from '../../content/genomes.ts';
import { CHALLENGE_IDS, CHALLENGES, STRAGGLERS } from '../../content/honours/challenges.ts';
import { MEDAL_IDS } from '../../content/honours/medals.ts';
import { PRIZE_IDS } from '../../content/prizes.ts';
import { HOUSE } from '../../content/ranch.ts';
import { SLIME } from '../../content/slimes.ts';
import { ticks } from '../../content/time.ts';
import { TRAITS } from '../../content/traits.ts';
import { OVERTIME_SECONDS } from '../../content/waves.ts';
import { readSave, worldOfSave, writeSave } from '../save/index.ts';
import { refresh, settle } from '../sim/effects/settle.ts';
import { spawnEnemy } from '../sim/effects/spawn.ts';
import { challengeIsWon } from '../sim/formulas/challenges.ts';
import { outlooksOf } from '../sim/formulas/forecast.ts';
import { openNests } from '../sim/formulas/herd.ts';
import { tokensPerSecond } from '../sim/formulas/pay.ts';
import { squadRows } from '../sim/formulas/squads.ts';
import { plotOf, rowsOfRole } from '../sim/formulas/structures.ts';
import { hashOf } from '../sim/state/hash.ts';
import { clearTable, rowsOf } from '../sim/state/table.ts';
import { recruit } from '../sim/systems/triggers/wide-effects.ts';
import * as t from '../sim/testing/index.ts';
import { createChallenge } from './challenges.ts';

function rich(id) {
  const world = createChallenge(id);
  Object.assign(world.run.purse, { tokens: 1e5, essence: 1e4 });
  return world;
}

/** A fight whose own enemies never come. */
function fighting(world) {
  Object.assign(world.run, { phase: 'fight', scheduleTicks: -1e9 });
  refresh(world);
  return world;
}

/** A dummy just in front of the first fighter. */
function dummyInReach(world) {
  const [row] = squadRows(world);
  return t.putDummy(world, world.slimes.x[row] + 20, world.slimes.y[row]);
}

const buy = (kind, count = 1) => ({ type: 'buy', kind, count });
const idsOf = ({ slimes }) => rowsOf(slimes).map((row) => slimes.id[row]);

it('each prize is given by one challenge, and the medals can open them all', () => {
  expect(CHALLENGE_IDS.map((id) => CHALLENGES[id].prize).sort()).toEqual(PRIZE_IDS.toSorted());
  const opensAt = CHALLENGE_IDS.map((id) => CHALLENGES[id].opensAt);
  expect(opensAt).toEqual(opensAt.toSorted((a, b) => a - b));
  expect(opensAt.at(-1)).toBeLessThanOrEqual(MEDAL_IDS.length);
  expect(opensAt.filter((medals, at) => medals === opensAt[at + 2])).toEqual([]);
});

describe.each(CHALLENGE_IDS)('%s', (id) => {
  it('is saved in a fight, and goes on exactly', () => {
    const world = createChallenge(id);
    t.order(world, { type: 'callWave' });
    t.play(world, 3);
    const text = writeSave(world);
    expect(readSave(text)).toMatchObject({ repairs: [], summary: { daily: true } });
    const resumed = worldOfSave(text);
    for (const one of [world, resumed]) t.play(one, 6);
    expect(hashOf(resumed)).toBe(hashOf(world));
  });

  it('is won at its goal and no sooner, with no medal, and then stands still', () => {
    const world = createChallenge(id);
    while (!challengeIsWon(world)) t.winWave(world);
    expect([world.run.wave - 1, world.profile.medals]).toEqual([CHALLENGES[id].goalWave, []]);
    const { phaseTicks } = world.run;
    t.play(world, 1);
    expect([world.run.phaseTicks, t.refusal(world, { type: 'callWave' })]).toEqual([phaseTicks, 'notNow']);
  });
});

it('a challenge’s goal takes the place of contracts', () => {
  const world = createChallenge('noPen');
  t.play(world, 1);
  expect(world.run.contract).toBeNull();
});

it('a lost challenge can retry its wave, and nothing else', () => {
  const world = createChallenge('outposts');
  t.loseWave(world);
  const tried = [{ type: 'fallBack' }, { type: 'startOver' }, { type: 'prestige' }, { type: 'away', seconds: 600 }];
  expect(tried.map((command) => t.refusal(world, command))).not.toContain(null);
  t.order(world, { type: 'retry' });
});

describe('the rule of', () => {
  it('Ranchers Only lets no other fighter in', () => {
    const world = rich('ranchersOnly');
    const tried = [buy('warrior'), { type: 'evolve', to: 'veteran', count: 1 }, { type: 'merge', count: 1 }];
    expect(tried.map((command) => t.refusal(world, command))).toEqual(tried.map(() => 'challenge'));
    recruit(world, 'warrior', 500, 300);
    t.order(world, buy('rancher'));
    expect(new Set(squadRows(world).map((row) => world.slimes.kind[row]))).toEqual(new Set([SLIME.rancher]));
  });

  it('ten slimes holds in any pen', () => {
    const world = rich('tenSlimes');
    world.run.penLevel++;
    t.order(world, { type: 'release', ids: idsOf(world).slice(0, 2) });
    t.order(world, buy('warrior', 10));
    expect(world.slimes.count).toBe(CHALLENGES.tenSlimes.rules.room);
  });

  it('No Pen pays nothing by itself, and has room without one', () => {
    const world = rich('noPen');
    expect([buy('breeder'), { type: 'pen' }].map((order) => t.refusal(world, order))).toEqual([
      'challenge',
      'challenge',
    ]);
    expect([tokensPerSecond(world), openNests(world)]).toEqual([0, []]);
    t.order(world, buy('warrior', 1000));
    expect(world.slimes.count).toBe(CHALLENGES.noPen.rules.room);
  });

  it('One Squad has one banner, and no posts', () => {
    const world = rich('oneSquad');
    const to = world.field.yard;
    t.order(world, { type: 'flag', to });
    expect(t.refusal(world, { type: 'flag', to, squad: 1 })).toBe('locked');
    expect(t.refusal(world, { type: 'move', ids: idsOf(world), to })).toBe('challenge');
    expect(t.refusal(world, { ...buy('warrior'), at: to })).toBe('challenge');
  });

  it('flying holds for the forecast, and for those that are in no plan, but not for a boss', () => {
    const world = createChallenge('allFly');
    const traits = outlooksOf(world, 3).flatMap(({ plan }) => plan.spawns.map(({ trait }) => trait));
    expect(new Set(traits)).toEqual(new Set(['flying']));
    const flies = (kind) => world.enemies.flying[spawnEnemy(world, ENEMY[kind], 100, 100, 0)] > 0;
    expect([flies('minion'), flies('broodMother')]).toEqual([true, false]);
  });

  it('Pot Luck deals new leaders that answer each wave, the same after a retry, and takes no choice', () => {
    const world = createChallenge('potLuck');
    const worn = () => world.run.herd.leaders.map(({ worn }) => worn.genome);
    const first = worn();
    do t.winWave(world);
    while (world.plan.spawns.every(({ trait }) => !trait));
    const second = worn();
    expect(second).not.toEqual(first);
    const answers = world.plan.spawns.flatMap(({ trait }) => (trait ? [TRAITS[trait].answer] : []));
    expect(answers.length).toBeGreaterThan(0);
    expect(answers.every((strain) => second.some((genome) => potencyOf(genome, strain) > 0))).toBe(true);
    t.loseWave(world);
    t.order(world, { type: 'retry' });
    expect([worn(), world.run.herd.wilds, openNests(world)]).toEqual([second, [], []]);
    expect(t.refusal(world, { type: 'lead', squad: 0, stud: world.run.herd.studs[1].id })).toBe('challenge');
  });

  it.each([
    ['a wave in full swing', false, () => undefined],
    ['its stragglers', true, ({ run, plan }) => Object.assign(run, { spawned: plan.spawns.length })],
    ['overtime', true, ({ run }) => Object.assign(run, { fightTicks: ticks(OVERTIME_SECONDS) })],
  ])('a truce: slimes strike in %s: %s', (_, strikes, arrange) => {
    const world = fighting(createChallenge('towersOnly'));
    for (let put = 0; put < STRAGGLERS; put++) dummyInReach(world);
    arrange(world);
    expect(t.only(t.play(world, 2), 'slimeAttacks').length > 0).toBe(strikes);
  });

  it('Stone and Mortar has towers fight, and harder', () => {
    const dealt = (towerPower) => {
      const world = rich('towersOnly');
      const [pad] = world.field.pads;
      t.order(world, { type: 'build', kind: 'arrowTower', at: pad });
      t.play(fighting(world), 1);
      t.putDummy(world, pad.x + 70, pad.y);
      world.stats.towerPower = towerPower ?? world.stats.towerPower;
      while (world.shots.count === 0) t.play(world, t.ONE_TICK);
      return world.shots.damage[rowsOf(world.shots)[0]];
    };
    expect(dealt() / dealt(1)).toBeGreaterThan(1.5);
  });

  it('Hocus Pocus gives every ability, and no tower', () => {
    const world = rich('spellsOnly');
    world.run.unlocks.push('towers');
    expect(t.refusal(world, { type: 'build', kind: 'arrowTower', at: world.field.pads[0] })).toBe('challenge');
    t.play(fighting(world), world.stats.abilitySeconds + 1);
    expect(ABILITY_IDS.filter((id) => world.run.abilities[id].charges === 0)).toEqual([]);
    expect(world.stats.abilitySeconds).toBeLessThan(t.arena().stats.abilitySeconds / 2);
  });

  it.each([
    ['outposts', 1],
    ['ranchersOnly', 0],
  ])('%s: an enemy at an outpost takes %i hearts, once', (id, hearts) => {
    const world = fighting(createChallenge(id));
    const { x, y } = plotOf(world, rowsOfRole(world, 'outpost')[0]);
    t.putDummy(world, x, y);
    t.play(world, 2);
    expect(HOUSE.hearts - world.run.hearts).toBe(hearts);
  });

  it.each([
    ['stampede', false],
    ['noPen', true],
  ])('%s: a spider stops to bite: %s', (id, bites) => {
    const world = fighting(createChallenge(id));
    const [row] = squadRows(world);
    const spider = spawnEnemy(world, ENEMY.spider, world.slimes.x[row] + 20, world.slimes.y[row], 0);
    world.enemies.hp[spider] = world.enemies.maxHp[spider] = 1e9;
    settle(world);
    expect(t.only(t.play(world, 3), 'slimeHit').length > 0).toBe(bites);
  });

  it('Sealed Orders takes none in a fight, where abilities cast themselves', () => {
    const world = rich('sealedOrders');
    const flag = { type: 'flag', to: world.field.yard };
    t.order(world, flag);
    t.play(world, 1);
    fighting(world);
    const tried = [flag, buy('warrior'), { type: 'cast', ability: 'slam' }];
    expect(tried.map((command) => t.refusal(world, command))).toEqual(tried.map(() => 'challenge'));
    const elite = rowsOf(world.slimes).find((row) => world.slimes.kind[row] === SLIME.elite);
    for (let put = 0; put < 8; put++) t.putDummy(world, world.slimes.x[elite] + put * 4, world.slimes.y[elite]);
    expect(t.only(t.play(world, world.stats.abilitySeconds + 2), 'cast')).not.toEqual([]);
  });

  it('The Last Company gets no recruit by any road', () => {
    const world = rich('noRecruits');
    clearTable(world.slimes);
    world.run.lost = [{ kind: 'warrior', squad: 0, banner: 0 }];
    expect([buy('rancher'), { type: 'restock' }].map((order) => t.refusal(world, order))).toEqual([
      'challenge',
      'challenge',
    ]);
    recruit(world, 'rancher', 500, 300);
    world.run.purse.tokens = 0;
    t.play(world, 1);
    expect(world.slimes.count).toBe(0);
  });
});
