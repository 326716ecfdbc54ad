import * as v from 'valibot';
import { type PaidTime, paidUpTo } from './time-away.ts';

export const SLOTS = ['slot1', 'slot2', 'slot3'] as const;
export type Slot = (typeof SLOTS)[number];
/** Where a game is kept: a slot for a ranch, or the one place for a daily run, or for a challenge. Each is a key in the store. */
export const PLACES = [...SLOTS, 'side', 'challenge'] as const;
export type Place = (typeof PLACES)[number];

export const MAX_NAME = 24;
export const CHOSEN_SLOT_KEY = 'chosen';
/** Begins each key that `account/` keeps. */
export const ACCOUNT_KEYS = 'account:';

export const isSlot = (place: unknown): place is Slot => SLOTS.includes(place as Slot);
export const usualName = (slot: Slot): string => `Ranch ${SLOTS.indexOf(slot) + 1}`;

export interface StoredGame {
  name: string;
  savedAt: number | null;
  /** Null for a game that is owed nothing for the time before it is next played. */
  paid: PaidTime | null;
  /** The same string as an export. */
  text: string;
  /** The last chapters of its recording, which the worker checks. Null if version 1 stored it. */
  tail?: unknown;
}

const time = v.fallback(v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(8e15))), null);

const StoredSchema = v.object({
  name: v.fallback(v.string(), ''),
  savedAt: time,
  paidUntil: time,
  paidSpans: v.fallback(v.array(v.tuple([v.number(), v.number()])), []),
  text: v.string(),
  tail: v.optional(v.unknown(), null),
});

export function encodeStored({ name, savedAt, paid, text, tail = [] }: StoredGame): string {
  const game = JSON.stringify({ name, savedAt, paidUntil: paid?.until ?? null, paidSpans: paid?.spans, text });
  // Chapters open with saves. Escaped, they leave one save for a reader that is given all of this.
  return `${game.slice(0, -1)},"tail":${JSON.stringify(tail).replaceAll('Slime', '\\u0053lime')}}`;
}

/** If the wrapping is broken, all of it is given as the text, where the reader may still find the save. */
export function decodeStored(raw: string): StoredGame {
  try {
    const { name, savedAt, paidUntil: until, paidSpans: spans, text, tail } = v.parse(StoredSchema, JSON.parse(raw));
    return { name, savedAt, paid: until === null ? null : paidUpTo({ until, spans }, until), text, tail };
  } catch {
    return { name: '', savedAt: null, paid: null, text: raw };
  }
}
