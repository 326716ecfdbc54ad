import type { Instrument } from '../synth/instruments.ts';
import { marksOf, pitchOf, slotsOf, tonesOf } from '../synth/notation.ts';
import type { Patch } from '../synth/patch.ts';
import {
  type Accompaniment,
  type Drum,
  type Lead,
  type Mood,
  type Piece,
  pieceOf,
  quaversOf,
  type Score,
  type Treatment,
} from './score.ts';

export const SECTION_BARS = 8;

/** Seven, so that they fall on different sections each time through a form. */
const TREATMENTS: readonly Treatment[] = ['plain', 'duet', 'answer', 'duet', 'rest', 'plain', 'answer'];

/** Times are in quavers from the start of the bar. */
export type Note = { quaver: number; gain: number; pan: number } & (
  | { instrument: Instrument; pitch: number; quavers: number }
  | { drum: Patch }
);

export const barsOf = (line: string): string[] => line.split('|');

interface Bar {
  index: number;
  quavers: number;
  chordAt(quaver: number): number[];
}

/** A line's marks, stretched to fill the bar. */
function timed(line: string, bar: Bar) {
  const bars = barsOf(line);
  const slots = bars[bar.index % bars.length];
  const slotQuavers = bar.quavers / slotsOf(slots).length;
  return marksOf(slots).map((mark) => ({
    symbol: mark.symbol,
    quaver: mark.slot * slotQuavers,
    quavers: mark.slots * slotQuavers,
  }));
}

/** The lowest pitch at or above `floor` that has this tone's name. */
const above = (floor: number, tone: number) => floor + ((((tone - floor) % 12) + 12) % 12);

function accompany({ instrument, figure, from, gain, pan = 0 }: Accompaniment, bar: Bar): Note[] {
  const floor = pitchOf(from);
  return timed(figure, bar).flatMap(({ symbol, quaver, quavers }) => {
    const tones = bar.chordAt(quaver);
    const degree = Number(symbol) - 1;
    // Whole chords are folded into one octave, so that their voices move by small steps.
    const pitches =
      symbol === 'x'
        ? tones.map((tone) => above(floor, tone))
        : [above(floor, tones[0]) + tones[degree % 3] - tones[0] + 12 * Math.floor(degree / 3)];
    return pitches.map((pitch) => ({ instrument, pitch, quaver, quavers, gain, pan }));
  });
}

function beat({ patch, figure, fill, gain, pan = 0 }: Drum, bar: Bar): Note[] {
  return timed(fill && bar.index === SECTION_BARS - 1 ? fill : figure, bar).map(({ symbol, quaver }) => ({
    drum: patch,
    quaver,
    gain: symbol === 'x' ? gain : gain * 0.45,
    pan,
  }));
}

function sing(tune: string, [first, second]: readonly [Lead, Lead], treatment: Treatment, bar: Bar): Note[] {
  if (treatment === 'rest') return [];
  return timed(tune, bar).flatMap(({ symbol, quaver, quavers }) => {
    const voice = ({ instrument, octave, gain }: Lead, pitch: number, share: number, pan: number): Note => ({
      instrument,
      pitch: pitch + 12 * octave,
      quaver,
      quavers,
      // Each half of a section swells towards its middle, as a player would phrase it.
      gain: gain * share * (0.85 + 0.15 * Math.sin((Math.PI * ((bar.index % 4) + quaver / bar.quavers)) / 4)),
      pan,
    });
    const pitch = pitchOf(symbol);
    const notes = [voice(treatment === 'answer' ? second : first, pitch, 1, 0)];
    if (treatment === 'duet' && quavers >= 2) {
      // The nearest tone of the chord that is a third or more below.
      const below = Math.max(...bar.chordAt(quaver).map((tone) => above(pitch - 14, tone)));
      notes.push(voice(second, below, 0.55, 0.3));
    }
    return notes;
  });
}

function sectionAt(piece: Piece, turn: number) {
  return piece.sections[piece.form[turn % piece.form.length]];
}

/** Every note of one bar, counted from the start of the piece, which goes on for ever. */
export function notesOfBar(score: Score, mood: Mood, barNumber: number): Note[] {
  const piece = pieceOf(score, mood);
  const band = score.bands[mood];
  const turn = Math.floor(barNumber / SECTION_BARS);
  const section = sectionAt(piece, turn);
  const index = barNumber % SECTION_BARS;
  const quavers = quaversOf(piece);
  const chords = slotsOf(barsOf(section.chords)[index]).map(tonesOf);
  const bar: Bar = { index, quavers, chordAt: (quaver) => chords[Math.floor((quaver / quavers) * chords.length)] };
  return [
    ...sing(section.tune, band.leads, TREATMENTS[turn % TREATMENTS.length], bar),
    ...band.accompaniment.flatMap((part) => accompany(part, bar)),
    ...band.drums.flatMap((drum) => beat(drum, bar)),
  ].map((note) => ('pitch' in note ? { ...note, pitch: note.pitch + score.keySemitones } : note));
}
