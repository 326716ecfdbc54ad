import type { Origin } from '../../protocol/engine.ts';
import { enter, enterSlot, putAway } from './places.ts';
import { sit, unkept } from './seat.ts';
import { chosenSlot } from './shelf.ts';

export interface SideRun {
  origin: Origin;
  name: string;
  /** Saved in a place of its own, from which the side run of the same name resumes. */
  kept?: boolean;
  /** Begins again even if there is one to resume. */
  fresh?: boolean;
}

/** Puts the ranch away and opens a run that leaves it alone. A side run is paid nothing for time away. */
export async function openSideRun({ origin, name, kept = false, fresh = false }: SideRun): Promise<void> {
  if (kept) return enter('side', name, origin, !fresh);
  await putAway();
  await sit(origin, unkept(name));
}

export const goHome = (): Promise<void> => enterSlot(chosenSlot());
