import { OATH_IDS, OATHS } from '../../../content/oaths.ts';
import { Button, Dialog, Icon } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import type { ScreenProps } from '../screens.ts';

export function Oaths({ close }: ScreenProps) {
  const sworn = useView((view) => view.rewards.oaths ?? []);
  const actions = (
    <Button tone="gold" onClick={close}>
      {sworn.length > 0 ? 'So sworn' : 'No promises'}
    </Button>
  );
  return (
    <Dialog title="Oaths" icon="ui-oath" onClose={close} actions={actions}>
      <p class="quiet">
        Make the next run harder on purpose, and it pays more genes. Their gains multiply. Once it begins, there is no
        taking them back.
      </p>
      <div class="options columns oaths">
        {OATH_IDS.map((oath) => {
          const { name, blurb, gain } = OATHS[oath];
          const on = sworn.includes(oath);
          return (
            <Button key={oath} aria-pressed={on} onClick={() => game.send({ type: 'oath', oath, on: !on })}>
              <Icon name={`oath-${oath}`} />
              <span>
                <b>{name}</b>
                <small>{blurb}</small>
              </span>
              <span class="gain">{gain}</span>
            </Button>
          );
        })}
      </div>
    </Dialog>
  );
}
