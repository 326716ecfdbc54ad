import { breedName } from '../../../content/breeds.ts';
import { type Genome, isSameGenome, potencyOf } from '../../../content/genomes.ts';
import type { Stud } from '../../../content/herd.ts';
import { TRAITS } from '../../../content/traits.ts';
import type { View } from '../../../protocol/view.ts';
import { squadTitle } from '../../studs.ts';
import { bannerIcon } from '../banner-icon.ts';
import { named } from '../control-names.ts';
import { DealButton } from '../deals/deal-button.tsx';
import { DEALS } from '../deals/deals.ts';
import { useDeal } from '../deals/use-deal.ts';
import { classes, Icon } from '../kit/index.ts';
import { useView } from '../link.ts';
import { PADDOCK, visit } from '../pen-visit.ts';
import { facedBy } from './facing.ts';

/** The breed that a squad will take when this fight is over, if it is waiting for one. */
export function breedAwaited({ herd, wave }: View, squad: number): string | null {
  const { worn, chosen } = herd.squads[squad];
  return wave.phase === 'fight' && !isSameGenome(worn.genome, chosen.genome) ? breedName(chosen.genome) : null;
}

/** What is coming down a squad's paths, and whether slimes of this genome would beat it. */
export function Prospects({ squad, genome }: { squad: number; genome: Genome }) {
  const faced = useView((view) => facedBy(view, squad));
  return faced.length === 0 ? null : (
    <ul class="prospects" aria-label="Coming down its paths">
      {faced.map(({ trait, wave }) => {
        const beaten = potencyOf(genome, TRAITS[trait].answer) > 0;
        return (
          <li key={trait} class={beaten ? 'beaten' : undefined}>
            <Icon name={`trait-${trait}`} />
            {beaten ? 'Beats' : 'Faces'} {TRAITS[trait].name}, wave {wave}
          </li>
        );
      })}
    </ul>
  );
}

export function LeadButton({ stud, squad }: { stud: Stud; squad: number }) {
  const deal = useDeal(DEALS.lead(squad, stud));
  const { title, leads } = useView((view) => ({
    title: squadTitle(view, squad),
    leads: view.herd.squads[squad].stud === stud.id,
  }));
  if (leads) {
    return (
      <p class="leads">
        <Icon name={bannerIcon(squad)} /> Leads the {title}
      </p>
    );
  }
  return (
    <DealButton
      deal={deal}
      class={classes('lead-offer', deal.refusal && 'short')}
      tone={deal.refusal ? undefined : 'green'}
      icon={bannerIcon(squad)}
      {...named('herd:lead')}
      onDone={() => {
        visit.value = { ...PADDOCK, squad };
      }}
    >
      Lead the {title}
    </DealButton>
  );
}
