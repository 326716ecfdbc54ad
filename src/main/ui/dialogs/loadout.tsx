import { ABILITIES, ABILITY_IDS, type AbilityId, masteryLevel } from '../../../content/abilities.ts';
import { recordOf } from '../../../content/catalogue.ts';
import { LOADOUT_TEXT } from '../../../content/hero-text.ts';
import { LOADOUT } from '../../../content/loadout.ts';
import { Button, Dialog, Icon } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import type { ScreenProps } from '../screens.ts';

const take = (abilities: AbilityId[]) => game.send({ type: 'loadout', abilities });

export function Loadout({ close }: ScreenProps) {
  const { taken, levels } = useView(({ loadout, abilities }) => ({
    taken: loadout,
    levels: recordOf(ABILITY_IDS, (id) => masteryLevel(abilities[id].xp)),
  }));
  const actions = (
    <>
      <p class="lead" role="status">
        {taken.length > 0 ? `${taken.length} of ${LOADOUT.abilities} taken` : 'All abilities, and no bonus'}
      </p>
      <Button onClick={() => take([])}>No loadout</Button>
      <Button tone="gold" onClick={close}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title="Loadout" icon="ability-slam" onClose={close} actions={actions}>
      <p class="quiet">{LOADOUT_TEXT} You still have to learn those that you take.</p>
      <div class="options columns">
        {ABILITY_IDS.map((id) => {
          const on = taken.includes(id);
          return (
            <Button
              key={id}
              aria-pressed={on}
              disabled={!on && taken.length >= LOADOUT.abilities}
              onClick={() => take(on ? taken.filter((other) => other !== id) : [...taken, id])}
            >
              <Icon name={`ability-${id}`} />
              <span>
                <b>
                  {ABILITIES[id].name}
                  {levels[id] > 0 && `, mastery ${levels[id]}`}
                </b>
                <small>{ABILITIES[id].blurb}</small>
              </span>
            </Button>
          );
        })}
      </div>
    </Dialog>
  );
}
