import { useState } from 'preact/hooks';
import { KEYSTONE_IDS, KEYSTONES, keystonesOpenBy } from '../../../content/keystones.ts';
import { Button, Dialog, Icon } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import './keystones.css';

const useKeystones = () =>
  useView(({ statistics, prestige, wave }) => ({
    open: keystonesOpenBy(statistics.lifetime.bestWave),
    chosen: prestige.keystone,
    betweenLives: wave.phase === 'lab',
  }));

function KeystoneDialog({ close }: { close(): void }) {
  const { open, chosen, betweenLives } = useKeystones();
  const actions = (
    <>
      <p class="lead" role="status">
        {chosen ? KEYSTONES[chosen].name : 'No keystone'}
      </p>
      {betweenLives && <Button onClick={() => game.send({ type: 'keystone', keystone: null })}>Take none</Button>}
      <Button tone="gold" onClick={close}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title="Keystones" icon={`keystone-${chosen ?? open[0]}`} class="lab" actions={actions} onClose={close}>
      <p class="quiet">
        A life may have one, and each takes something for what it gives. It stays until you change it, between lives.
      </p>
      <div class="keystones options">
        {KEYSTONE_IDS.map((id) => {
          const { name, blurb, cost, wave } = KEYSTONES[id];
          const isOpen = open.includes(id);
          return (
            <Button
              key={id}
              disabled={!isOpen || !betweenLives}
              aria-pressed={id === chosen}
              onClick={() => game.send({ type: 'keystone', keystone: id === chosen ? null : id })}
            >
              <Icon name={isOpen ? `keystone-${id}` : 'ui-lock'} />
              <span>
                <b>{name}</b>
                <small>{isOpen ? blurb : `Beat wave ${wave}.`}</small>
                {isOpen && <small class="keystone-cost">{cost}</small>}
              </span>
            </Button>
          );
        })}
      </div>
    </Dialog>
  );
}

/** One line of the Gene Lab, from the victory on, so that the genes keep their room. */
export function Keystones() {
  const { open, chosen, betweenLives } = useKeystones();
  const [choosing, setChoosing] = useState(false);
  if (open.length === 0) return null;
  const wanted = betweenLives && !chosen;
  return (
    <div class="keystone-line">
      <Button
        tone={wanted ? 'green' : undefined}
        icon={`keystone-${chosen ?? open[0]}`}
        aria-haspopup="dialog"
        onClick={() => setChoosing(true)}
      >
        {wanted ? 'Choose a keystone' : `Keystone: ${chosen ? KEYSTONES[chosen].name : 'none'}`}
      </Button>
      <p class="quiet">
        {chosen ? `${KEYSTONES[chosen].blurb} ${KEYSTONES[chosen].cost}` : 'A whole way of playing, for one life.'}
      </p>
      {choosing && <KeystoneDialog close={() => setChoosing(false)} />}
    </div>
  );
}
