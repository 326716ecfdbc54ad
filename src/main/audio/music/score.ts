import type { Instrument } from '../synth/instruments.ts';
import type { Patch } from '../synth/patch.ts';

export const MOODS = ['peace', 'combat', 'boss', 'rage'] as const;
export type Mood = (typeof MOODS)[number];

/** Bars are parted by `|`. A bar of the tune has one slot for each quaver; a bar may hold two chords. */
export interface Section {
  chords: string;
  tune: string;
}

/** What the band makes of a section: the tune alone, with a second voice, on the other lead, or not at all. */
export type Treatment = 'plain' | 'duet' | 'answer' | 'rest';

export interface Piece {
  quaversPerMinute: number;
  /** The quavers in each beat of a bar. */
  beats: readonly number[];
  /** How late every second quaver falls, as a share of a quaver. */
  swing: number;
  sections: Record<string, Section>;
  form: readonly string[];
}

/**
 * A figure fills one bar, and several parted by `|` take turns. Digits count up the chord's tones from its root
 * (1 root, 2 third, 3 fifth, 4 octave and on), and `x` is the whole chord.
 */
export interface Accompaniment {
  instrument: Instrument;
  figure: string;
  /** The chord's root lies in the octave above this note. */
  from: string;
  gain: number;
  pan?: number;
}

/** `x` is a stroke and `o` a light one. The fill is played in a section's last bar. */
export interface Drum {
  patch: Patch;
  figure: string;
  fill?: string;
  gain: number;
  pan?: number;
}

export interface Lead {
  instrument: Instrument;
  octave: number;
  gain: number;
}

export interface Band {
  /** The first has the tune; the second joins it or answers it. */
  leads: readonly [Lead, Lead];
  accompaniment: readonly Accompaniment[];
  drums: readonly Drum[];
}

/** A biome's music. Peace and combat play the same theme, so that a short break never cuts the tune. */
export interface Score {
  /** Everything is written on the white keys and then moved by this much; so are the tuned effects. */
  keySemitones: number;
  theme: Piece;
  bossTheme: Piece;
  bands: Record<Mood, Band>;
}

export const pieceOf = (score: Score, mood: Mood): Piece =>
  mood === 'boss' || mood === 'rage' ? score.bossTheme : score.theme;

export const quaversOf = (piece: Piece): number => piece.beats.reduce((sum, quavers) => sum + quavers);

/** The boss's band, and the same band with more in it for when the boss is enraged. */
export const bossBands = (
  boss: Band,
  accompaniment: Accompaniment,
  drum: Drum,
): Pick<Score['bands'], 'boss' | 'rage'> => ({
  boss,
  rage: { ...boss, accompaniment: [...boss.accompaniment, accompaniment], drums: [...boss.drums, drum] },
});
