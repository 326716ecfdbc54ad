import { describe, expect, it } from 'vitest';
import { BREED_IDS, BREEDS, strainsOfBreed } from '../../../content/breeds.ts';
import { alleleOf, genomeOf, PLAIN, purebred, TOP_RANK } from '../../../content/genomes.ts';
import { HERO, POWER_CHOICES, POWERS } from '../../../content/hero.ts';
import { CHALLENGE_IDS, CHALLENGES } from '../../../content/honours/challenges.ts';
import { MEDAL_IDS } from '../../../content/honours/medals.ts';
import { BUGLER, MASON, STANDING_ORDERS } from '../../../content/prizes.ts';
import { PEDLAR } from '../../../content/relics.ts';
import { STRUCTURES } from '../../../content/structures.ts';
import { addStud } from '../effects/herd.ts';
import { openNests, studRoom } from '../formulas/herd.ts';
import { relicsOnOffer } from '../formulas/pedlar.ts';
import { nearestStanding } from '../formulas/places.ts';
import { rowsOfRole } from '../formulas/structures.ts';
import { putHero, runAlong } from '../testing/hero.ts';
import * as t from '../testing/index.ts';

const holding = (prize) => ({ challengesWon: CHALLENGE_IDS.filter((id) => CHALLENGES[id].prize === prize) });
const withAndWithout = (prize, measure) => [holding(prize), {}].map(measure);

describe('a win', () => {
  const challenge = CHALLENGE_IDS.at(-1);
  const claim = { type: 'claimChallenge', challenge };
  const medals = MEDAL_IDS.slice(0, CHALLENGES[challenge].opensAt);

  it('is brought home once, announced, and outlasts a retry', () => {
    const world = t.atBreak({ prestiges: 1, profile: { medals } });
    t.order(world, claim);
    expect(t.refusal(world, claim)).toBe('maxed');
    t.loseWave(world);
    t.order(world, { type: 'retry' });
    expect(world.profile.challengesWon).toEqual([challenge]);
    expect(world.notices.filter(({ type }) => type === 'prize')).toMatchObject([{ challenge }]);
  });

  it.each([
    ['has not prestiged', { profile: { medals } }],
    ['lacks a medal', { prestiges: 1, profile: { medals: medals.slice(1) } }],
    ['is on fixed terms', { prestiges: 1, profile: { medals, daily: true } }],
  ])('is refused by a ranch that %s', (_, past) => {
    expect(t.refusal(t.atBreak(past), claim)).toBe('locked');
  });
});

describe('a prize gives', () => {
  const movesMade = (genome) => (profile) => {
    const world = t.bred(genome, t.arena({ profile }));
    world.stats.moveChance = 1e6;
    t.landHit(world, t.putDummy(world, 250, 150));
    return world.run.statistics.breedMoves;
  };

  it.each(BREED_IDS.filter((breed) => BREEDS[breed].prize))('%s its reaction', (breed) => {
    const [one, other] = strainsOfBreed(breed).map((strain) => alleleOf(strain, 1));
    expect(withAndWithout(BREEDS[breed].prize, movesMade(genomeOf(one, other)))).toEqual([1, 0]);
  });

  it('a signature one rank early', () => {
    expect(withAndWithout('earlySignatures', movesMade(purebred('ember', TOP_RANK - 1)))).toEqual([1, 0]);
    expect(withAndWithout('earlySignatures', movesMade(purebred('ember', TOP_RANK - 2)))).toEqual([0, 0]);
  });

  it.each([
    ['nest', (profile) => openNests(t.atBreak({ profile })).length],
    ['nest', (profile) => openNests(t.valley({ profile })).length],
    ['relicChoice', (profile) => relicsOnOffer(t.atBreak({ wave: PEDLAR.everyWaves + 1, profile })).length],
  ])('one more: %s', (prize, measure) => {
    const [more, usual] = withAndWithout(prize, measure);
    expect(more).toBe(usual + 1);
  });

  /** A hero with the powers given asks for one more, and is steered past a dummy that only that power can reach. */
  const harmWith = (power, held, steer) => (profile) => {
    const { wave } = POWER_CHOICES.find(({ powers }) => powers.includes(power));
    const world = t.arena({ wave, profile });
    t.putBystander(world, 'elite', 760, 420);
    const hero = putHero(world, 200, 240, ...held);
    const refused = t.refusal(world, { type: 'power', power });
    return [refused, t.hpLost(world, steer(world, hero)) > 0];
  };
  const ONLY_WITH_IT = [
    [null, true],
    ['locked', false],
  ];

  it('a fourth early power, which swings past the hero as it stops', () => {
    const stop = (world, hero) => {
      runAlong(world, 1, 0, 1.5);
      const beyond = t.putDummy(world, hero.x + HERO.reach + 25, 240);
      runAlong(world, 0, 0, 4);
      return beyond;
    };
    expect(withAndWithout('earlyPower', harmWith('conker', [], stop))).toEqual(ONLY_WITH_IT);
  });

  it('a fourth late power, which cracks at an about-turn', () => {
    const turn = (world, hero) => {
      runAlong(world, 1, 0, 1);
      const ahead = t.putDummy(world, hero.x + POWERS.whip.length * 0.8, 240);
      runAlong(world, 0, 0, 0.1);
      runAlong(world, -1, 0, 0.3);
      return ahead;
    };
    expect(withAndWithout('latePower', harmWith('whip', ['trail'], turn))).toEqual(ONLY_WITH_IT);
  });
});

