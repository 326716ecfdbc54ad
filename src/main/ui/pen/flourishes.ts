import { ALLELES, type Genome } from '../../../content/genomes.ts';
import { type Baby, COATS, type Looks } from '../../../content/herd.ts';
import type { HerdView } from '../../../protocol/herd.ts';
import { newsOf } from '../../studs.ts';

export interface Flourish {
  kind: 'coat' | 'mutant' | 'breed' | 'risen';
  words: string;
}

/** A rise gives it a rank of some strain that it could not have taken from each parent. */
function hasRisen([one, other]: Genome, [mother, father]: Looks[]): boolean {
  const comesFrom = (first: Looks, second: Looks) => first.genome.includes(one) && second.genome.includes(other);
  return !comesFrom(mother, father) && !comesFrom(father, mother) && ALLELES[one].strain === ALLELES[other].strain;
}

/** What is special about a baby, the rarest first. */
export function flourishesOf(herd: HerdView, { genome, coat, mutated }: Baby, parents: Looks[]): Flourish[] {
  const news = newsOf(herd, genome);
  const all: (Flourish | false | null)[] = [
    coat && { kind: 'coat', words: `${COATS[coat].name} coat!` },
    mutated && { kind: 'mutant', words: 'Mutant!' },
    news === 'breed' && { kind: 'breed', words: 'New breed!' },
    !mutated && hasRisen(genome, parents)
      ? { kind: 'risen', words: 'Rank up!' }
      : news === 'rank' && { kind: 'risen', words: 'Best yet!' },
  ];
  return all.filter((flourish) => !!flourish);
}
