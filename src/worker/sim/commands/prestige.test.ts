import { describe, expect, it } from 'vitest';
import { MUTATION_IDS } from '../../../content/mutations.ts';
import { CORES, PAR, parOf, TEMPO } from '../../../content/prestige.ts';
import { viewOf } from '../../view/index.ts';
import {
  arena,
  atBreak,
  babyWorth,
  blowOf,
  essenceFrom,
  gainIn,
  loseWave,
  newRun,
  order,
  play,
  putArmy,
  putPickup,
  refusal,
  tokensASecond,
  winWave,
} from '../testing/index.ts';

/** A ranch that has beaten `bestWave` and gathered these crowns. */
function ripe({ crowns = 5, prestiges = 0, slimes = 20, penLevel = 2, bestWave = 40, ...setting } = {}) {
  const world = atBreak({ wave: bestWave + 1, prestiges, purse: { crowns }, run: { penLevel }, ...setting });
  world.run.statistics.crownsGathered = crowns;
  putArmy(world, { rancher: slimes });
  return world;
}

const genesOf = (world) => gainIn(world, 'genes', () => order(world, { type: 'prestige' }));

describe('prestige', () => {
  it('opens once wave 20 is beaten and five crowns have been gathered, even if since spent', () => {
    expect(refusal(ripe({ bestWave: 19 }), { type: 'prestige' })).toBe('locked');
    expect(refusal(ripe({ crowns: 4 }), { type: 'prestige' })).toBe('locked');
    const world = ripe({ bestWave: 20 });
    order(world, { type: 'openPath', path: 'crystal' });
    expect(genesOf(world)).toBe(27);
  });

  it.each([
    [5, 0, 20, 2, 57],
    [8, 1, 35, 3, 98],
    [12, 2, 50, 4, 158],
  ])(
    'with %d crowns, %d earlier, %d slimes and pen %d gives %d genes',
    (crowns, prestiges, slimes, penLevel, genes) => {
      const world = ripe({ crowns, prestiges, slimes, penLevel });
      expect(viewOf(world).prestige.genes).toBe(genes);
      expect(genesOf(world)).toBe(genes);
    },
  );

  it('adds 10 genes with fewer than three slimes left', () => {
    expect([genesOf(ripe({ slimes: 2 })), genesOf(ripe({ slimes: 3 }))]).toEqual([66, 56]);
  });

  it('counts crowns that still lie on the field', () => {
    const world = ripe();
    putPickup(world, 'crown', 2);
    expect(genesOf(world)).toBe(77);
  });

  it('pays once for a double click, and is open after a defeat', () => {
    const world = ripe();
    loseWave(world);
    order(world, { type: 'prestige' });
    expect(refusal(world, { type: 'prestige' })).toBe('locked');
    expect([world.profile.genes, world.profile.prestiges]).toEqual([57, 1]);
  });

  it('costs a share of the genes for each wave short of par', () => {
    const prestiges = 10;
    const par = Math.min(40, 20 + PAR.perPrestige * prestiges);
    const kept = (bestWave) => genesOf(ripe({ crowns: 50, prestiges, bestWave, slimes: 3, penLevel: 0 })) / 1000;
    expect([parOf(0), parOf(1000), kept(par), kept(par + 5)]).toEqual([20, 40, 1, 1]);
    expect(kept(par - 2)).toBeCloseTo((1 - PAR.costPerWave) ** 2);
    expect(kept(20)).toBeCloseTo((1 - PAR.costPerWave) ** (par - 20));
  });

  it('waits in the Gene Lab, so that genes bought there count from the start', () => {
    const world = ripe();
    order(world, { type: 'prestige' });
    play(world, 60);
    order(world, { type: 'gene', gene: 'fastStart' });
    order(world, { type: 'beginRun' });
    expect([world.slimes.count, world.run.wave, viewOf(world).runSeconds]).toEqual([8, 1, 0]);
    expect(refusal(world, { type: 'beginRun' })).toBe('notNow');
  });
});

describe('a new run', () => {
  it.each([
    [0, 3, 50, 0, []],
    [1, 5, 75, 1, ['veteran']],
    [2, 7, 100, 1, ['veteran', 'elite']],
    [3, 10, 150, 2, ['veteran', 'elite', 'crystal', 'shadow']],
    [9, 10, 150, 2, ['veteran', 'elite', 'crystal', 'shadow']],
  ])('after %d prestiges has %d slimes, %d tokens and pen %d', (prestiges, slimes, tokens, penLevel, unlocks) => {
    const { run, slimes: army } = newRun({ prestiges });
    const growingRanch = slimes >= 5 ? 25 : 0;
    expect([army.count, run.purse.tokens - growingRanch, run.penLevel, run.unlocks]).toEqual([
      slimes,
      tokens,
      penLevel,
      unlocks,
    ]);
  });

  it('moves to a darker biome at 1, 3 and 6 prestiges', () => {
    expect([0, 1, 2, 3, 5, 6, 50].map((prestiges) => newRun({ prestiges }).run.biome)).toEqual([0, 1, 1, 2, 2, 3, 3]);
  });
});

describe('Ascension', () => {
  function victor(profile = {}) {
    const world = atBreak({ prestiges: 4, genes: { ascension: 1 }, profile: { victorious: true, ...profile } });
    world.profile.statistics.genesEarned = CORES.genesScale * 99;
    return world;
  }

  it('needs a victory as well as its gene, each time', () => {
    expect(refusal(victor({ victorious: false }), { type: 'ascend', mutation: 'echo' })).toBe('locked');
    const world = victor();
    order(world, { type: 'ascend', mutation: 'echo' });
    world.profile.geneLevels.ascension = 1;
    expect(refusal(world, { type: 'ascend', mutation: 'thorns' })).toBe('locked');
  });

  it('gives the root of lifetime genes in Cores in all, not on top', () => {
    const world = victor({ cores: 7 });
    order(world, { type: 'ascend', mutation: 'echo' });
    expect(world.profile.cores).toBe(9);
  });

  it('takes a mutation that is not yet owned, and none only when all are', () => {
    const ascending = (mutations, mutation) => refusal(victor({ mutations }), { type: 'ascend', mutation });
    expect([ascending(['echo'], 'echo'), ascending(['echo'], null)]).toEqual(['notNow', 'notNow']);
    expect([ascending(['echo'], 'thorns'), ascending([...MUTATION_IDS], null)]).toEqual([null, null]);
  });

  it('keeps tempo and the Foreman', () => {
    const world = victor();
    order(world, { type: 'ascend', mutation: 'echo' });
    order(world, { type: 'beginRun' });
    const { tempo, foreman, prestiges } = viewOf(world).prestige;
    expect([prestiges, tempo.divisor, foreman === null]).toEqual([0, TEMPO.divisors[3], false]);
  });

  it.each([
    ['damage', (world) => blowOf(world)],
    ['passive income', (world) => tokensASecond(world)],
    ['essence', (world) => essenceFrom(world)],
    ['babies', (world) => babyWorth(world)],
    ['wave rewards', (world) => gainIn(world, 'tokens', () => winWave(world))],
  ])('each Core multiplies %s by 1.09', (_, measure) => {
    const withCores = (cores) => measure(arena({ wave: 19, profile: { cores }, run: { penLevel: 1 } }));
    expect(withCores(5) / withCores(0)).toBeCloseTo(1.09 ** 5);
  });
});
