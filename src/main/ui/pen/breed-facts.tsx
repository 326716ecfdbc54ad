import { breedName, moveOf } from '../../../content/breeds.ts';
import { ALLELES, type Genome, strainsOf } from '../../../content/genomes.ts';
import { STRAINS, type StrainId } from '../../../content/strains.ts';
import { TRAIT_UNDONE_BY, TRAITS } from '../../../content/traits.ts';
import type { View } from '../../../protocol/view.ts';
import { Icon } from '../kit/index.ts';
import { game, useView } from '../link.ts';

/** The next wave that is known to bring the trait which a strain answers. */
export function nextNeed({ forecast, herd, wave }: View, strain: StrainId): number | undefined {
  const seen = forecast.find(({ lanes }) =>
    lanes.some(({ roster }) => roster.some(({ trait, also }) => [trait, also].includes(TRAIT_UNDONE_BY[strain]))),
  );
  const first = herd.firstNeeded[strain];
  return seen?.wave ?? (first !== undefined && first >= wave.number ? first : undefined);
}

export function Answers({ strain }: { strain: StrainId }) {
  const wave = useView((view) => nextNeed(view, strain));
  const trait = TRAIT_UNDONE_BY[strain];
  return (
    <span class="beats">
      <Icon name={`trait-${trait}`} />
      <span>
        Beats <b>{TRAITS[trait].name}</b> foes{wave !== undefined && <em>, due in wave&nbsp;{wave}</em>}
      </span>
    </span>
  );
}

/** Each of its two strains' signs, with a pip for each rank. */
export function Alleles({ genome }: { genome: Genome }) {
  const strained = genome.flatMap((allele) => {
    const { strain, rank } = ALLELES[allele];
    return strain ? [{ strain, rank }] : [];
  });
  return (
    <span
      class="alleles"
      role="img"
      aria-label={strained.map(({ strain, rank }) => `${STRAINS[strain].name} rank ${rank}`).join(', ') || 'No strain'}
    >
      {strained.map(({ strain, rank }, at) => (
        <span key={at}>
          <Icon name={`strain-${strain}`} />
          {'★'.repeat(rank)}
        </span>
      ))}
    </span>
  );
}

export const BreedTitle = ({ genome }: { genome: Genome }) => (
  <>
    <b class="breed-title">{breedName(genome)}</b>
    <Alleles genome={genome} />
  </>
);

export function MoveFact({ genome }: { genome: Genome }) {
  const move = moveOf(genome, game.view.peek().rewards.prizes);
  return (
    move && (
      <span class="move">
        <b>{move.name}.</b> {move.blurb}
      </span>
    )
  );
}

/** What a squad of this breed does. */
export const BreedFacts = ({ genome }: { genome: Genome }) => (
  <div class="breed-facts">
    {strainsOf(genome).map((strain) => (
      <p key={strain}>
        <b>{STRAINS[strain].name}.</b> {STRAINS[strain].blurb}
        <Answers strain={strain} />
      </p>
    ))}
    <MoveFact genome={genome} />
  </div>
);
