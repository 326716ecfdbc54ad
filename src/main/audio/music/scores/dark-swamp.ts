import { clarinet, DRUMS, horn, kalimba, organ, roundBass, rubberBass, vibraphone } from '../../synth/instruments.ts';
import { bossBands, type Score } from '../score.ts';

/** G minor with blue notes, a slow swing: vibraphone, clarinet, walking bass and drips. */
// biome-ignore format: a score reads best one part to a line
export const DARK_SWAMP: Score = {
  keySemitones: -2,
  theme: {
    quaversPerMinute: 184, beats: [2, 2, 2, 2], swing: 0.3,
    form: ['wading', 'wading', 'fireflies', 'wading', 'frogs', 'fireflies'],
    sections: {
      wading: {
        chords: 'Am | Am | Dm | Am | F | E | Am Dm | E',
        tune: `A4 - C5 D5 E5 - . D#5 | E5 D5 C5 A4 - - . . | D5 - F5 G5 A5 - . F5 | E5 - - - . . . E5 |
               F5 - E5 C5 A4 - C5 - | B4 - - G#4 E4 - . . | A4 C5 E5 C5 D5 - F5 - | E5 - - - . . . .`,
      },
      fireflies: {
        chords: 'Dm | G | C | F | Dm | Am | B | E',
        tune: `F5 - - A5 - - F5 E5 | D5 - - - . B4 C5 D5 | E5 - - G5 - - E5 D5 | C5 - - - . A4 B4 C5 |
               D5 - F5 - A5 - G5 F5 | E5 - C5 - A4 - . . | B4 - D#5 - F#5 - D#5 - | E5 - - - G#4 - B4 -`,
      },
      frogs: {
        chords: 'Am | F | Am | E | Am | F | Dm E | Am',
        tune: `A4 . . A4 . G4 A4 . | C5 . . A4 - - . . | E5 . . E5 . D5 C5 . | B4 . . E4 - - . . |
               A4 . . A4 . C5 E5 . | A5 - . F5 - - . E5 | D5 F5 D5 C5 B4 - G#4 - | A4 - - - . . . .`,
      },
    },
  },
  bossTheme: {
    quaversPerMinute: 264, beats: [2, 2, 2, 2], swing: 0.24,
    form: ['stomp', 'stomp', 'undertow', 'stomp', 'undertow'],
    sections: {
      stomp: {
        chords: 'Am | Am | Dm | Am | F | E | Am | E',
        tune: `A4 A4 C5 A4 D#5 E5 - . | A5 - G5 E5 D#5 D5 C5 A4 | D5 D5 F5 D5 G#5 A5 - . | E5 - C5 A4 - - . . |
               F5 - . F5 - E5 C5 - | E5 - . E5 - D5 B4 - | C5 A4 C5 D5 E5 - A5 - | G#5 - - E5 - - . .`,
      },
      undertow: {
        chords: 'Dm | Am | Dm | Am | Bb | F | B | E',
        tune: `A5 - - F5 - - D5 - | E5 - - - . C5 D5 E5 | F5 - - D5 - - A4 - | C5 - - - . . . . |
               D5 - - F5 - - Bb5 - | A5 - - F5 - - C5 - | B4 - D#5 - F#5 - A5 - | G#5 - E5 - B4 - G#4 -`,
      },
    },
  },
  bands: {
    peace: {
      leads: [{ instrument: vibraphone, octave: 0, gain: 0.46 }, { instrument: kalimba, octave: 0, gain: 0.48 }],
      accompaniment: [
        { instrument: roundBass, figure: '1 - - - 3 - - 1', from: 'F2', gain: 0.32 },
        { instrument: organ, figure: 'x - - . x - - .', from: 'G3', gain: 0.07, pan: 0.35 },
        { instrument: kalimba, figure: '. . 3 . . 4 . . | . . 3 . . 5 . 4', from: 'E3', gain: 0.18, pan: -0.45 },
      ],
      drums: [
        { patch: DRUMS.drip, figure: '. . . o . . . . | . . . . . . x o | .', gain: 0.12, pan: 0.6 },
        { patch: DRUMS.brush, figure: '. . o . . . o .', gain: 0.14, pan: -0.2 },
      ],
    },
    combat: {
      leads: [{ instrument: clarinet, octave: -1, gain: 0.42 }, { instrument: vibraphone, octave: 0, gain: 0.5 }],
      accompaniment: [
        { instrument: rubberBass, figure: '1 - 2 - 3 - 2 3 | 1 - 3 - 1 - 3 1', from: 'F2', gain: 0.34 },
        { instrument: organ, figure: 'x . . x . . . . | . . x . . x . .', from: 'B3', gain: 0.12, pan: 0.35 },
        { instrument: kalimba, figure: '. 4 . 3 . 5 . 4', from: 'A3', gain: 0.15, pan: -0.45 },
      ],
      drums: [
        { patch: DRUMS.kick, figure: 'x . . . x . . o', gain: 0.4 },
        { patch: DRUMS.brush, figure: 'o . x o o . x o', gain: 0.18, pan: -0.2 },
        { patch: DRUMS.woodblock, figure: '. . x . . . x .', fill: '. . x o x o x x', gain: 0.14, pan: 0.3 },
        { patch: DRUMS.drip, figure: '. | . . . . . x . o', gain: 0.13, pan: 0.6 },
      ],
    },
    ...bossBands(
      {
        leads: [{ instrument: horn, octave: -1, gain: 0.44 }, { instrument: organ, octave: 0, gain: 0.32 }],
        accompaniment: [
          { instrument: rubberBass, figure: '1 1 2 2 3 3 4 3', from: 'F2', gain: 0.34 },
          { instrument: organ, figure: '. x . . x - . x', from: 'B3', gain: 0.12, pan: 0.35 },
        ],
        drums: [
          { patch: DRUMS.taiko, figure: 'x . o . x o . o', gain: 0.42 },
          { patch: DRUMS.snare, figure: '. . x . . . x .', fill: '. o x o x x x x', gain: 0.22 },
          { patch: DRUMS.brush, figure: 'x . x o x . x o', gain: 0.14, pan: -0.35 },
        ],
      },
      { instrument: vibraphone, figure: '4 3 2 3 4 3 5 4', from: 'E4', gain: 0.15, pan: -0.5 },
      { patch: DRUMS.woodblock, figure: 'o x . x o x . x', gain: 0.14, pan: 0.5 },
    ),
  },
};
