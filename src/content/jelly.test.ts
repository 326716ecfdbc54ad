import { expect, test } from 'vitest';
import { ALLELE_IDS, genomeOf, PLAIN, purebred } from './genomes.ts';
import { COAT_IDS } from './herd.ts';
import { JELLY_PALETTES, layersOf, SEAMS, signsOf } from './jelly.ts';

const looks = (genome, coat = null) => ({ genome, coat });

test('a plain slime keeps its own jelly, and wears no sign', () => {
  expect([layersOf(looks(PLAIN)), signsOf(looks(PLAIN))]).toEqual([[], []]);
});

test('no two breeds or coats look alike, and nor do their ranks', () => {
  const genomes = ALLELE_IDS.flatMap((one, at) =>
    ALLELE_IDS.slice(at)
      // A purebred shows only its lower rank.
      .filter((other) => other === one || other.slice(0, -1) !== one.slice(0, -1))
      .map((other) => genomeOf(one, other)),
  );
  const pictures = genomes.flatMap((genome) =>
    [null, ...COAT_IDS].map((coat) => JSON.stringify(layersOf(looks(genome, coat)))),
  );
  expect(new Set(pictures).size).toBe(pictures.length);
});

test('a hybrid is its second strain marbled over its first, each at its own rank and with its own sign', () => {
  const hybrid = looks(['ember3', 'gale1']);
  const [under, over] = layersOf(hybrid);
  expect(under).toEqual(layersOf(looks(purebred('ember', 3)))[0]);
  expect(over).toEqual({ ...layersOf(looks(purebred('gale')))[0], seam: over.seam });
  expect(SEAMS[over.seam]).not.toMatch(/whole|half/);
  expect(signsOf(hybrid).map(({ strain }) => strain)).toEqual(['ember', 'gale']);
});

test('a sign grows with rank, and at rank 3 there are three', () => {
  const [first, second, third] = [1, 2, 3].map((rank) => signsOf(looks(purebred('moon', rank))));
  expect([first.length, second.length, third.length]).toEqual([1, 1, 3]);
  expect(second[0].scale).toBeGreaterThan(first[0].scale);
});

test('a layer fits the six bits and the three that an instance has for it', () => {
  expect(JELLY_PALETTES.length).toBeLessThanOrEqual(64);
  expect(SEAMS.length).toBeLessThanOrEqual(8);
});
