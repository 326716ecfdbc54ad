import { useEffect, useState } from 'preact/hooks';
import { CABINET_IDS, type CabinetId } from '../../../../content/arcade.ts';
import { warn } from '../../../game.ts';
import { Dialog, Icon } from '../../kit/index.ts';
import { useView } from '../../link.ts';
import type { PlaceProps } from '../place.ts';
import { Cabinet, Prize, points } from './cabinet.tsx';
import { CABINETS, type CabinetGame } from './kit/cabinets.ts';
import { Backdrop } from './kit/parts.tsx';
import { bakeSounds } from './kit/sound.ts';
import './styles/index.css';

const LOADERS: Record<CabinetId, () => Promise<CabinetGame>> = {
  bricks: async () => (await import('./bricks/bricks.tsx')).BRICKS,
  match: async () => (await import('./match/match.tsx')).MATCH,
  merge: async () => (await import('./merge/merge.tsx')).MERGE,
  satchel: async () => (await import('./satchel/satchel.tsx')).SATCHEL,
};

export function Arcade({ close }: PlaceProps) {
  const bests = useView(({ cellar }) => cellar.bests);
  const [open, setOpen] = useState<CabinetGame & { id: CabinetId }>();
  useEffect(bakeSounds, []);

  const load = (id: CabinetId) =>
    LOADERS[id]().then(
      (game) => setOpen((other) => other ?? { ...game, id }),
      () => warn('screen', 'That could not be loaded. Check the connection, then reload the page.'),
    );

  return (
    <>
      <Dialog title="The arcade" icon="ui-dice" class="cellar arcade" onClose={close}>
        <div class="cabinet-row">
          {CABINET_IDS.map((id, at) => (
            <button key={id} type="button" class={`cabinet-front cabinet-${id}`} onClick={() => load(id)}>
              <b>{CABINETS[id].name}</b>
              <span class="attract">
                <Backdrop stage={1 + 4 * at} />
                {CABINETS[id].cast.map((icon) => (
                  <Icon key={icon} name={icon} />
                ))}
                <small>{bests[id] > 0 ? `Best ${points(bests[id])}` : 'Free play'}</small>
              </span>
              <span class="joystick" />
              <span class="tagline">{CABINETS[id].blurb}</span>
              <Prize id={id} score={bests[id]} />
            </button>
          ))}
        </div>
      </Dialog>
      {open && <Cabinet {...open} close={() => setOpen(undefined)} />}
    </>
  );
}
