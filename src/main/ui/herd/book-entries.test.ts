import { expect, test } from 'vitest';
import { BREED_IDS, breedOf } from '../../../content/breeds.ts';
import { recordOf } from '../../../content/catalogue.ts';
import { purebred, rankOf } from '../../../content/genomes.ts';
import { CHAPTERS, genomeAt, prospectsOf, strainsLacking } from './book-entries.ts';

const luck = { babies: 3, rise: 0.5, mutation: 0, coat: 0 };
const studsOf = (...genomes) => genomes.map((genome, id) => ({ id, genome, coat: null }));
const herdOf = (studs, found = {}) => ({ studs, luck, book: { ...recordOf(BREED_IDS, () => 0), ...found } });

test('the book has one page for each of 8 purebreds, 28 hybrids and 8 half-breds', () => {
  expect(CHAPTERS.map(({ breeds }) => breeds.length)).toEqual([8, 28, 8]);
  expect(CHAPTERS.flatMap(({ breeds }) => breeds).sort()).toEqual([...BREED_IDS].sort());
});

test('a page shows its own breed at its own rank', () => {
  for (const breed of BREED_IDS) expect([breedOf(genomeAt(breed, 2)), rankOf(genomeAt(breed, 2))]).toEqual([breed, 2]);
});

test('a missing breed is within reach of the pair that is likeliest to lay it', () => {
  const studs = studsOf(['ember1', 'plain'], purebred('gale'), purebred('ember'));
  const prospects = prospectsOf(herdOf(studs, { 'ember+ember': 3, 'ember+plain': 1 }));
  expect([...prospects.keys()].sort()).toEqual(['ember+gale', 'gale+plain']);
  expect(prospects.get('ember+gale')).toEqual({ pair: [studs[1], studs[2]], chance: 1 });
  expect(prospects.get('gale+plain').chance).toBe(1 - 0.5 ** 3);
});

test('a breed that is in the book is within reach only at a better rank', () => {
  const studs = studsOf(purebred('moon'), purebred('moon'));
  expect(prospectsOf(herdOf(studs, { 'moon+moon': 1 })).get('moon+moon').chance).toBe(1 - 0.5 ** 3);
  expect(prospectsOf(herdOf(studs, { 'moon+moon': 2 })).size).toBe(0);
});

test('a lone stud reaches nothing, and the book names the strain that is lacking', () => {
  const studs = studsOf(purebred('ember'));
  expect(prospectsOf(herdOf(studs)).size).toBe(0);
  expect(strainsLacking('ember+gale', studs)).toEqual(['gale']);
});
