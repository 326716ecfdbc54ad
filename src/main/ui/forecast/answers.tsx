import { signal } from '@preact/signals';
import { STRAINS } from '../../../content/strains.ts';
import { TRAITS, type TraitId, UNDOING } from '../../../content/traits.ts';
import type { Readiness } from '../../../protocol/herd.ts';
import { classes, Icon } from '../kit/index.ts';
import { useView } from '../link.ts';
import { secondStock, strainStock } from './wording.ts';

/** The trait whose answers the forecast's dialog shows. */
export const askedTrait = signal<TraitId | null>(null);

const MARKS: Record<Readiness, string> = {
  strain: 'M-3.2 0.2 -1 2.6 3.2 -2.4',
  second: 'M-3.4 0.8Q-1.7 -2.4 0 0T3.4 -0.8',
  none: 'M0 -3.2V0.4M0 3.2v0',
};

/** A tick, a wave or an alarm. Words beside it say the same. */
export function ReadinessMark({ of }: { of: Readiness }) {
  return (
    <svg class={`readiness ${of}`} viewBox="-6 -6 12 12" aria-hidden="true">
      <path d={MARKS[of]} />
    </svg>
  );
}

/** What a trait does, what answers it, and which of those the player has. */
export function Answers({ trait }: { trait: TraitId }) {
  const { strain, seconds } = useView((view) => ({
    strain: strainStock(view, trait),
    seconds: secondStock(view, trait),
  }));
  const { name, blurb, answer, undoing, second } = TRAITS[trait];
  return (
    <div class="answers">
      <div>
        <Icon name={`trait-${trait}`} />
        <p>
          <b>{name}.</b> {blurb}
        </p>
      </div>
      <div>
        <Icon name={`strain-${answer}`} />
        <p>
          <b>{STRAINS[answer].name}</b> {undoing}, and takes {Math.round(UNDOING.share * 100)}% of its HP.{' '}
          <span class={strain.owned ? 'owned' : 'lacked'}>{strain.text}</span>
        </p>
      </div>
      <div>
        <b class="or">or</b>
        <p>
          {second.blurb}
          <span class="stock">
            {seconds.map(({ icon, name, have, owned }) => (
              <span key={name} class={classes(owned ? 'owned' : 'lacked')}>
                <Icon name={icon} />
                {name}: {have}{' '}
              </span>
            ))}
          </span>
        </p>
      </div>
    </div>
  );
}
