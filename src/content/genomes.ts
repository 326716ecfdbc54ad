// On screen "genes" are the prestige currency, so the two that make a genome are alleles here.

import { recordOf } from './catalogue.ts';
import { RANK_POTENCY, STRAIN_IDS, type StrainId } from './strains.ts';

export const RANKS_OF_STRAIN = [1, 2, 3] as const;
export type Rank = (typeof RANKS_OF_STRAIN)[number];
export const TOP_RANK = 3;

export type Allele = `${StrainId}${Rank}` | 'plain';
/** In the order of `ALLELE_IDS`, so that equal genomes are written alike. */
export type Genome = readonly [Allele, Allele];

export const alleleOf = (strain: StrainId, rank: number): Allele =>
  `${strain}${RANKS_OF_STRAIN[Math.max(1, Math.min(TOP_RANK, rank)) - 1]}`;

const STRAINED = STRAIN_IDS.flatMap((strain) => RANKS_OF_STRAIN.toReversed().map((rank) => ({ strain, rank })));
export const ALLELE_IDS: Allele[] = [...STRAINED.map(({ strain, rank }) => alleleOf(strain, rank)), 'plain'];
export const ALLELES = recordOf(
  ALLELE_IDS,
  (_, at): { strain: StrainId | null; rank: number } => STRAINED[at] ?? { strain: null, rank: 0 },
);

export const genomeOf = (one: Allele, other: Allele): Genome =>
  ALLELE_IDS.indexOf(one) <= ALLELE_IDS.indexOf(other) ? [one, other] : [other, one];

export const PLAIN: Genome = ['plain', 'plain'];
export const purebred = (strain: StrainId, rank = 1): Genome => [alleleOf(strain, rank), alleleOf(strain, rank)];
export const isSameGenome = (one: Genome, other: Genome): boolean => one[0] === other[0] && one[1] === other[1];

/** None, one or two. */
export const strainsOf = (genome: Genome): StrainId[] => [
  ...new Set(genome.flatMap((allele) => ALLELES[allele].strain ?? [])),
];

export const isHybrid = (genome: Genome): boolean => strainsOf(genome).length === 2;

/** That of its weaker strain, or 0 for a plain one. */
export const rankOf = ([first, second]: Genome): number =>
  Math.min(ALLELES[first].rank, ALLELES[second].rank || TOP_RANK);

export const potencyOf = (genome: Genome, strain: StrainId): number =>
  genome.reduce((sum, id) => sum + (ALLELES[id].strain === strain ? RANK_POTENCY[ALLELES[id].rank] : 0), 0);

/** An heirloom's. No strain is lost. */
export function aRankLower(genome: Genome): Genome {
  const [one, other] = genome.map((allele) => {
    const { strain, rank } = ALLELES[allele];
    return strain ? alleleOf(strain, rank - 1) : allele;
  });
  return genomeOf(one, other);
}
