import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { warn } from '../../../game.ts';
import { openPlace, type PlaceId, type PlaceProps } from '../place.ts';
import { PLACES } from './places.ts';

function close(): void {
  openPlace.value = null;
}

function Place({ id }: { id: PlaceId }) {
  const [loaded, setLoaded] = useState<{ Content: ComponentType<PlaceProps> }>();
  useEffect(() => {
    PLACES[id].load?.().then(
      (Content) => setLoaded({ Content }),
      () => {
        close();
        warn('screen', 'That could not be loaded. Check the connection, then reload the page.');
      },
    );
  }, [id]);
  return loaded ? <loaded.Content close={close} /> : null;
}

export const PlaceLayer = () => openPlace.value && <Place key={openPlace.value} id={openPlace.value} />;
