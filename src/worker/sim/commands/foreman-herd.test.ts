import { describe, expect, it } from 'vitest';
import { breedOf } from '../../../content/breeds.ts';
import { PLAIN, purebred, rankOf } from '../../../content/genomes.ts';
import { STRAIN_IDS } from '../../../content/strains.ts';
import { herdView } from '../../view/herd.ts';
import { wildStrainsOf } from '../formulas/run-strains.ts';
import * as t from '../testing/index.ts';
import { planOf } from './foreman.ts';

const breedFrom = (...strains) => strains.toSorted((a, b) => STRAIN_IDS.indexOf(a) - STRAIN_IDS.indexOf(b)).join('+');
const leading = (world) => world.run.herd.leaders[0].worn.genome;

/** `choose` picks the plan's breed from the run's wild strains. */
function planning(choose, { seed = 1, known = true } = {}) {
  const world = t.atBreak({ seed, prestiges: 1, purse: { essence: 1e4 } });
  t.putArmy(world, { rancher: 3 });
  const breed = choose(wildStrainsOf(world.run.seed, world.run.site.map));
  world.profile.herdBook[breed] = Number(known);
  t.order(world, { type: 'savePlan', index: 0, plan: { ...planOf(world, 'Plan'), upgrades: false, breed } });
  t.order(world, { type: 'foreman', plan: 0 });
  return { world, breed };
}

function playWaves(world, waves) {
  for (let wave = 0; wave < waves; wave++) {
    t.playUntil(world, () => world.run.phase === 'fight');
    t.winWave(world);
  }
  t.play(world, 2);
}

describe('the Foreman', () => {
  it.each([1, 2, 3])('of seed %d breeds a hybrid from wild slimes, and has it lead', (seed) => {
    const { world, breed } = planning((wild) => breedFrom(wild[1], wild[3]), { seed });
    playWaves(world, 14);
    expect(breedOf(leading(world))).toBe(breed);
  });

  it('raises a purebred’s rank', () => {
    const { world } = planning(() => 'ember+ember');
    for (let stud = 0; stud < 2; stud++) t.putStud(world, purebred('ember'));
    playWaves(world, 16);
    expect([breedOf(leading(world)), rankOf(leading(world)) > 1]).toEqual(['ember+ember', true]);
  });

  it('waits until it can pay for a change of leader', () => {
    const { world } = planning(() => 'ember+ember');
    for (const strain of ['gale', 'ember']) t.putStud(world, purebred(strain));
    const { price } = herdView(world).squads[0];
    const given = (essence) => {
      world.run.purse.essence = essence;
      t.play(world, 1);
      return [leading(world), world.run.purse.essence];
    };
    expect(given(price - 1)).toEqual([purebred('gale'), price - 1]);
    expect(given(price)).toEqual([purebred('ember'), 0]);
  });

  it('leaves the herd alone for a breed that is not in the book', () => {
    const { world } = planning((wild) => breedFrom(wild[0], wild[1]), { known: false });
    playWaves(world, 5);
    expect(herdView(world)).toMatchObject({ studs: [], wild: { waiting: 1 } });
  });

  it('keeps a leader of another breed that the player chose', () => {
    const { world } = planning(() => 'ember+ember');
    const [, chosen] = ['gale', 'rime', 'ember'].map((strain) => t.putStud(world, purebred(strain)));
    t.order(world, { type: 'lead', squad: 0, stud: chosen });
    playWaves(world, 2);
    expect(leading(world)).toEqual(purebred('rime'));
  });

  it('makes room in a full herd, but never with an heir or a stud with a coat or a hat', () => {
    const { world } = planning(() => 'ember+ember');
    const { herd } = world.run;
    for (let stud = 0; stud < 2; stud++) t.putStud(world, purebred('ember'));
    const dear = ['gilt', null, null].map((coat) => t.putStud(world, PLAIN, coat));
    t.order(world, { type: 'heirs', studs: [dear[1]] });
    herd.studs.at(-1).hat = 'party';
    const spare = [];
    while (herd.studs.length < herdView(world).room) spare.push(t.putStud(world, PLAIN));
    playWaves(world, 12);
    const ids = herd.studs.map(({ id }) => id);
    expect(ids).toEqual(expect.arrayContaining(dear));
    expect(ids).not.toEqual(expect.arrayContaining(spare));
  });
});
