import { describe, expect, it } from 'vitest';
import { genomeOf, PLAIN, purebred, strainsOf } from '../../../content/genomes.ts';
import { HERD, MAX_STUD_NAME, STRAYS, WILD_CALLS } from '../../../content/herd.ts';
import { herdView } from '../../view/herd.ts';
import { freeWild } from '../effects/herd.ts';
import { openValley } from '../effects/site.ts';
import { hashOf } from '../state/hash.ts';
import * as t from '../testing/index.ts';

const [EMBER, GALE, RIME] = ['ember', 'gale', 'rime'].map((strain) => purebred(strain));
const NOBODY = 999;
const genomeOfSlime = (world, row) => world.breeds[world.slimes.breed[row]].genome;

/** A break with a wild slime at the gate, three studs of which Ember leads, and a clutch by the first two. */
function ranch(world = t.atBreak({ wave: WILD_CALLS[0].wave, purse: { essence: 1000 } })) {
  const [ember, gale, rime] = [EMBER, GALE, RIME].map((genome) => t.putStud(world, genome));
  const army = t.putArmy(world, { rancher: 4 });
  t.order(world, { type: 'pair', nest: 0, studs: [ember, gale] });
  world.run.herd.nests[0].warmth = 1;
  t.play(world, t.ONE_TICK);
  return { world, herd: world.run.herd, ember, gale, rime, army };
}

function fill(world) {
  while (world.run.herd.studs.length < herdView(world).room) t.putStud(world, PLAIN);
}

it.each([
  ['gone', { type: 'adopt', choice: 0, replace: NOBODY }],
  ['herdFull', { type: 'adopt', choice: 0 }],
  ['malformed', { type: 'adopt', choice: 3 }],
  ['locked', { type: 'pair', nest: HERD.mostNests - 1, studs: [1, 2] }],
  ['malformed', { type: 'pair', nest: HERD.mostNests, studs: [1, 2] }],
  ['malformed', { type: 'pair', nest: 0, studs: [1, 2, 3] }],
  ['gone', { type: 'pair', nest: 0, studs: [1, NOBODY] }],
  ['twoStuds', { type: 'pair', nest: 0, studs: [1] }],
  ['twoStuds', { type: 'pair', nest: 0, studs: [1, 1] }],
  ['gone', { type: 'keep', nest: 1, baby: 0 }],
  ['gone', { type: 'keep', nest: 0, baby: 7, replace: 1 }],
  ['gone', { type: 'keep', nest: 0, baby: 0, replace: NOBODY }],
  ['herdFull', { type: 'keep', nest: 0, baby: 0 }],
  ['locked', { type: 'lead', squad: 1, stud: 2 }],
  ['gone', { type: 'lead', squad: 0, stud: NOBODY }],
  ['essence', { type: 'lead', squad: 0, stud: 2 }],
  ['gone', { type: 'releaseStud', stud: NOBODY }],
  ['gone', { type: 'pet', stud: NOBODY }],
  ['gone', { type: 'nameStud', stud: NOBODY, name: 'Pip' }],
  ['noName', { type: 'nameStud', stud: 1, name: '  ' }],
  ['malformed', { type: 'nameStud', stud: 1, name: 'x'.repeat(MAX_STUD_NAME + 1) }],
  ['gone', { type: 'dressStud', stud: NOBODY, hat: null }],
  ['locked', { type: 'dressStud', stud: 1, hat: 'party' }],
  ['gone', { type: 'heirs', studs: [NOBODY] }],
  ['maxed', { type: 'heirs', studs: [1, 2, 3, 4] }],
])('a full herd with no essence refuses as %s, and changes nothing: %j', (reason, command) => {
  const { world } = ranch();
  fill(world);
  world.run.purse.essence = 0;
  world.profile.wardrobe = [];
  const before = hashOf(world);
  expect(t.refusal(world, command)).toBe(reason);
  expect(hashOf(world)).toBe(before);
});

