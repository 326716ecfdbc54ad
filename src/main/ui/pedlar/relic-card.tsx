import { FUSION_IDS, FUSIONS, type FusionId, fusionWith } from '../../../content/fusions.ts';
import { RELICS, type RelicId } from '../../../content/relics.ts';
import { classes, Icon } from '../kit/index.ts';
import { game } from '../link.ts';

type Fate = 'offered' | 'taken' | 'left';

/** What a relic would become with those that are held, or else which others it is waiting for. */
function Pairing({ id, held }: { id: RelicId; held: readonly RelicId[] }) {
  const fusion = fusionWith(held, id);
  const partnerIn = (made: FusionId) => FUSIONS[made].of.filter((part) => part !== id).map((part) => RELICS[part].name);
  if (fusion) {
    return (
      <span class="fuses">
        <span class="fuses-sum">
          <Icon name={`fusion-${fusion}`} />
          <span>
            With your {partnerIn(fusion)}: <b>{FUSIONS[fusion].name}</b>
          </span>
        </span>{' '}
        Also: {FUSIONS[fusion].blurb}
      </span>
    );
  }
  const awaited = FUSION_IDS.filter((made) => FUSIONS[made].of.includes(id))
    .filter((made) => FUSIONS[made].of.every((part) => part === id || !held.includes(part)))
    .flatMap(partnerIn);
  // A first run has enough to read.
  const seasoned = game.view.peek().prestige.lab;
  return seasoned && awaited.length > 0 ? (
    <small class="pairs">Pairs with the {awaited.join(' or the ')}.</small>
  ) : null;
}

interface RelicProps {
  id: RelicId;
  fate: Fate;
  held: readonly RelicId[];
  onTake(): void;
}

export function RelicCard({ id, fate, held, onTake }: RelicProps) {
  const { name, blurb, curse, patter } = RELICS[id];
  const fusion = fusionWith(held, id);
  const made = fate === 'taken' && fusion;
  return (
    <button
      type="button"
      class={classes('relic', fate, curse && 'cursed', fusion && 'fusing')}
      disabled={fate === 'left'}
      // The one that was taken keeps the focus, which a disabled button would drop.
      aria-disabled={fate === 'taken' || undefined}
      onClick={fate === 'offered' ? onTake : undefined}
    >
      <span class="relic-art">
        <Icon name={made ? `fusion-${made}` : `relic-${id}`} />
      </span>
      <b class="relic-name">{made ? FUSIONS[made].name : name}</b>
      <span class="relic-text">
        {blurb}
        {curse && (
          <span class="curse">
            <span class="tag">Cursed</span> {curse}
          </span>
        )}
        <Pairing id={id} held={held} />
      </span>
      <i class="relic-patter">“{patter}”</i>
      <b class="relic-foot">{{ offered: 'Take it', taken: 'Yours', left: 'Packed away' }[fate]}</b>
    </button>
  );
}
