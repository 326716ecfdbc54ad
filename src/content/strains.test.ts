import { expect, test } from 'vitest';
import { BREEDS, breedOf } from './breeds.ts';
import { ALLELE_IDS, genomeOf } from './genomes.ts';
import { STRAIN_IDS } from './strains.ts';
import { THEMES, TRAIT_WAVES } from './themes.ts';
import { TRAIT_IDS, TRAITS } from './traits.ts';

test('every strain undoes exactly one trait', () => {
  expect(TRAIT_IDS.map((trait) => TRAITS[trait].answer).sort()).toEqual([...STRAIN_IDS].sort());
});

test('every genome with a strain is of a listed breed', () => {
  const breeds = ALLELE_IDS.flatMap((one) => ALLELE_IDS.flatMap((other) => breedOf(genomeOf(one, other)) ?? []));
  expect(new Set(breeds)).toEqual(new Set(Object.keys(BREEDS)));
});

test('every trait has a theme to bear it, and a wave to come in', () => {
  expect(new Set(Object.values(THEMES).flatMap(({ trait }) => trait ?? []))).toEqual(new Set(TRAIT_IDS));
  expect(TRAIT_WAVES).toHaveLength(TRAIT_IDS.length);
});
