import { sitting } from '../../storage/seat.ts';
import { isSlot } from '../../storage/shelf.ts';

/** A reminder that what is on the field is not the player's ranch. The menu has the way back. */
export function SideRunChip() {
  const { place = null, name = '' } = sitting.value ?? {};
  if (!name || isSlot(place)) return null;
  return (
    <span class="tag gold">
      {name}
      {place ? '' : ' · not saved'}
    </span>
  );
}
