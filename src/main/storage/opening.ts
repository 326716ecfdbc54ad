import type { MapId } from '../../content/maps/spec.ts';
import type { Origin } from '../../protocol/engine.ts';
import { backUp } from './backups.ts';
import { findConflicts } from './conflicts.ts';
import { load, newRanch, putAway, warnOfRepairs } from './loading.ts';
import { recover } from './recovery.ts';
import { CHOSEN_SLOT_KEY, decodeStored, isSlot, type Place, SLOTS, type Slot, usualName } from './slots.ts';
import { type Context, gameOf, newGame, ownGame, warn } from './state.ts';
import { forgetOutdated } from './unsaved.ts';

export const chosenSlot = ({ store }: Context): Slot =>
  SLOTS.find((slot) => slot === store.read(CHOSEN_SLOT_KEY)) ?? SLOTS[0];

/** Opens what a place holds, or `fresh` if there is nothing to resume. A side run resumes only by its own name. */
async function resume(context: Context, place: Place, name: string, fresh: Origin, owner: boolean): Promise<void> {
  const raw = context.store.read(place) ?? null;
  const blank = newGame(name, place, raw);
  const left = context.unsaved.get(place);
  const unsaved = left && (raw === null || raw === left.raw) ? left : null;
  const found = unsaved ?? (raw === null ? null : decodeStored(raw));
  if (owner && isSlot(place) && !unsaved) void findConflicts(context, place, found);
  if (!found || !(isSlot(place) || found.name === name)) return load(context, fresh, blank, owner);

  const { text, savedAt, paid, tail } = found;
  const named = { ...blank, name: found.name || name };
  const read = await context.simulation.examine(text);
  if (!read.ok) return owner ? recover(context, named, read, fresh) : load(context, fresh, named, owner);
  if (owner && (read.migrated || read.repairs.length > 0)) await backUp(context, place, { reason: 'migration', text });
  warnOfRepairs(context, read);
  await load(context, { type: 'save', text }, { ...named, savedAt, paid, begun: true }, owner, tail);
  if (unsaved && owner) context.failing = true;
}

async function openPlace(context: Context, place: Place, name: string, fresh: Origin, restart = false): Promise<void> {
  await putAway(context);
  warn(context, 'stored', null);
  const owner = await context.tabs.claim();
  context.opening = owner ? place : null;
  try {
    if (restart) await load(context, fresh, newGame(name, place, context.store.read(place) ?? null), owner);
    else await resume(context, place, name, fresh, owner);
  } finally {
    context.opening = null;
  }
}

export async function openSlot(context: Context, slot: Slot, seed?: number, map?: MapId): Promise<void> {
  await openPlace(context, slot, usualName(slot), newRanch(context, seed, map));
  if (ownGame(context)) context.store.write(CHOSEN_SLOT_KEY, slot);
}

export interface SideRun {
  origin: Origin;
  /** Empty for a scenario, which is not recorded. */
  name: string;
  /** Saved in a place of its own, from which the side run of the same name resumes. */
  kept?: boolean;
  /** Begins again even if there is one to resume. */
  restart?: boolean;
}

/** Puts the ranch away and opens a run that leaves it alone. A side run is paid nothing for time away. */
export async function openSideRun(context: Context, { origin, name, kept, restart }: SideRun): Promise<void> {
  if (kept) return openPlace(context, origin.type === 'challenge' ? 'challenge' : 'side', name, origin, restart);
  await putAway(context);
  await load(context, origin, newGame(name));
}

/** Carries on here from wherever the other tab had got to. */
export async function takeOver(context: Context): Promise<void> {
  await context.tabs.seize();
  forgetOutdated(context);
  for (const unsaved of context.unsaved.values()) unsaved.sent = false;
  const game = gameOf(context.state.peek());
  const place = game?.place === 'challenge' ? 'challenge' : 'side';
  const side = context.unsaved.get(place) ?? decodeStored(context.store.read(place) ?? '');
  if (game?.place === place && side.name === game.name && (await context.simulation.examine(side.text)).ok) {
    await openPlace(context, place, game.name, newRanch(context));
  } else await openSlot(context, chosenSlot(context));
}
