import { breedName } from '../../../content/breeds.ts';
import { strainsOf } from '../../../content/genomes.ts';
import { STRAINS } from '../../../content/strains.ts';
import type { HerdView } from '../../../protocol/herd.ts';
import { named } from '../control-names.ts';
import { DealButton } from '../deals/deal-button.tsx';
import { DEALS } from '../deals/deals.ts';
import { useDeal } from '../deals/use-deal.ts';
import { game } from '../link.ts';
import { Answers } from './breed-facts.tsx';
import { backToPaddock, Choosing } from './choosing.tsx';
import { tintStyleOf } from './egg.tsx';
import { Likeness } from './likeness.tsx';

const SEND_AWAY = {
  title: 'Send it back to the forest?',
  text: 'It will not come again. If you are only unsure, it will wait at the gate for as long as you like.',
  answer: 'Send it away',
};

export function gateWords({ wild, studs }: HerdView): string {
  if (wild?.genomes.length === 1) return 'A wild slime would like to stay. Will you keep it?';
  return studs.length === 0
    ? 'Wild slimes! Keep one, and your whole army takes on its power.'
    : 'Wild slimes! Keep one, to lead a squad or to breed from.';
}

/** The wild slimes at the gate. */
export function Gate({ herd, close }: { herd: HerdView; close(): void }) {
  const none = useDeal(DEALS.keepNoWild());
  const candidates = (replace?: number) =>
    herd.wild?.genomes.map((genome, choice) => {
      const [strain] = strainsOf(genome);
      return (
        <button
          key={genome.join()}
          type="button"
          class="candidate wild"
          style={tintStyleOf(genome)}
          {...named('herd:wild')}
          onClick={() => game.send({ type: 'adopt', choice, replace })}
        >
          <Likeness size="large" looks={{ genome, coat: null }} />
          <span class="placard">
            <b class="breed-title">{breedName(genome)}</b>
            <span>{STRAINS[strain].blurb}</span>
            <Answers strain={strain} />
            <b class="keep">Keep</b>
          </span>
        </button>
      );
    });
  return (
    <Choosing
      herd={herd}
      candidates={candidates}
      none={
        herd.studs.length > 0 && (
          <DealButton deal={none} asks={SEND_AWAY}>
            Keep none
          </DealButton>
        )
      }
      onLater={herd.studs.length > 0 ? backToPaddock : close}
    />
  );
}
