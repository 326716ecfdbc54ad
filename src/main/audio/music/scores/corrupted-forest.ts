import { clarinet, DRUMS, fiddle, flute, growlBass, harp, horn, roundBass, strings } from '../../synth/instruments.ts';
import { bossBands, type Score } from '../score.ts';

/** E Dorian, a jig in six-eight: harp, fiddle and frame drum. */
// biome-ignore format: a score reads best one part to a line
export const CORRUPTED_FOREST: Score = {
  keySemitones: 2,
  theme: {
    quaversPerMinute: 258, beats: [3, 3], swing: 0,
    form: ['leaves', 'leaves', 'wind', 'leaves', 'embers', 'wind', 'reel', 'reel'],
    sections: {
      leaves: {
        chords: 'Dm | C | Dm | G | Dm | C | G Am | Dm',
        tune: `D5 - E5 F5 - D5 | E5 - C5 G4 - . | A4 - D5 F5 E5 D5 | B4 - - G4 - . |
               D5 - E5 F5 - A5 | G5 - E5 C5 - E5 | D5 - B4 C5 - E5 | D5 - - - - .`,
      },
      wind: {
        chords: 'F | C | G | Dm | F | C | G | Am',
        tune: `A5 - - F5 G5 A5 | G5 - - E5 - C5 | B4 - D5 G5 - F5 | F5 - E5 D5 - . |
               A5 - - F5 G5 A5 | G5 - E5 G5 - A5 | B5 - G5 D5 - B4 | E5 - - A4 - .`,
      },
      embers: {
        chords: 'Am | G | F | G | Am | Em | F G | Am',
        tune: `E5 - - - - C5 | D5 - - B4 - - | A4 - - C5 - A4 | G4 - - - - . |
               E5 - - A5 - - | G5 - - E5 - B4 | C5 - A4 B4 - D5 | E5 - - - - .`,
      },
      reel: {
        chords: 'Dm | G | Dm | C | Dm | G | F C | Dm',
        tune: `D5 A4 D5 F5 E5 D5 | B4 G4 B4 D5 - . | D5 A4 D5 F5 G5 A5 | G5 E5 C5 E5 - . |
               A5 F5 D5 A5 F5 D5 | G5 D5 B4 G5 - . | F5 G5 A5 G5 E5 C5 | D5 - - . . A4`,
      },
    },
  },
  bossTheme: {
    quaversPerMinute: 342, beats: [3, 3], swing: 0,
    form: ['hunt', 'hunt', 'thorns', 'hunt', 'thorns'],
    sections: {
      hunt: {
        chords: 'Dm | Dm | C | Am | Dm | F | G | A',
        tune: `D5 - D5 A4 - D5 | F5 - - E5 D5 C5 | E5 - E5 G4 - C5 | E5 - - A4 - . |
               D5 - D5 F5 - G5 | A5 - - F5 G5 A5 | B5 - G5 D5 - G5 | E5 - - C#5 - A4`,
      },
      thorns: {
        chords: 'Bb | C | Dm | Dm | Bb | C | Asus | A',
        tune: `F5 - - D5 - - | G5 - - E5 - - | A5 G5 F5 A5 G5 F5 | D5 - - - - . |
               Bb4 D5 F5 Bb5 - - | C5 E5 G5 E5 - - | A5 - - E5 - D5 | C#5 - - E5 - -`,
      },
    },
  },
  bands: {
    peace: {
      leads: [{ instrument: harp, octave: 0, gain: 0.5 }, { instrument: clarinet, octave: -1, gain: 0.32 }],
      accompaniment: [
        { instrument: roundBass, figure: '1 - - - - .', from: 'D2', gain: 0.3 },
        { instrument: harp, figure: '1 3 4 5 4 3 | 1 3 4 5 - .', from: 'C3', gain: 0.19, pan: -0.4 },
        { instrument: strings, figure: 'x x', from: 'F3', gain: 0.09, pan: 0.35 },
      ],
      drums: [{ patch: DRUMS.frameDrum, figure: 'o . . . . . | o . . . . o', gain: 0.25 }],
    },
    combat: {
      leads: [{ instrument: fiddle, octave: 0, gain: 0.32 }, { instrument: flute, octave: 0, gain: 0.36 }],
      accompaniment: [
        { instrument: roundBass, figure: '1 - 1 3 - . | 1 - 1 4 - 3', from: 'D2', gain: 0.36 },
        { instrument: harp, figure: '. x x . x x', from: 'G3', gain: 0.11, pan: -0.4 },
        { instrument: clarinet, figure: '2 - - 3 - - | 3 - - 2 - -', from: 'D3', gain: 0.14, pan: 0.4 },
      ],
      drums: [
        { patch: DRUMS.frameDrum, figure: 'x . o x o o', fill: 'x o o x x x', gain: 0.4 },
        { patch: DRUMS.tambourine, figure: '. . o x . o', gain: 0.17, pan: 0.45 },
      ],
    },
    ...bossBands(
      {
        leads: [{ instrument: fiddle, octave: 0, gain: 0.34 }, { instrument: horn, octave: -1, gain: 0.44 }],
        accompaniment: [
          { instrument: growlBass, figure: '1 . 1 1 3 4', from: 'D2', gain: 0.3 },
          { instrument: horn, figure: 'x - . . . . | x - . x - .', from: 'D3', gain: 0.14, pan: 0.35 },
          { instrument: harp, figure: '4 3 2 4 3 2', from: 'G3', gain: 0.15, pan: -0.45 },
        ],
        drums: [
          { patch: DRUMS.taiko, figure: 'x . o x . .', fill: 'x o x x x x', gain: 0.44 },
          { patch: DRUMS.snare, figure: '. . . x . o', gain: 0.2, pan: 0.15 },
          { patch: DRUMS.cymbal, figure: 'x | . | . | .', gain: 0.14, pan: -0.3 },
        ],
      },
      { instrument: fiddle, figure: '1 3 1 4 3 1', from: 'G3', gain: 0.13, pan: 0.5 },
      { patch: DRUMS.tambourine, figure: 'x o o x o o', gain: 0.17, pan: 0.5 },
    ),
  },
};
