import { idsOf } from '../../../../content/catalogue.ts';
import { Button, Dialog } from '../../kit/index.ts';
import type { ScreenProps } from '../../screens.ts';
import { enterCellar } from '../place.ts';
import { PlaceLayer } from './place-layer.tsx';
import { PLACES } from './places.ts';

export function Cellar({ close }: ScreenProps) {
  return (
    <>
      <Dialog title="The cellar" size="large" class="cellar" onClose={close}>
        <div class="options">
          {idsOf(PLACES).map((id) => (
            <Button key={id} disabled={!PLACES[id].load} onClick={() => enterCellar(id)}>
              {PLACES[id].name}
            </Button>
          ))}
        </div>
      </Dialog>
      <PlaceLayer />
    </>
  );
}
