import { session } from '../../storage/index.ts';

/** A reminder that what is on the field is not the player's ranch. The menu has the way back. */
export function SideRunChip() {
  const { place = null, name = '' } = session.game.value ?? {};
  // A challenge's goal names it already.
  if (!name || session.openedSlot.value || place === 'challenge') return null;
  return (
    <span class="tag gold">
      {name}
      {place ? '' : ' · not saved'}
    </span>
  );
}
