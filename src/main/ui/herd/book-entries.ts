import { BREED_IDS, type BreedId, breedOf, strainsOfBreed } from '../../../content/breeds.ts';
import { alleleOf, type Genome, genomeOf, rankOf, strainsOf } from '../../../content/genomes.ts';
import type { Stud } from '../../../content/herd.ts';
import { oddsOf } from '../../../content/inheritance.ts';
import type { StrainId } from '../../../content/strains.ts';
import type { HerdView } from '../../../protocol/herd.ts';

export type BookView = Pick<HerdView, 'book' | 'coats' | 'studs' | 'luck'>;

const isHalfBred = (breed: BreedId): boolean => breed.endsWith('+plain');

export const CHAPTERS = [
  { name: 'Purebreds', breeds: BREED_IDS.filter((id) => strainsOfBreed(id).length === 1 && !isHalfBred(id)) },
  { name: 'Hybrids', breeds: BREED_IDS.filter((id) => strainsOfBreed(id).length === 2) },
  { name: 'Half-breds', breeds: BREED_IDS.filter(isHalfBred) },
];

/** Its two strains, which may be the same. Null is plain. */
export function recipeOf(breed: BreedId): [StrainId, StrainId | null] {
  const [first, second = isHalfBred(breed) ? null : first] = strainsOfBreed(breed);
  return [first, second];
}

export function genomeAt(breed: BreedId, rank: number): Genome {
  const [first, second] = recipeOf(breed);
  return genomeOf(alleleOf(first, rank), second ? alleleOf(second, rank) : 'plain');
}

export interface Prospect {
  pair: [Stud, Stud];
  /** That a clutch of theirs holds at least one, leaving mutations aside. */
  chance: number;
}

/** For each breed that the present studs could add to the book, or raise in it, the pair likeliest to. */
export function prospectsOf({ book, studs, luck }: BookView): Map<BreedId, Prospect> {
  const prospects = new Map<BreedId, Prospect>();
  for (const [at, mother] of studs.entries()) {
    for (const father of studs.slice(at + 1)) {
      const perBaby = new Map<BreedId, number>();
      for (const { genome, chance } of oddsOf(mother, father, luck).outcomes) {
        const breed = breedOf(genome);
        if (breed && rankOf(genome) > book[breed]) perBaby.set(breed, (perBaby.get(breed) ?? 0) + chance);
      }
      for (const [breed, each] of perBaby) {
        const chance = 1 - (1 - each) ** luck.babies;
        if (chance > (prospects.get(breed)?.chance ?? 0)) prospects.set(breed, { pair: [mother, father], chance });
      }
    }
  }
  return prospects;
}

/** The strains of a breed that no stud carries. */
export const strainsLacking = (breed: BreedId, studs: readonly Stud[]): StrainId[] =>
  strainsOfBreed(breed).filter((strain) => studs.every(({ genome }) => !strainsOf(genome).includes(strain)));
