const LETTERS = 'C D EF G A B';
const ACCIDENTALS: Record<string, number> = { '': 0, '#': 1, b: -1 };
const CHORD_SHAPES: Record<string, readonly number[]> = { '': [0, 4, 7], m: [0, 3, 7], sus: [0, 5, 7] };

export const ratioOf = (semitones: number): number => 2 ** (semitones / 12);
export const hzOf = (pitch: number): number => 440 * ratioOf(pitch - 69);

/** A note's MIDI number: `C4` is 60. */
export function pitchOf(note: string): number {
  const match = /^([A-G])([#b]?)(\d)$/.exec(note);
  if (!match) throw new Error(`"${note}" is not a note.`);
  return LETTERS.indexOf(match[1]) + ACCIDENTALS[match[2]] + 12 * (Number(match[3]) + 1);
}

/** A chord's root, third and fifth, in semitones above C. */
export function tonesOf(chord: string): number[] {
  const match = /^([A-G][#b]?)(m|sus|)$/.exec(chord);
  if (!match) throw new Error(`"${chord}" is not a chord.`);
  return CHORD_SHAPES[match[2]].map((interval) => (pitchOf(`${match[1]}0`) % 12) + interval);
}

export interface Mark {
  symbol: string;
  slot: number;
  slots: number;
}

export const slotsOf = (line: string): string[] => line.trim().split(/\s+/);

/** Reads a line of equal slots, in which `-` holds the last symbol and `.` is a rest. */
export function marksOf(line: string): Mark[] {
  const marks: Mark[] = [];
  slotsOf(line).forEach((symbol, slot) => {
    if (symbol === '-') marks[marks.length - 1].slots++;
    else if (symbol !== '.') marks.push({ symbol, slot, slots: 1 });
  });
  return marks;
}
