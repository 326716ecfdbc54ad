import { ROLES, type Role } from './sound.ts';

export const MAX_VOICES = 16;
/** How long the ear takes to forget about two thirds of what it heard. */
const MEMORY_SECONDS = 4;

export interface Voice {
  /** Voices of one family keep their distance and tire together. */
  family: unknown;
  role: Role;
  start: number;
  end: number;
}

export interface Voices<Kind extends Voice> {
  sounding: Kind[];
  heard: Map<unknown, { last: number; lately: number }>;
}

export const createVoices = <Kind extends Voice>(): Voices<Kind> => ({ sounding: [], heard: new Map() });

const priorityOf = (voice: Voice) => ROLES[voice.role].priority;

/** The voice that must make way: none if there is room, and the newcomer itself if it has no claim. */
function weakest<Kind extends Voice>(sounding: Kind[], voice: Kind): Kind | undefined {
  const peers = sounding.filter((other) => other.role === voice.role);
  // Background sounds are dropped, since nobody misses one; the others take the place of their oldest.
  if (peers.length >= ROLES[voice.role].voices) return priorityOf(voice) >= ROLES.answer.priority ? peers[0] : voice;
  if (sounding.length < MAX_VOICES) return undefined;
  return sounding.reduce((least, other) => (priorityOf(other) < priorityOf(least) ? other : least), voice);
}

/** Null if the voice may not sound. Otherwise it is counted in, and the caller silences the one it `replaces`. */
export function admit<Kind extends Voice>(voices: Voices<Kind>, voice: Kind): { gain: number; replaces?: Kind } | null {
  const { gapSeconds, tiring } = ROLES[voice.role];
  const heard = voices.heard.get(voice.family);
  const since = heard ? Math.abs(voice.start - heard.last) : Number.POSITIVE_INFINITY;
  const lately = heard ? heard.lately * Math.exp(-since / MEMORY_SECONDS) : 0;
  const weariness = 1 + lately * tiring;
  if (since < gapSeconds * weariness ** 2) return null;

  const sounding = voices.sounding.filter((other) => other.end > voice.start);
  const replaces = weakest(sounding, voice);
  if (replaces === voice) return null;

  voices.sounding = [...sounding.filter((other) => other !== replaces), voice];
  voices.heard.set(voice.family, { last: voice.start, lately: lately + 1 });
  return { gain: 1 / weariness, replaces };
}
