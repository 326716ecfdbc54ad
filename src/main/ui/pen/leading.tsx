import { breedName } from '../../../content/breeds.ts';
import { isSameGenome } from '../../../content/genomes.ts';
import type { Stud } from '../../../content/herd.ts';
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

/** The breed that a squad will take when this fight is over, if it is waiting for one. */
export function breedAwaited({ herd, wave }: View, squad: number): string | null {
  const { worn, chosen } = herd.squads[squad];
  return wave.phase === 'fight' && !isSameGenome(worn.genome, chosen.genome) ? breedName(chosen.genome) : null;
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
