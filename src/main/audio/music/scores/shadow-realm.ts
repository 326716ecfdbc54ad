import { bell, chime, choir, DRUMS, fiddle, growlBass, harp, horn, organ } from '../../synth/instruments.ts';
import { bossBands, type Score } from '../score.ts';

/** C sharp Phrygian, limping in seven-eight: bells, choir, organ and anvil. */
// biome-ignore format: a score reads best one part to a line
export const SHADOW_REALM: Score = {
  keySemitones: -3,
  theme: {
    quaversPerMinute: 200, beats: [2, 2, 3], swing: 0,
    form: ['gates', 'gates', 'throne', 'gates', 'ash', 'throne'],
    sections: {
      gates: {
        chords: 'Em | F | Em | Dm | Em | F | Dm | Em',
        tune: `E5 - B4 - E5 F5 G5 | F5 - - - C5 - - | E5 - B4 - G5 F5 E5 | D5 - - - A4 - . |
               E5 - G5 - B5 A5 G5 | A5 - F5 - C5 - E5 | D5 - A4 - F5 - - | E5 - - - - - .`,
      },
      throne: {
        chords: 'Am | G | F | Em | Am | C | F | E',
        tune: `A5 - - - E5 - A5 | G5 - - - D5 - G5 | F5 - E5 - C5 D5 F5 | E5 - - - B4 - . |
               C5 - E5 - A5 - B5 | C6 - G5 - E5 - G5 | A5 - F5 - C5 - F5 | E5 - - - G#4 - -`,
      },
      ash: {
        chords: 'C | Em | F | Em | Dm | Am | F | Em',
        tune: `G4 - - - C5 - - | B4 - - - - - . | A4 - C5 - F5 - - | E5 - - - - - . |
               F5 - - - D5 - A4 | C5 - - - E5 - - | A4 - G4 - F4 - - | E4 - - - - - .`,
      },
    },
  },
  bossTheme: {
    quaversPerMinute: 304, beats: [2, 2, 3], swing: 0,
    form: ['eclipse', 'eclipse', 'crown', 'eclipse', 'crown'],
    sections: {
      eclipse: {
        chords: 'E | F | E | Dm | E | F | Dm | E',
        tune: `E5 E5 B4 - E5 F5 G#5 | A5 - F5 - C5 - - | E5 E5 B4 - G#5 F5 E5 | F5 - D5 - A4 - - |
               E5 E5 G#5 - B5 A5 G#5 | A5 - C6 - A5 - F5 | D5 F5 A5 - F5 E5 D5 | E5 - - - - - .`,
      },
      crown: {
        chords: 'Am | Em | F | C | Dm | Am | F | E',
        tune: `A5 - - - E5 - - | G5 - - - B4 - - | C5 - F5 - A5 - - | G5 - - - E5 - . |
               F5 - - - A5 - - | C6 - B5 - A5 - E5 | F5 - A5 - F5 E5 F5 | G#5 - - - B4 - -`,
      },
    },
  },
  bands: {
    peace: {
      leads: [{ instrument: bell, octave: 0, gain: 0.42 }, { instrument: harp, octave: 0, gain: 0.48 }],
      accompaniment: [
        { instrument: growlBass, figure: '1', from: 'E2', gain: 0.2 },
        { instrument: choir, figure: 'x', from: 'A3', gain: 0.11, pan: 0.3 },
        { instrument: harp, figure: '1 . 3 . 4 3 . | 1 . 3 . 5 4 3', from: 'D3', gain: 0.18, pan: -0.45 },
      ],
      drums: [{ patch: DRUMS.taiko, figure: 'o o . . . . . | .', gain: 0.3 }],
    },
    combat: {
      leads: [{ instrument: organ, octave: 0, gain: 0.32 }, { instrument: bell, octave: 0, gain: 0.46 }],
      accompaniment: [
        { instrument: growlBass, figure: '1 . 1 . 1 4 3', from: 'E2', gain: 0.32 },
        { instrument: choir, figure: 'x', from: 'A3', gain: 0.11, pan: 0.3 },
        { instrument: harp, figure: '4 3 4 3 5 4 3', from: 'D3', gain: 0.17, pan: -0.45 },
      ],
      drums: [
        { patch: DRUMS.taiko, figure: 'x . o . x . o', fill: 'x o x o x x x', gain: 0.42 },
        { patch: DRUMS.anvil, figure: '. . . . x . . | . . . . x . o', gain: 0.08, pan: 0.45 },
        { patch: DRUMS.shaker, figure: 'x o x o x o o', gain: 0.1, pan: -0.3 },
      ],
    },
    ...bossBands(
      {
        leads: [{ instrument: horn, octave: -1, gain: 0.44 }, { instrument: fiddle, octave: 0, gain: 0.32 }],
        accompaniment: [
          { instrument: growlBass, figure: '1 1 4 1 1 3 4', from: 'E2', gain: 0.3 },
          { instrument: choir, figure: 'x', from: 'C4', gain: 0.13, pan: 0.3 },
          { instrument: organ, figure: '4 3 5 3 6 5 4', from: 'E3', gain: 0.12, pan: -0.45 },
          { instrument: bell, figure: '1 | .', from: 'E4', gain: 0.2 },
        ],
        drums: [
          { patch: DRUMS.taiko, figure: 'x o x . x o o', gain: 0.42 },
          { patch: DRUMS.snare, figure: '. . x . . . x', fill: 'x o x o x x x', gain: 0.2 },
          { patch: DRUMS.cymbal, figure: 'x | . | . | .', gain: 0.14, pan: -0.3 },
        ],
      },
      { instrument: chime, figure: '4 3 2 3 4 5 3', from: 'E4', gain: 0.14, pan: 0.5 },
      { patch: DRUMS.anvil, figure: 'x . o . x . o', gain: 0.09, pan: 0.45 },
    ),
  },
};
