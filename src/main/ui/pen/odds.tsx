import { breedName } from '../../../content/breeds.ts';
import type { Stud } from '../../../content/herd.ts';
import { oddsOf } from '../../../content/inheritance.ts';
import { newsOf } from '../../studs.ts';
import { useView } from '../link.ts';
import { Alleles } from './breed-facts.tsx';
import { Likeness } from './likeness.tsx';

const percent = (chance: number): string => `${Math.max(1, Math.round(chance * 100))}%`;

/** What each baby of a pair may be. */
export function Odds({ pair: [mother, father] }: { pair: Stud[] }) {
  const herd = useView((view) => view.herd);
  const { outcomes, mutation, coat } = oddsOf(mother, father, herd.luck);
  return (
    <>
      <ul class="odds" aria-label="The odds for each baby">
        {outcomes.map(({ genome, chance }) => (
          <li key={genome.join()}>
            <Likeness size="small" looks={{ genome, coat: null }} baby />
            <b class="chance">{percent(chance)}</b>
            <span>{breedName(genome)}</span>
            <Alleles genome={genome} />
            {newsOf(herd, genome) && <span class="tag gold">New</span>}
          </li>
        ))}
        <li>
          <Likeness size="small" looks={mother} baby silhouette />
          <b class="chance">{percent(mutation)}</b>
          <span>Mutant</span>
        </li>
      </ul>
      <p class="small-print">
        {herd.luck.babies} eggs a clutch. Each has a {percent(coat)} chance of a rare coat.
      </p>
    </>
  );
}
