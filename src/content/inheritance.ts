// The odds that the page shows and the clutch that the rules lay are both read from `outcomesOf`.

import { ALLELES, type Allele, alleleOf, type Genome, genomeOf, isSameGenome, TOP_RANK } from './genomes.ts';
import { COAT_PASSES_ON, type Looks } from './herd.ts';

/** What the ranch makes of any pair. */
export interface Luck {
  babies: number;
  rise: number;
  mutation: number;
  coat: number;
}

export interface Outcome {
  genome: Genome;
  chance: number;
}

/** Each is for one baby. The outcomes, likeliest first, and the mutation add up to 1. */
export interface Odds {
  outcomes: Outcome[];
  mutation: number;
  coat: number;
}

/** Two like alleles rise together, to a rank above the lower. */
function risen(one: Allele, other: Allele): Genome | null {
  const { strain } = ALLELES[one];
  const lower = Math.min(ALLELES[one].rank, ALLELES[other].rank);
  if (!strain || strain !== ALLELES[other].strain || lower === TOP_RANK) return null;
  const [first, second] = [one, other].map((allele) => alleleOf(strain, Math.max(ALLELES[allele].rank, lower + 1)));
  return genomeOf(first, second);
}

/** Before any mutation, so that the chances add up to 1. */
export function outcomesOf(mother: Genome, father: Genome, rise: number): Outcome[] {
  const outcomes: Outcome[] = [];
  const add = (genome: Genome, chance: number) => {
    const same = outcomes.find((outcome) => isSameGenome(outcome.genome, genome));
    if (same) same.chance += chance;
    else if (chance > 0) outcomes.push({ genome, chance });
  };
  for (const one of mother) {
    for (const other of father) {
      const higher = risen(one, other);
      add(genomeOf(one, other), (higher ? 1 - rise : 1) / 4);
      if (higher) add(higher, rise / 4);
    }
  }
  return outcomes.sort((a, b) => b.chance - a.chance);
}

export function oddsOf(mother: Looks, father: Looks, { rise, mutation, coat }: Luck): Odds {
  const passed = [mother, father].filter((parent) => parent.coat).length * COAT_PASSES_ON;
  return {
    outcomes: outcomesOf(mother.genome, father.genome, rise).map(({ genome, chance }) => ({
      genome,
      chance: chance * (1 - mutation),
    })),
    mutation,
    coat: passed + (1 - passed) * coat,
  };
}