describe('a wild slime', () => {
  it('is one of three at first, joins the book, and leads the squad for nothing', () => {
    const world = t.atBreak({ wave: WILD_CALLS[0].wave - 1 });
    const [slime] = t.putArmy(world, { rancher: 1 });
    t.play(world, 1);
    expect(t.refusal(world, { type: 'adopt', choice: 0 })).toBe('gone');
    t.winWave(world);
    const { genomes } = herdView(world).wild;
    const [strain] = strainsOf(genomes[1]);
    expect(new Set(genomes.flatMap(strainsOf)).size).toBe(3);
    expect(t.gainIn(world, 'essence', () => t.order(world, { type: 'adopt', choice: 1 }))).toBe(0);
    expect(genomeOfSlime(world, slime)).toEqual(genomes[1]);
    expect(herdView(world)).toMatchObject({ wild: null, book: { [`${strain}+${strain}`]: 1 } });
  });

  it('waits as long as it must, and pays if it is sent away', () => {
    const { world, herd } = ranch();
    t.winWave(world);
    const pay = herdView(world).partingTokens;
    expect(t.gainIn(world, 'tokens', () => t.order(world, { type: 'adopt', choice: null }))).toBe(pay);
    expect([herd.studs.length, herd.wilds.length]).toEqual([3, 0]);
  });

  it('from a cage is a half-bred, and only so many wait', () => {
    const world = t.atBreak();
    for (let cage = 0; cage < STRAYS.mostWaiting + 2; cage++) freeWild(world, 'cage', 0, 0);
    expect(herdView(world).wild).toMatchObject({
      waiting: STRAYS.mostWaiting,
      genomes: [[expect.any(String), 'plain']],
    });
  });
});

describe('a clutch', () => {
  it('gives one baby a name and a family tree, and the rest pay', () => {
    const { world, herd } = ranch();
    const [{ babies }, { partingTokens }] = [herd.nests[0].clutch, herdView(world)];
    const paid = t.gainIn(world, 'tokens', () => t.order(world, { type: 'keep', nest: 0, baby: 1 }));
    expect(paid).toBe((babies.length - 1) * partingTokens);
    const parents = herd.studs.slice(0, 2).map(({ name, genome }) => ({ name, genome }));
    expect(herd.studs[3]).toMatchObject({ genome: babies[1].genome, generation: 2, parents });
    expect(new Set(herd.studs.map(({ name }) => name)).size).toBe(4);
    expect(t.refusal(world, { type: 'keep', nest: 0, baby: 0 })).toBe('gone');
  });

  it('all pays if none is kept', () => {
    const { world, herd } = ranch();
    const pay = herd.nests[0].clutch.babies.length * herdView(world).partingTokens;
    expect(t.gainIn(world, 'tokens', () => t.order(world, { type: 'keep', nest: 0, baby: null }))).toBe(pay);
    expect(herd.studs).toHaveLength(3);
  });

  it('can take a parent’s place in a full herd', () => {
    const { world, herd, gale } = ranch();
    fill(world);
    t.order(world, { type: 'keep', nest: 0, baby: 0, replace: gale });
    expect(herd.studs).toHaveLength(herdView(world).room);
    expect(herd.studs.at(-1).parents[1].genome).toEqual(GALE);
    expect(herd.nests[0].pair).toEqual([]);
  });
});

it('a stud sits in one nest at a time, and an empty pair clears a nest', () => {
  const { world, herd, gale, rime } = ranch(t.valley({}, t.atBreak));
  t.order(world, { type: 'pair', nest: 1, studs: [gale, rime] });
  expect(herd.nests.slice(0, 2).map(({ pair }) => pair)).toEqual([[], [gale, rime]]);
  t.order(world, { type: 'pair', nest: 1, studs: [] });
  expect(herd.nests[1].pair).toEqual([]);
});

