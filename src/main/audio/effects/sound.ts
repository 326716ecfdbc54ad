import { mix, type Patch } from '../synth/patch.ts';

export interface RoleSpec {
  /** When voices run out, the higher one stays. */
  priority: number;
  gain: number;
  /** How many may sound at once. */
  voices: number;
  /** The least time between two of a family. */
  gapSeconds: number;
  /** How much quieter and rarer a family grows for each time it was heard lately. */
  tiring: number;
  /** The most that its pitch strays either way, unless it is tuned. */
  straySemitones: number;
}

// biome-ignore format: a table reads best one row to an entry
export const ROLES = {
  /** The texture of a fight: shots, bites and hits. */
  patter: { priority: 0, gain: 0.17, voices: 6, gapSeconds: 0.07, tiring: 0.09, straySemitones: 2.5 },
  /** Things on the field that are worth a glance. */
  event: { priority: 1, gain: 0.3, voices: 8, gapSeconds: 0.09, tiring: 0.1, straySemitones: 1.5 },
  /** Answers to the player's own hand. */
  answer: { priority: 2, gain: 0.42, voices: 8, gapSeconds: 0.04, tiring: 0.02, straySemitones: 0.7 },
  /** What must be heard over everything. */
  signal: { priority: 3, gain: 0.6, voices: 5, gapSeconds: 0.2, tiring: 0.08, straySemitones: 0.5 },
  /** A few bars for which the music steps aside. */
  stinger: { priority: 4, gain: 0.75, voices: 1, gapSeconds: 1, tiring: 0, straySemitones: 0 },
} satisfies Record<string, RoleSpec>;

export type Role = keyof typeof ROLES;

export interface Sound {
  role: Role;
  patch: Patch;
  /** Written in C major, and moved into the key of the biome's music. */
  tuned?: boolean;
  /** Beside its role's. */
  gain?: number;
  /** Milliseconds on and off. */
  vibration?: number[];
}

export const sound = (role: Role, ...patches: Patch[]): Sound => ({ role, patch: mix(...patches) });
export const tuned = (role: Role, ...patches: Patch[]): Sound => ({ ...sound(role, ...patches), tuned: true });
export const soft = (loud: Sound): Sound => ({ ...loud, gain: 0.5 });
export const felt = (vibration: number[], heard: Sound): Sound => ({ ...heard, vibration });
