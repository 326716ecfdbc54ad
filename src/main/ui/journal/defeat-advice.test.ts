import { describe, expect, it } from 'vitest';
import { purebred } from '../../../content/genomes.ts';
import { STRAINS } from '../../../content/strains.ts';
import { TRAIT_IDS, TRAITS } from '../../../content/traits.ts';
import { addStud, wearBreeds } from '../../../worker/sim/effects/herd.ts';
import { giveTrait } from '../../../worker/sim/effects/traits.ts';
import { arena, playUntil, putBoss, putBystander, putTough } from '../../../worker/sim/testing/index.ts';
import { MEADOW } from '../../../worker/sim/testing/meadow.ts';
import { viewOf } from '../../../worker/view/index.ts';
import { defeatAdviceOf } from './defeat-advice.ts';

/** A guard far from the house, and an enemy at its door. */
function adviceAfter(put, kind, { guards = 1, ...setting } = {}) {
  const world = arena({ wave: 2, purse: { tokens: 0 }, run: { hearts: 1 }, ...setting });
  for (let guard = 0; guard < guards; guard++) putBystander(world, 'warrior', 40, 160);
  put(world, kind, MEADOW.house.x, MEADOW.house.y - 30);
  playUntil(world, () => world.run.phase === 'defeat');
  return defeatAdviceOf(viewOf(world));
}

describe('the advice after a defeat', () => {
  it('names who got through, and how to stop them', () => {
    const { cause, advice } = adviceAfter(putTough, 'gnat');
    expect(cause).toBe('They slipped past your line. Chief suspect: Gnats, with 1 heart.');
    expect(advice[0]).toMatch(/swats a gnat/);
  });

  it('says how close a boss fight was', () => {
    expect(adviceAfter(putBoss, 'slimeKing').cause).toBe('The Slime King reached the house with 100% HP left.');
  });

  it.each([
    ['elderOak', /Ember or Acid/],
    ['reaper', /each outpost/],
    ['mireToad', /leave its pool/],
    ['nightStag', /Mark the Stag/],
  ])('puts first how to get through the ward of the %s', (kind, remedy) => {
    expect(adviceAfter(putBoss, kind).advice[0]).toMatch(remedy);
  });

  it('tells an unguarded house from a stampede', () => {
    expect(adviceAfter(putTough, 'spider', { guards: 0 }).cause).toMatch(/^Nobody was on guard/);
    expect(adviceAfter(putTough, 'spider', { wave: 5, weather: 'stampede' }).advice).toContainEqual(
      expect.stringMatching(/barriers/),
    );
  });

  it('speaks of nothing that a new player has not met', () => {
    const first = { wave: 1, guards: 0, purse: { tokens: 60 }, run: { hearts: 1, unlocks: [] } };
    expect(adviceAfter(putTough, 'spider', first).advice).toEqual([
      'You fell with a full purse. Buy slimes before the wave.',
      'Catch babies for tokens, and buy a Rancher before the wave.',
    ]);
  });

  it('tells an army of Ranchers about Warriors, whether it stands or has fallen', () => {
    const adviceWith = (standing, fallen) => {
      const put = (world, kind, x, y) => {
        for (const slime of standing) putBystander(world, slime, 40, 160);
        world.run.fallen = fallen.map((slime) => ({ kind: slime, squad: -1, banner: 0 }));
        putTough(world, kind, x, y);
      };
      return adviceAfter(put, 'spider', { guards: 0 }).advice;
    };
    expect(adviceWith(['rancher', 'breeder'], [])[0]).toMatch(/Buy Warriors/);
    expect(adviceWith([], ['rancher'])[0]).toMatch(/Buy Warriors/);
    expect(adviceWith(['rancher'], ['warrior']).join()).not.toMatch(/Buy Warriors/);
    expect(adviceWith(['rancher', 'veteran'], []).join()).not.toMatch(/Buy Warriors/);
  });

  it('sends only the poor back for more pay', () => {
    const adviceWith = (tokens) => adviceAfter(putTough, 'spider', { guards: 0, purse: { tokens } }).advice.join();
    expect(adviceWith(0)).toMatch(/Fall back/);
    expect(adviceWith(900)).not.toMatch(/Fall back/);
  });

  it('puts means that lay unused before anything else', () => {
    expect(adviceAfter(putTough, 'gnat', { purse: { tokens: 0, points: 6 } }).advice[0]).toMatch(/6 Slime Points/);
    expect(adviceAfter(putTough, 'gnat', { purse: { tokens: 900 } }).advice[0]).toMatch(/full purse/);
  });
});

/** Puts an enemy with a trait, on a ranch whose first stud leads. */
const bearing =
  (trait, ...strains) =>
  (world, kind, x, y) => {
    world.run.phase = 'break';
    for (const strain of strains) addStud(world, { genome: purebred(strain), coat: null }, { name: `Old ${strain}` });
    wearBreeds(world);
    world.run.phase = 'fight';
    giveTrait(world, putTough(world, kind, x, y), trait);
  };

describe('the advice after a defeat by a trait', () => {
  it.each(TRAIT_IDS)('names %s, and both its answers', (trait) => {
    const { icon, cause, advice } = adviceAfter(bearing(trait), 'spider');
    const { name, answer, undoing, second } = TRAITS[trait];
    expect([icon, cause]).toEqual([`trait-${trait}`, `${name} enemies took 1 heart.`]);
    expect(advice[0]).toBe(`${STRAINS[answer].name} ${undoing}. Not found on this ranch yet.`);
    expect(advice[1]).toContain(second.blurb);
  });

  it('tells a strain that sat in the pen from one that was too weak', () => {
    expect(adviceAfter(bearing('swift', 'ember', 'rime'), 'spider').advice[0]).toMatch(/Old rime.*no squad.*leader/);
    expect(adviceAfter(bearing('swift', 'rime'), 'spider').advice[0]).toMatch(/Worn by.*higher rank/);
  });

  it('says what the player had of the second answer', () => {
    expect(adviceAfter(bearing('swift'), 'spider', { guards: 2 }).advice[1]).toMatch(/You had Warrior \(2\)\.$/);
    expect(adviceAfter(bearing('armoured'), 'spider').advice[1]).toMatch(/You had none\.$/);
  });

  it('knows a burrower that has come up', () => {
    const surfaced = (world, kind, x, y) => {
      const row = putTough(world, kind, x, y);
      const spawn = { ...world.plan.spawns[0], kind, lane: world.enemies.lane[row], trait: 'burrowing' };
      world.plan = { ...world.plan, spawns: [spawn] };
    };
    expect(adviceAfter(surfaced, 'spider').cause).toMatch(/^Burrowing/);
  });

  it('does not blame a trait that took few of the hearts', () => {
    const run = { hearts: 1, raiders: Array(9).fill('wolf'), raiderTraits: Array(9).fill(null) };
    expect(adviceAfter(bearing('swift'), 'spider', { run }).cause).toMatch(/Shadow Wolf/);
  });

  it('points to empty nests', () => {
    expect(adviceAfter(bearing('swift', 'ember', 'acid'), 'spider').advice[2]).toMatch(/No nest has a pair/);
  });
});
