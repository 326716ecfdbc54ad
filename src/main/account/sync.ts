import type { SlotHead } from '../../protocol/api.ts';
import { decodeStored, isSlot, SLOTS, type Slot } from '../storage/slots.ts';
import type { SessionEvent } from '../storage/state.ts';
import { takeSlot } from './aside.ts';
import { reconcile } from './reconcile.ts';
import { digestOf, newLink } from './records.ts';
import { RequestError } from './request.ts';
import { type Round, upload } from './round.ts';

/** A game that runs for this long before the server has answered has been played. */
const ARRIVAL_MS = 10_000;

export type Outcome =
  | { type: 'synced' | 'asking' | 'skipped' }
  /** Its status is that of the request that failed, if one did. */
  | { type: 'failed'; message: string; status?: number };

export interface SyncPorts extends Omit<Round, 'account'> {
  now(): number;
}

/** Keeps the three slots in step with the signed-in account. It has no timers: the page says when. */
export function createSync(ports: SyncPorts) {
  const { session, records, request, now } = ports;
  const signedIn = () => records.player.get()?.id;
  /** Slots that have only been played on since they last agreed with the server, with what they have stored since. */
  const inStep = new Map<Slot, string | null>();
  let arrival: { at: number; digests: (string | undefined)[] } | null = null;
  let running: Promise<unknown> = Promise.resolve();

  function follow(event: SessionEvent): void {
    if (event.type === 'opened') inStep.clear();
    if (event.type === 'resolved') {
      const record = records.link(event.conflict.slot);
      const link = record.get();
      // Whichever won, the server's save has now been seen, and the slot goes on from it.
      if (link?.rival?.digest === digestOf(event.conflict.text)) {
        record.set({ ...newLink(link.account), ...link.rival });
        const { name } = link.rival;
        if (name && event.winner === 'rival') session.renameSlot(event.conflict.slot, name).catch(() => undefined);
      }
    }
    if (event.type !== 'stored' || !isSlot(event.place)) return;
    const { place: slot, text } = event;
    if (text === null) {
      inStep.delete(slot);
      const link = records.link(slot).get();
      // Somebody who is not signed in erases only this browser's copy.
      records.link(slot).set(link && link.account === signedIn() ? { ...link, erased: true } : null);
    } else if (inStep.has(slot)) inStep.set(slot, text);
  }
  session.onEvent(follow);

  /** Only the tab that saves may sync, and not from under a replay, which a changed slot would end. */
  const maySync = () =>
    session.state.peek().phase === 'playing' &&
    session.game.peek()?.place &&
    (session.watching.peek() ?? 'peace') === 'peace';

  async function syncSlot(round: Round, slot: Slot, head: SlotHead): Promise<boolean> {
    const emptied = await takeSlot(round, slot);
    if (session.conflicts.peek().some((conflict) => conflict.slot === slot)) return false;
    const sinceArrival = arrival && now() - arrival.at < ARRIVAL_MS ? arrival.digests[head.slot - 1] : undefined;
    return reconcile(round, slot, head, { emptied, sinceArrival });
  }

  async function pass(): Promise<Outcome> {
    const account = signedIn();
    if (!account || !maySync()) return { type: 'skipped' };
    const { slots } = await request<{ slots: SlotHead[] }>('GET', 'saves', { account });
    let outcome: Outcome = { type: 'synced' };
    const failures: unknown[] = [];
    for (const [at, slot] of SLOTS.entries()) {
      if (signedIn() !== account || !maySync()) return { type: 'skipped' };
      // What it has stored so far is no later than what is about to be sent.
      if (inStep.has(slot)) inStep.set(slot, null);
      // One slot's trouble does not hold up the others.
      const agrees = await syncSlot({ ...ports, account }, slot, slots[at]).catch((error) => void failures.push(error));
      if (agrees) inStep.set(slot, inStep.get(slot) ?? null);
      else inStep.delete(slot);
      if (!agrees) outcome = { type: 'asking' };
    }
    if (failures.length > 0) throw failures[0];
    return outcome;
  }

  const failure = (error: Error): Outcome => ({
    type: 'failed',
    message: error.message,
    status: error instanceof RequestError ? error.status : undefined,
  });

  return {
    /** Never rejects. Calls take turns. */
    run(): Promise<Outcome> {
      const done = running.then(async () => {
        const begunOn = arrival;
        const outcome = await pass().catch(failure);
        if (arrival === begunOn) arrival = null;
        return outcome;
      });
      running = done;
      return done;
    },

    /** The player has just come to the page, and this is what each slot had stored until then. */
    arrive(stored: (string | null | undefined)[]): void {
      arrival = { at: now(), digests: stored.map((raw) => (raw ? digestOf(decodeStored(raw).text) : undefined)) };
    },

    /** Sends the last saves at once and waits for nothing, as a page that may be closing must. */
    leave(): void {
      const account = signedIn();
      for (const [slot, text] of inStep) {
        const link = records.link(slot).get();
        inStep.set(slot, null);
        if (text === null || !link || link.account !== account || link.digest === digestOf(text)) continue;
        const save = { text, name: link.name, revision: link.revision };
        upload({ ...ports, account }, slot, link, save, true).catch(() => undefined);
      }
    },
  };
}
