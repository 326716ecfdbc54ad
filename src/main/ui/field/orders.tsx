import type { ComponentChildren } from 'preact';
import { SCATTER_SECONDS } from '../../../content/slimes.ts';
import { hasBanners } from '../../banners.ts';
import { cameraOrders, waitsForPlayer } from '../../camera/state.ts';
import { selection, zoomed } from '../../game.ts';
import { counted } from '../format.ts';
import { Button, classes, Price, Tip } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import { REVEALED } from '../revealed.ts';
import { isArmed, toggleTool } from './armed-tool.tsx';
import { BannerStrip } from './banner-strip.tsx';
import { Order } from './order.tsx';

function Flag() {
  const { shown, planted, opened } = useView((view) => ({
    opened: hasBanners(view.army),
    shown: REVEALED.formation(view),
    planted: view.army.flag !== null,
  }));
  if (opened) return <BannerStrip />;
  if (!shown) return null;
  if (planted) {
    const text = 'Take up the flag: the formation faces each wave by itself again.';
    return <Order icon="ui-flag" name="Unflag" text={text} onClick={() => game.send({ type: 'flag', to: null })} />;
  }
  return (
    <Order
      icon="ui-flag"
      name="Flag"
      text="Plant a flag, and every slime without a post gathers round it."
      aria-pressed={isArmed({ type: 'flag', squad: 0 })}
      onClick={() => toggleTool({ type: 'flag', squad: 0 })}
    />
  );
}

function Scatter() {
  const { shown, seconds, threatened } = useView(({ wave, army }) => ({
    shown: wave.boss !== null || army.threatened,
    seconds: Math.ceil(army.scatterSeconds),
    threatened: army.threatened,
  }));
  if (!shown) return null;
  const urgent = threatened && seconds === 0;
  return (
    <Order
      class="scatter"
      icon="ui-scatter"
      name="Scatter"
      text={`Slimes jump clear of a blow marked on the ground, and return after it. Once every ${SCATTER_SECONDS} s.`}
      tone={urgent ? 'red' : undefined}
      badge={urgent ? '!' : seconds || undefined}
      onClick={() => game.send({ type: 'scatter' })}
    />
  );
}

function Recall() {
  const posted = useView((view) => (REVEALED.armySize(view) && view.wave.number > 1 ? view.army.posted : []));
  if (posted.length === 0) return null;
  const text = `Return ${counted(posted.length, 'posted slime')} to the formation.`;
  return (
    <Order icon="ui-house" name="Recall" text={text} onClick={() => game.send({ type: 'dismiss', ids: posted })} />
  );
}

export const RESTOCK_TEXT = 'Buy and evolve back the slimes that fell, at the usual prices.';

function Restock() {
  const all = useView((view) => view.army.restock);
  if (all.slimes === 0) return null;
  const { slimes, tokens, essence } = all.now.slimes > 0 ? all.now : all;
  return (
    <Order
      icon="ui-restock"
      name="Restock"
      text={`${RESTOCK_TEXT} The Army tab can make it automatic.`}
      badge={slimes < all.slimes ? `${slimes}/${all.slimes}` : slimes}
      onClick={() => game.send({ type: 'restock' })}
    >
      <p class="rewards">
        <Price currency="tokens" amount={tokens} />
        {essence > 0 && <Price currency="essence" amount={essence} />}
      </p>
    </Order>
  );
}

function Tempo() {
  const tempo = useView(({ prestige: { tempo }, wave }) => (tempo && wave.number <= tempo.untilWave ? tempo : null));
  if (!tempo) return null;
  return (
    <Order
      icon="ui-rush"
      name="Tempo"
      text={`Cuts the waiting, and slimes hit harder, until wave ${tempo.untilWave}. Losing a heart switches it off.`}
      aria-pressed={tempo.on}
      badge={tempo.on ? `×${tempo.divisor}` : 'off'}
      onClick={() => game.send({ type: 'tempo', on: !tempo.on })}
    />
  );
}

function Groups() {
  const squads = useView((view) => view.army.squads);
  return squads.map(
    (ids, index) =>
      ids.length > 0 && (
        <Button
          key={index}
          class="group"
          aria-label={`Select group ${index + 1}`}
          tip={<Tip title={`Group ${index + 1}`} text={counted(ids.length, 'slime')} />}
          onClick={() => {
            selection.value = ids;
          }}
        >
          {index + 1}
        </Button>
      ),
  );
}

function Zoom() {
  if (zoomed.value) {
    const text = 'Zoom out to see the whole map.';
    return <Order icon="ui-camera" name="Map" spoken="zoom out" text={text} onClick={cameraOrders.showWholeMap} />;
  }
  return waitsForPlayer.value ? (
    <Order icon="ui-camera" name="Follow" text="Let the camera follow the fight again." onClick={cameraOrders.follow} />
  ) : null;
}

/** Orders to the whole army. Each appears only while it has a use; the constant ones come first. */
export function Orders({ children }: { children?: ComponentChildren }) {
  const used = useView(REVEALED.orders);
  return (
    <section class={classes('orders', !used && 'unused')} aria-label="Orders">
      <Flag />
      {children}
      <Scatter />
      <Tempo />
      <Recall />
      <Restock />
      <Zoom />
      <Groups />
    </section>
  );
}
