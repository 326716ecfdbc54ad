import { useState } from 'preact/hooks';
import { MUTATION_IDS, MUTATIONS, type MutationId } from '../../../content/mutations.ts';
import { CORES } from '../../../content/prestige.ts';
import { counted } from '../format.ts';
import { Heirlooms } from '../herd/heirlooms.tsx';
import { Button, Dialog, figure, Icon } from '../kit/index.ts';
import { game } from '../link.ts';
import { beginNewLife } from '../notices/new-life.tsx';
import type { ScreenProps } from '../screens.ts';
import { Changes } from './changes.tsx';

const worth = (cores: number): string => `${counted(cores, 'Core')} (×${figure(CORES.factor ** cores)})`;

export function Ascension({ close }: ScreenProps) {
  const [{ open, cores, coresAfter, mutations }] = useState(game.view.peek().prestige.ascension);
  const [mutation, setMutation] = useState<MutationId | null>(null);
  const undecided = mutation === null && mutations.length < MUTATION_IDS.length;
  const actions = open && (
    <>
      <Button onClick={close}>Keep playing</Button>
      <Button
        tone="gold"
        icon="ui-core"
        disabled={undecided}
        onClick={() => beginNewLife({ type: 'ascend', mutation })}
      >
        {undecided ? 'Choose a mutation' : 'Ascend now'}
      </Button>
    </>
  );
  return (
    <Dialog title="Ascension" icon="ui-core" onClose={close} actions={actions}>
      <p>
        Cores multiply all income and damage, and what your purse can hold. You have <b>{worth(cores)}</b>
        {open ? ', and would have ' : '. With the Ascension gene and a victory you would have '}
        <b>{worth(coresAfter)}</b>.
      </p>
      <h3>Mutations: each changes a rule for good</h3>
      <div class="options columns">
        {MUTATION_IDS.map((id) => (
          <Button
            key={id}
            disabled={!open || mutations.includes(id)}
            aria-pressed={id === mutation}
            onClick={() => setMutation(id)}
          >
            <Icon name={`mutation-${id}`} />
            <span>
              <b>
                {MUTATIONS[id].name} {mutations.includes(id) && <span class="tag gold">Yours</span>}
              </b>
              <small>{MUTATIONS[id].blurb}</small>
            </span>
          </Button>
        ))}
      </div>
      {open && <Heirlooms />}
      <Changes
        resets="This life, your genes and your prestiges: you go back to the Bright Forest."
        stays="Cores, mutations, tempo, the Foreman, ability mastery and your records."
      />
    </Dialog>
  );
}