describe('a standing order', () => {
  function given(order, world) {
    t.order(world, { type: 'standingOrder', order, on: true });
    return world;
  }

  it.each(STANDING_ORDERS)('to the %s waits for its prize, and can be taken back', (order) => {
    expect(t.refusal(t.atBreak(), { type: 'standingOrder', order, on: true })).toBe('locked');
    const world = given(order, t.atBreak({ profile: holding(order) }));
    t.order(world, { type: 'standingOrder', order, on: false });
    expect(world.profile.standingOrders).toEqual([]);
  });

  function nursed(coat, hat = null) {
    const world = given('nursemaid', t.atBreak({ profile: holding('nursemaid') }));
    const { herd } = world.run;
    while (herd.studs.length < studRoom(world)) addStud(world, { genome: purebred('ember'), coat: null }, { hat });
    herd.nests[0].pair = [2, 3];
    const babies = [PLAIN, purebred('gale', 2), purebred('gale')].map((genome) => ({ genome, coat, mutated: false }));
    herd.nests[0].clutch = { babies, parents: [], generation: 2 };
    t.play(world, 1);
    return herd;
  }

  it('has the Nursemaid keep the best baby, in place of nobody who is needed', () => {
    const { studs, nests } = nursed(null);
    expect([studs.at(-1).genome, nests[0].clutch]).toEqual([purebred('gale', 2), null]);
    expect(studs.slice(0, 3).map(({ id }) => id)).toEqual([1, 2, 3]);
    expect(nursed(null, 'party').studs.every(({ hat }) => hat)).toBe(true);
  });

  it('has her leave a rare coat to the player', () => {
    expect(nursed('pearl').nests[0].clutch).not.toBeNull();
  });

  it.each([
    [1e5, true],
    [(0.9 * STRUCTURES.arrowTower.price.amount) / MASON.purseShare, false],
  ])('has the Mason, with %i tokens, build and raise a tower by a banner: %s', (tokens, builds) => {
    const world = t.valley({ profile: holding('mason'), purse: { tokens } }, t.atBreak);
    t.putSlime(world, 'rancher', world.field.yard.x, world.field.yard.y);
    t.order(world, { type: 'flag', to: nearestStanding(world, world.field.pads[0]) });
    world.run.purse.tokens = tokens;
    t.play(given('mason', world), 4);
    const levels = rowsOfRole(world, 'tower').map((row) => world.structures.level[row]);
    expect(levels.some((level) => level > 1)).toBe(builds);
    expect(levels.length > 0).toBe(builds);
    expect(levels.length).toBeLessThan(world.field.pads.length);
  });

  it.each([
    [BUGLER.crowd, 1],
    [BUGLER.crowd - 1, 0],
  ])('has the Bugler cast at %i enemies %i times', (crowd, casts) => {
    const world = given('bugler', t.arena({ profile: holding('bugler') }));
    t.putSlime(world, 'elite', 300, 150);
    Object.assign(world.run.abilities.slam, { owned: true, charges: 1 });
    for (let put = 0; put < crowd; put++) t.putDummy(world, 340, 120 + put * 20);
    expect(t.only(t.play(world, 2), 'cast')).toHaveLength(casts);
  });
});