describe('a leader', () => {
  it('costs the essence that is shown, by the head, and only for a change of genome', () => {
    const { world, gale, army } = ranch();
    const { price } = herdView(world).squads[0];
    t.putArmy(world, { warrior: army.length });
    expect(herdView(world).squads[0].price).toBe(2 * price);
    expect(t.refusal(world, { type: 'lead', squad: 0, stud: gale, price })).not.toBeNull();
    const cost = (stud) => -t.gainIn(world, 'essence', () => t.order(world, { type: 'lead', squad: 0, stud })) + 0;
    expect([cost(gale), cost(t.putStud(world, GALE))]).toEqual([2 * price, 0]);
    expect(army.map((row) => genomeOfSlime(world, row))).toEqual(army.map(() => GALE));
  });

  it('chosen in a fight takes effect at the break', () => {
    const { world, gale, army } = ranch();
    t.playUntil(world, () => world.run.phase === 'fight');
    t.order(world, { type: 'lead', squad: 0, stud: gale });
    t.play(world, 1);
    expect(genomeOfSlime(world, army[0])).toEqual(EMBER);
    t.winWave(world);
    expect(genomeOfSlime(world, army[0])).toEqual(GALE);
  });

  it('gives its genome to a recruit at once, but not to a Breeder', () => {
    const { world } = ranch();
    t.playUntil(world, () => world.run.phase === 'fight');
    world.run.extraCapacity = 10;
    for (const kind of ['warrior', 'breeder']) t.order(world, { type: 'buy', kind, count: 1 });
    const genomes = ['warrior', 'breeder'].map((kind) => genomeOfSlime(world, t.slimesOf(world, kind)[0]));
    expect(genomes).toEqual([EMBER, PLAIN]);
  });

  it('passes its breed to a squad that is split off, unless that has had one of its own', () => {
    const { world, gale, army } = ranch();
    openValley(world, 13);
    t.play(world, t.ONE_TICK);
    const split = () => {
      t.order(world, { type: 'flag', squad: 1, to: world.field.yard });
      t.play(world, t.ONE_TICK);
      return army.filter((row) => world.slimes.banner[row] === 1).map((row) => genomeOfSlime(world, row));
    };
    expect(split()).toEqual([EMBER, EMBER]);
    t.order(world, { type: 'lead', squad: 1, stud: gale });
    t.order(world, { type: 'flag', squad: 1, to: null });
    expect(split()).toEqual([GALE, GALE]);
  });

  it('that is let go pays, leaves its nest and the heirs, and its squad keeps the breed', () => {
    const { world, herd, ember, army } = ranch();
    t.order(world, { type: 'heirs', studs: [ember] });
    const paid = t.gainIn(world, 'tokens', () => t.order(world, { type: 'releaseStud', stud: ember }));
    expect(paid).toBe(herdView(world).partingTokens);
    expect([herd.nests[0].pair, herd.heirs, herd.leaders[0].stud]).toEqual([[], [], null]);
    expect(genomeOfSlime(world, army[0])).toEqual(EMBER);
  });
});

it('a stud can be renamed, dressed and petted', () => {
  const { world, herd, gale } = ranch();
  world.profile.wardrobe.push('party');
  t.order(world, { type: 'nameStud', stud: gale, name: ' Gust ' });
  t.order(world, { type: 'dressStud', stud: gale, hat: 'party' });
  t.order(world, { type: 'pet', stud: gale });
  expect(herd.studs[1]).toMatchObject({ name: 'Gust', hat: 'party' });
  expect(world.run.statistics.pets).toBe(1);
});

describe('an heirloom', () => {
  const FINE = genomeOf('ember3', 'gale1');
  function retiring(profileStatistics = {}) {
    const world = t.atBreak({ wave: 21 });
    world.run.statistics.crownsGathered = 5;
    Object.assign(world.profile.statistics, profileStatistics);
    for (const genome of [RIME, FINE, PLAIN, GALE]) t.putStud(world, genome, genome === FINE ? 'gilt' : null);
    return world;
  }

  it('is the strongest stud, a rank lower, with its name and coat, and leads the next run', () => {
    const world = retiring();
    const { name, id } = world.run.herd.studs[1];
    expect(herdView(world).heirs).toEqual([id]);
    for (const type of ['prestige', 'beginRun']) t.order(world, { type });
    const genome = genomeOf('ember2', 'gale1');
    expect(world.run.herd.studs).toMatchObject([{ name, genome, coat: 'gilt' }]);
    expect(genomeOfSlime(world, t.slimesOf(world, 'rancher')[0])).toEqual(genome);
    expect(herdView(world)).toMatchObject({ book: { 'rime+rime': 1 }, coats: ['gilt'] });
  });

  it('is the one that the player chose, also on starting over', () => {
    const world = retiring();
    t.order(world, { type: 'heirs', studs: [1] });
    t.loseWave(world);
    t.order(world, { type: 'startOver' });
    expect(world.run.herd.studs).toMatchObject([{ genome: RIME }]);
  });

  it.each([
    [2, { prestiges: HERD.secondHeirloomAfter }],
    [3, { prestiges: HERD.secondHeirloomAfter, victories: 1 }],
    [1, { prestiges: HERD.secondHeirloomAfter - 1 }],
  ])('is one of %d after %j, as shown beforehand', (room, statistics) => {
    const world = retiring(statistics);
    const shown = herdView(world).heirs.length;
    t.order(world, { type: 'prestige' });
    expect([shown, world.run.herd.studs.length]).toEqual([room, room]);
  });
});
