import { HORDE } from '../../../content/horde.ts';
import { Bars } from '../field/bars.tsx';
import { Order } from '../field/order.tsx';
import { Icon, Progress } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import './horde.css';

const DROP_TEXT = 'Drop it with all who are on it, slimes too. Their column turns to the ford until it rises again.';

/** A winch is a speck on this field, and the moment is everything. */
function Bridges() {
  const { bridges, seconds } = useView(({ horde }) => ({
    bridges: horde?.bridges ?? [],
    seconds: Math.ceil(horde?.surgeSeconds ?? 0),
  }));
  return bridges.map(({ name, winch, enemies }) => (
    <Order
      key={name}
      icon="structure-winch"
      name={name.startsWith('north') ? 'North' : 'South'}
      spoken={winch === null ? 'until the bridge rises' : enemies > 0 ? 'on the bridge: drop it' : 'bridge: drop it'}
      aria-disabled={winch === null}
      text={DROP_TEXT}
      tone={winch !== null && enemies > 0 ? 'gold' : undefined}
      badge={winch === null ? `${seconds} s` : enemies || undefined}
      onClick={() => winch !== null && game.send({ type: 'dropBridge', id: winch })}
    />
  ));
}

/** It stands where the contract would. */
function NextSurge() {
  const { fallen, seconds } = useView(({ horde }) => ({
    fallen: horde?.fallen ?? 0,
    seconds: Math.ceil(horde?.surgeSeconds ?? 0),
  }));
  return (
    <section class="contract box" aria-label="Next surge">
      <Icon name={fallen > 0 ? 'ui-restock' : 'ui-swords'} />
      <p>{fallen > 0 ? `${fallen} fallen come back at the next surge` : 'The tide shifts at the next surge'}</p>
      <div class="contract-progress">
        <Progress share={1 - seconds / HORDE.surgeSeconds} label="Next surge" />
        <b>{seconds} s</b>
      </div>
    </section>
  );
}

/** In place of the ranch's overlays: only what steers. */
export const HordeOverlays = () => <Bars goal={<NextSurge />} orders={<Bridges />} />;
