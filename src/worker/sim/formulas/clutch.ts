import { ALLELES, alleleOf, genomeOf } from '../../../content/genomes.ts';
import { type Baby, COAT_IDS, COAT_PASSES_ON, type Looks } from '../../../content/herd.ts';
import { type Luck, outcomesOf } from '../../../content/inheritance.ts';
import { STRAIN_IDS } from '../../../content/strains.ts';
import { random, type Stream } from '../maths/random.ts';

const pick = <Item>(items: readonly Item[], roll: number): Item => items[Math.floor(roll * items.length)];

/** Every baby uses the same number of draws, so that a better ranch changes only the babies whose luck it tips. */
function conceive(stream: Stream, mother: Looks, father: Looks, luck: Luck): Baby {
  const [inherits, mutates, side, into, keepsCoat, growsCoat, whichCoat] = Array.from({ length: 7 }, () =>
    random(stream),
  );
  const outcomes = outcomesOf(mother.genome, father.genome, luck.rise);
  let left = inherits;
  const drawn = outcomes.find(({ chance }) => {
    left -= chance;
    return left < 0;
  });
  const alleles = [...(drawn ?? outcomes[0]).genome];
  const mutated = mutates < luck.mutation;
  if (mutated) {
    const at = pick([0, 1], side);
    const inFamily = [...mother.genome, ...father.genome].map((allele) => ALLELES[allele].strain);
    const strangers = STRAIN_IDS.filter((strain) => !inFamily.includes(strain));
    alleles[at] = alleleOf(pick(strangers, into), ALLELES[alleles[at]].rank);
  }
  const coats = [mother.coat, father.coat].filter((coat) => coat !== null);
  const coat =
    coats[Math.floor(keepsCoat / COAT_PASSES_ON)] ?? (growsCoat < luck.coat ? pick(COAT_IDS, whichCoat) : null);
  return { genome: genomeOf(alleles[0], alleles[1]), coat, mutated };
}

export const clutchOf = (stream: Stream, mother: Looks, father: Looks, luck: Luck): Baby[] =>
  Array.from({ length: luck.babies }, () => conceive(stream, mother, father, luck));
