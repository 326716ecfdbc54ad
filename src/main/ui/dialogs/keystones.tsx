import { KEYSTONE_IDS, KEYSTONES, keystonesOpenBy } from '../../../content/keystones.ts';
import { Button, Icon } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import './keystones.css';

/** In the Gene Lab from the victory on. During a run it only shows which one is set. */
export function Keystones() {
  const { open, chosen, betweenLives } = useView(({ statistics, prestige, wave }) => ({
    open: keystonesOpenBy(statistics.lifetime.bestWave),
    chosen: prestige.keystone,
    betweenLives: wave.phase === 'lab',
  }));
  if (open.length === 0) return null;
  return (
    <fieldset class="keystones options">
      <legend>
        <h3>Keystone: {betweenLives ? 'one for each life, or none' : 'it can be changed between lives'}</h3>
      </legend>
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
              <small>{isOpen ? `${blurb} ${cost}` : `Beat wave ${wave}.`}</small>
            </span>
          </Button>
        );
      })}
    </fieldset>
  );
}
