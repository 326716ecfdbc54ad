import { BREED_IDS, BREEDS, strainsOfBreed } from '../../src/content/breeds.ts';
import { COAT_PASSES_ON, HERD, STRAYS, WARMTH, WILD_CALLS } from '../../src/content/herd.ts';
import { BASE_STATS } from '../../src/content/stats.ts';
import { RANK_POTENCY, STRAIN_IDS, STRAINS } from '../../src/content/strains.ts';
import { TRAIT_UNDONE_BY, TRAITS } from '../../src/content/traits.ts';
import { percent, section, table } from './markdown.ts';

export const BREEDING = [
  section(
    'Breeding',
    `${HERD.wildStrains} strains run wild in a run, by its seed and map. A wild purebred comes before waves ${WILD_CALLS.map(({ wave }) => wave).join(', ')}, and a half-bred from a cage and from one champion in ${STRAYS.championsForOne}. There is room for ${BASE_STATS.studs} studs.`,
    `A nest warms by ${percent(WARMTH.wave)} a wave, ${percent(WARMTH.breeder)} more for each of up to ${WARMTH.mostBreeders} Breeders, and ${percent(WARMTH.baby)} for each baby caught. It lays ${BASE_STATS.clutchSize} eggs. Each baby takes one strain from each parent; two alike rise a rank ${percent(BASE_STATS.riseChance)} of the time. ${percent(BASE_STATS.mutationChance)} mutate, and ${percent(BASE_STATS.coatChance)} have a rare coat, or ${percent(COAT_PASSES_ON)} more for each parent with one.`,
    `Each of a slime's two strains adds potency by its rank: ${RANK_POTENCY.slice(1).join(', ')}. Effects grow with potency. A new leader costs one essence a head for every ${HERD.wavesPerEssence} waves, rounded up.`,
    table(
      ['Strain', 'Does', 'Undoes'],
      STRAIN_IDS.map((id) => [STRAINS[id].name, STRAINS[id].blurb, TRAITS[TRAIT_UNDONE_BY[id]].name]),
    ),
    'A hybrid has its move at any rank, and a purebred only at the highest.',
    table(
      ['Breed', 'Strains', 'Move', 'Chance a hit'],
      BREED_IDS.flatMap((id) => {
        const { name, move } = BREEDS[id];
        const strains = strainsOfBreed(id).map((strain) => STRAINS[strain].name);
        return move
          ? [[name, strains.join(' and '), `${move.name}. ${move.blurb}`, `${Number((move.chance * 100).toFixed(1))}%`]]
          : [];
      }),
    ),
  ),
];
