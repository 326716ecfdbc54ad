import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { BIOME_STEP, BIOMES } from '../../../content/biomes.ts';
import { asPercent } from '../../../content/blurbs.ts';
import { MAPS } from '../../../content/maps/catalogue/index.ts';
import type { MapId } from '../../../content/maps/spec.ts';
import { MapMedals, MedalKey } from '../challenges/medals.tsx';
import { counted } from '../format.ts';
import { Button, classes, Dialog, Icon } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import { mapPicture } from '../map-picture.ts';
import { chosenTab, type ScreenProps } from '../screens.ts';
import { firstChoice, type WorldOffer, worldsOnOffer } from './map-offers.ts';

async function beginRun(map: MapId | undefined): Promise<void> {
  if (map && !(await game.send({ type: 'chooseMap', map })).ok) return;
  chosenTab.value = 'shop';
  await game.send({ type: 'beginRun' });
}

interface WorldProps extends WorldOffer {
  chosen: MapId | undefined;
  choose(map: MapId): void;
}

function World({ biome, reached, maps, chosen, choose }: WorldProps) {
  const { name, prestiges, gradient } = BIOMES[biome];
  const difficulty = biome === 0 ? 'The gentlest world' : `+${asPercent(biome * BIOME_STEP)} enemy HP and pay`;
  return (
    <fieldset
      class={classes('world', !reached && 'locked')}
      style={{ '--hue': `#${gradient[2].toString(16)}` }}
      disabled={!reached}
    >
      <legend>
        <b>{name}</b>
        <span class="difficulty" aria-hidden="true">
          {BIOMES.map(({ id }, tier) => (
            <i key={id} class={classes(tier <= biome && 'lit')} />
          ))}
        </span>
        <small>{difficulty}</small>
      </legend>
      {maps.map((id) => (
        <label key={id} class="map-card">
          <input type="radio" name="map" checked={id === chosen} onChange={() => choose(id)} />
          <img class="postcard" src={mapPicture(id)} alt="" width="640" height="320" />
          <b>{MAPS[id].name}</b>
          <span class="map-rule">{MAPS[id].blurb}</span>
          <MapMedals map={id} />
          {id === chosen && <Icon name="ui-check" />}
          {!reached && (
            <span class="map-lock">
              <Icon name="ui-lock" /> After {counted(prestiges, 'prestige')}
            </span>
          )}
        </label>
      ))}
    </fieldset>
  );
}

/** The last step before a run. */
export function MapPicker({ close }: ScreenProps) {
  const { reached, biome } = useView((view) => ({ reached: view.prestige.maps, biome: view.biome }));
  const [chosen, choose] = useState(() => firstChoice(game.view.peek()));
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The dialog has no size until it has opened.
    queueMicrotask(() => list.current?.querySelector(':checked')?.scrollIntoView({ block: 'nearest' }));
  }, []);
  const actions = (
    <>
      <p class="lead">{chosen && MAPS[chosen].name}</p>
      <Button tone="gold" icon="ui-play" onClick={() => beginRun(chosen)}>
        Begin in the {BIOMES[chosen ? MAPS[chosen].biome : biome].name}
      </Button>
    </>
  );
  return (
    <Dialog title="Choose a map" icon="ui-flag" size="large" actions={actions} onClose={close}>
      <MedalKey />
      <div class="worlds" ref={list}>
        {worldsOnOffer(reached).map((world) => (
          <World key={world.biome} {...world} chosen={chosen} choose={choose} />
        ))}
      </div>
    </Dialog>
  );
}
