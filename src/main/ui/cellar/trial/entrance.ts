import { useEffect } from 'preact/hooks';
import { warn } from '../../../game.ts';
import type { PlaceProps } from '../place.ts';
import { enterTrial } from './visit.ts';

/** The Trial is on the field, so its place in the cellar only leads there. */
export function Entrance({ close }: PlaceProps) {
  useEffect(() => {
    enterTrial().catch(() => {
      close();
      warn('screen', 'The King’s Trial could not be loaded. Check the connection, then reload the page.');
    });
  }, []);
  return null;
}
