import { CELLAR_DOOR, cellarDoorOf } from '../../content/maps/cellar-door.ts';
import { type Aim, distance, fieldInView, type Hand } from './hand.ts';

/** Whether a tap here, if it is on nothing else and the hand is empty, goes down to the cellar. */
export function isOnCellarDoor(hand: Hand, aim: Aim | null): boolean {
  if (!aim || !hand.game.view.peek().cellar.found) return false;
  const { x, y } = cellarDoorOf(fieldInView(hand));
  return distance(aim, { x, y: y - CELLAR_DOOR.height }) <= Math.max(CELLAR_DOOR.radius, aim.reach);
}
