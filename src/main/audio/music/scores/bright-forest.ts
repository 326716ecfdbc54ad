import {
  chime,
  DRUMS,
  flute,
  horn,
  marimba,
  roundBass,
  rubberBass,
  strings,
  ukulele,
} from '../../synth/instruments.ts';
import { bossBands, type Score } from '../score.ts';

/** C major, a skipping four: marimba, flute and ukulele. */
// biome-ignore format: a score reads best one part to a line
export const BRIGHT_FOREST: Score = {
  keySemitones: 0,
  theme: {
    quaversPerMinute: 224, beats: [2, 2, 2, 2], swing: 0.1,
    form: ['morning', 'morning', 'meadow', 'morning', 'hopping', 'meadow', 'shade', 'hopping'],
    sections: {
      morning: {
        chords: 'C | G | Am | F | C | Em | F G | C',
        tune: `E5 - G5 E5 C5 - D5 E5 | D5 - - B4 G4 - . G4 | A4 C5 E5 - A5 - G5 E5 | F5 - E5 - C5 - . . |
               E5 - G5 E5 C5 - D5 E5 | G5 - - E5 B4 - . B4 | A4 C5 F5 E5 D5 - B4 - | C5 - - - . . . .`,
      },
      meadow: {
        chords: 'F | G | Em | Am | Dm | F | Gsus | G',
        tune: `A5 - - G5 F5 - C5 - | D5 - G5 - - - . F5 | G5 - - F5 E5 - B4 - | C5 - E5 - - - . E5 |
               F5 - E5 D5 A4 - D5 E5 | F5 - G5 A5 C6 - A5 - | G5 - - - D5 - C5 - | B4 - D5 - G4 - . .`,
      },
      hopping: {
        chords: 'Am | F | C | G | Am | F | Dm | G',
        tune: `. E5 . E5 C5 . A4 . | . F5 . F5 C5 . A4 . | G4 C5 E5 G5 - E5 C5 - | D5 - - - . . . . |
               . E5 . E5 A5 . E5 . | . F5 . F5 A5 . C6 . | A5 - F5 - D5 - E5 F5 | G5 - - - . G4 A4 B4`,
      },
      shade: {
        chords: 'F | C | Dm | Am | F | C | D | G',
        tune: `C5 - - - A4 - C5 - | G4 - - - - - . . | F4 - A4 - D5 - E5 - | C5 - - - - - . . |
               C5 - - - F5 - A5 - | G5 - - - E5 - C5 - | D5 - F#5 - A5 - F#5 - | G5 - - - - - . .`,
      },
    },
  },
  bossTheme: {
    quaversPerMinute: 276, beats: [2, 2, 2, 2], swing: 0,
    form: ['march', 'march', 'stand', 'march', 'stand'],
    sections: {
      march: {
        chords: 'Am | Am | F | E | Am | C | Dm E | Am',
        tune: `A4 - . A4 C5 - A4 - | E5 - - D5 C5 B4 A4 - | F5 - . F5 E5 - C5 - | B4 - - - G#4 - E4 - |
               A4 - . A4 C5 - E5 - | G5 - - F5 E5 D5 C5 - | D5 - F5 - E5 - G#4 - | A4 - - - . . E4 .`,
      },
      stand: {
        chords: 'F | G | C | Am | Dm | Am | F | E',
        tune: `C5 - - F5 - - A5 - | G5 - - D5 - - B4 - | C5 - - E5 - - G5 - | E5 - - - - - . . |
               F5 - E5 D5 F5 - E5 D5 | E5 - D5 C5 E5 - D5 C5 | A4 - C5 - F5 - A5 - | G#5 - - - E5 - B4 -`,
      },
    },
  },
  bands: {
    peace: {
      leads: [{ instrument: marimba, octave: 0, gain: 0.62 }, { instrument: flute, octave: 0, gain: 0.32 }],
      accompaniment: [
        { instrument: roundBass, figure: '1 - - - 3 - - .', from: 'E2', gain: 0.3 },
        { instrument: ukulele, figure: '1 3 5 3 4 3 5 3 | 1 3 4 5 - 3 4 .', from: 'E3', gain: 0.2, pan: -0.4 },
        { instrument: strings, figure: 'x x', from: 'G3', gain: 0.08, pan: 0.3 },
      ],
      drums: [{ patch: DRUMS.shaker, figure: '. . o . . . o o', gain: 0.14, pan: 0.5 }],
    },
    combat: {
      leads: [{ instrument: flute, octave: 0, gain: 0.38 }, { instrument: marimba, octave: 0, gain: 0.66 }],
      accompaniment: [
        { instrument: rubberBass, figure: '1 - . 1 3 - 4 . | 1 - . 1 3 . 2 3', from: 'E2', gain: 0.34 },
        { instrument: ukulele, figure: '. x . x . x x .', from: 'G3', gain: 0.17, pan: -0.4 },
        { instrument: chime, figure: '. | . . . . . 3 4 5 | . | . . . . 5 4 3 .', from: 'C5', gain: 0.1, pan: 0.5 },
      ],
      drums: [
        { patch: DRUMS.kick, figure: 'x . . o x . . .', gain: 0.42 },
        { patch: DRUMS.clap, figure: '. . x . . . x .', fill: '. . x . o x o x', gain: 0.2, pan: 0.15 },
        { patch: DRUMS.shaker, figure: 'o x o x o x o x', gain: 0.11, pan: 0.5 },
      ],
    },
    ...bossBands(
      {
        leads: [{ instrument: horn, octave: -1, gain: 0.44 }, { instrument: flute, octave: 0, gain: 0.36 }],
        accompaniment: [
          { instrument: rubberBass, figure: '1 1 4 1 1 4 3 4', from: 'E2', gain: 0.32 },
          { instrument: strings, figure: 'x x', from: 'A3', gain: 0.12, pan: 0.3 },
          { instrument: marimba, figure: '4 . 3 4 . 3 5 3', from: 'A3', gain: 0.2, pan: -0.45 },
        ],
        drums: [
          { patch: DRUMS.taiko, figure: 'x . . x x . . .', gain: 0.42 },
          { patch: DRUMS.snare, figure: '. . . . x . . . . . . . x . o o', fill: 'x . o o x . o o x o x o x x x x', gain: 0.22 },
          { patch: DRUMS.cymbal, figure: 'x | . | . | .', gain: 0.14, pan: -0.3 },
        ],
      },
      { instrument: chime, figure: '1 2 3 4 3 2 3 4', from: 'A4', gain: 0.13, pan: 0.5 },
      { patch: DRUMS.tambourine, figure: 'o x o x o x o x', gain: 0.14, pan: 0.5 },
    ),
  },
};
