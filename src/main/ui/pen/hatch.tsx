import { useEffect, useState } from 'preact/hooks';
import { strainsOf } from '../../../content/genomes.ts';
import type { Baby, Nest } from '../../../content/herd.ts';
import type { HerdView } from '../../../protocol/herd.ts';
import { hatchings } from '../../hatchings.ts';
import { reducedMotion } from '../../settings.ts';
import { named } from '../control-names.ts';
import { DealButton } from '../deals/deal-button.tsx';
import { DEALS } from '../deals/deals.ts';
import { useDeal } from '../deals/use-deal.ts';
import { classes, Icon } from '../kit/index.ts';
import { game } from '../link.ts';
import { Answers, BreedTitle, MoveFact } from './breed-facts.tsx';
import { backToPaddock, Choosing } from './choosing.tsx';
import { Egg, tintStyleOf } from './egg.tsx';
import { type Flourish, flourishesOf } from './flourishes.ts';
import { Likeness } from './likeness.tsx';

/** How long an egg rocks before it cracks. One with something special in it keeps the player waiting. */
const ROCKING_MS = { plain: 520, special: 950 };
const SPARKS = Array.from({ length: 10 }, (_, at) => at);

type Clutch = NonNullable<Nest['clutch']>;

/** Those that have been watched already, which do not crack twice. */
const watched = new Set<string>();

interface HatchlingProps {
  baby: Baby;
  flourishes: Flourish[];
  state: 'whole' | 'rocking' | 'out';
  /** Whether a press keeps it. Until then, one hurries the hatching. */
  ready: boolean;
  onPress(): void;
}

function Hatchling({ baby, flourishes, state, ready, onPress }: HatchlingProps) {
  const out = state === 'out';
  return (
    <button
      type="button"
      class={classes('candidate hatchling', state, flourishes.length > 0 && `special ${flourishes[0].kind}`)}
      style={tintStyleOf(baby.genome)}
      aria-label={out ? undefined : 'An egg: crack it'}
      {...named(ready ? 'herd:baby' : undefined)}
      onClick={onPress}
    >
      <span class="cradle">
        {out && flourishes.length > 0 && <i class="rays" />}
        <Icon class="straw" name="ui-emptyNest" />
        <Likeness size="large" looks={baby} baby />
        <Egg />
        {out && SPARKS.map((at) => <i key={at} class="spark" style={{ '--at': at }} />)}
      </span>
      <span class="placard">
        <span class="flourishes">
          {flourishes.map(({ kind, words }) => (
            <b key={kind} class={kind}>
              {words}
            </b>
          ))}
        </span>
        <BreedTitle genome={baby.genome} />
        <MoveFact genome={baby.genome} />
        {strainsOf(baby.genome).map((strain) => (
          <Answers key={strain} strain={strain} />
        ))}
        <b class={classes('keep', !ready && 'waiting')}>Keep</b>
      </span>
    </button>
  );
}

/** The eggs crack one by one, the best last, and then one tap keeps a baby. */
export function Hatch({ herd, nest, clutch }: { herd: HerdView; nest: number; clutch: Clutch }) {
  const eggs = clutch.babies
    .map((baby, index) => ({ baby, index, flourishes: flourishesOf(herd, baby, clutch.parents) }))
    .sort((a, b) => a.flourishes.length - b.flourishes.length);
  const identity = JSON.stringify([game.view.peek().seed, nest, herd.nests[nest].laid, clutch]);
  const [cracked, setCracked] = useState(reducedMotion.peek() || watched.has(identity) ? eggs.length : 0);
  const ready = cracked >= eggs.length;
  const none = useDeal(DEALS.keepNoBaby(nest));
  const prize = eggs[eggs.length - 1].flourishes.length > 0;

  function crack(upTo: number): void {
    hatchings.call(eggs[upTo - 1].flourishes.length > 0);
    setCracked(upTo);
  }

  useEffect(() => {
    if (ready) return void watched.add(identity);
    const timer = setTimeout(crack, ROCKING_MS[eggs[cracked].flourishes.length > 0 ? 'special' : 'plain'], cracked + 1);
    return () => clearTimeout(timer);
  }, [cracked]);

  const candidates = (replace?: number) =>
    eggs.map(({ baby, index, flourishes }, at) => (
      <Hatchling
        key={index}
        baby={baby}
        flourishes={flourishes}
        state={at < cracked ? 'out' : at === cracked ? 'rocking' : 'whole'}
        ready={ready}
        onPress={() => (ready ? game.send({ type: 'keep', nest, baby: index, replace }) : crack(eggs.length))}
      />
    ));
  const asks = (prize || !ready) && {
    title: 'Keep none of them?',
    text: ready ? 'One of these babies is special, and may not come again.' : 'They have not all hatched yet.',
    answer: 'Keep none',
  };
  return (
    <Choosing
      herd={herd}
      candidates={candidates}
      none={
        <DealButton deal={none} asks={asks}>
          Keep none
        </DealButton>
      }
      onLater={backToPaddock}
    />
  );
}
