import type { Chapter, RecordedChapter } from './replays.ts';

/** The most that is read from a paste or a file. */
export const MAX_INPUT_BYTES = 2 * 1024 * 1024;

export type Kind = 'save' | 'replay';

/** Why a save or a replay can be refused, in the words that the player reads. */
const FAULTS = {
  empty: (kind: Kind) => `That is empty: there is no ${kind} in it.`,
  foreign: (kind: Kind) => `That is not a ${kind} from this game.`,
  otherKind: (kind: Kind) =>
    kind === 'save' ? 'That is a replay, not a save. Open it under Replays.' : 'That is a save, not a replay.',
  several: (kind: Kind) => `That holds more than one ${kind}. Give one at a time.`,
  headless: (kind: Kind) => `That ${kind} is cut short: its beginning is missing. Copy all of it.`,
  cut: (kind: Kind) => `That ${kind} is cut short: part of it is missing. Copy all of it.`,
  altered: (kind: Kind) => `That ${kind} has been altered or damaged: it does not match its checksum.`,
  tooLarge: (kind: Kind) => `That is too large to be a ${kind}: the limit is 2 MB.`,
  bloated: (kind: Kind) => `That is too large to be a ${kind}: it unpacks to more than play can make.`,
  newer: (kind: Kind) => `That ${kind} comes from a newer version of the game. Update the game to open it.`,
  noRules: (kind: Kind) => `That ${kind} needs a part of the game that could not be fetched. Reload and try again.`,
  invalid: (kind: Kind) => `That ${kind} is damaged: its contents make no sense.`,
};
export type Fault = keyof typeof FAULTS;

export interface Refused {
  ok: false;
  fault: Fault;
  reason: string;
}

/** `field` is the path of the first value that is wrong. */
export function refuse(fault: Fault, kind: Kind, field?: string): Refused {
  return { ok: false, fault, reason: FAULTS[fault](kind) + (field ? ` The first fault is in “${field}”.` : '') };
}

/** Enough of a ranch to tell it from another. */
export interface Summary {
  wave: number;
  biome: number;
  slimes: number;
  tokens: number;
  genes: number;
  prestiges: number;
  cores: number;
  bestWave: number;
  playedSeconds: number;
  /** A daily run, or a challenge. It has no future, so it must never take a ranch's slot. */
  daily: boolean;
}

export interface Readable {
  ok: true;
  summary: Summary;
  /** What was out of range or unknown, and so was clamped or dropped, as paths such as `run.purse.tokens`. */
  repairs: string[];
  /** Whether it was written by an older version. */
  migrated: boolean;
}

export interface Saved {
  /** Grows with each save, since a report and the answer to a call can overtake each other. */
  serial: number;
  /** Null if the world holds a number that is not finite. */
  text: string | null;
  /** Those finished since the last report, then the open one, which ends on this save. Absent if it is not recorded. */
  chapters?: RecordedChapter[];
}

/** What a report carries for the page to keep. */
export interface SaveUpdate {
  saved: Saved;
  /** The ranch as it was just before a prestige, an Ascension or starting over. */
  beforeNewLife: string | null;
}

/** What the field can show in place of the ranch, which meanwhile stands still. */
export type WatchRequest = { type: 'peace' | 'trial' } | { type: 'replay'; chapters: Chapter[]; from: number };
