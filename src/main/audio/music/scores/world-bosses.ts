import type { WorldBossKind } from '../../../../content/world-bosses.ts';
import {
  bell,
  chime,
  choir,
  clarinet,
  DRUMS,
  fiddle,
  flute,
  growlBass,
  harp,
  horn,
  kalimba,
  marimba,
  organ,
  roundBass,
  rubberBass,
  strings,
  ukulele,
  vibraphone,
} from '../../synth/instruments.ts';
import { bossBands, type Piece, type Score } from '../score.ts';

/** It follows its boss into any world, and takes that world's key. */
interface BossMusic {
  bossTheme: Piece;
  bands: Pick<Score['bands'], 'boss' | 'rage'>;
}

// biome-ignore format: a score reads best one part to a line
export const WORLD_BOSS_MUSIC: Record<WorldBossKind, BossMusic> = {
  // A heavy five, all wood and horns.
  elderOak: {
    bossTheme: {
      quaversPerMinute: 232, beats: [3, 3, 2, 2], swing: 0,
      form: ['rings', 'rings', 'gale', 'rings', 'gale'],
      sections: {
        rings: {
          chords: 'Dm | Dm | C | Dm | F | G | Am | Dm',
          tune: `D5 - - A4 - - D5 - E5 - | F5 - - E5 - D5 A4 - - - | G4 - - C5 - - E5 - D5 C5 | D5 - - - - - . . A4 . |
                 F5 - - C5 - - F5 - G5 - | B5 - - A5 - G5 D5 - - - | E5 - - C5 - - A4 - C5 E5 | D5 - - - - - . . . .`,
        },
        gale: {
          chords: 'G | Dm | G | Am | F | C | G | A',
          tune: `G5 A5 B5 G5 - D5 G5 - A5 - | F5 - - D5 - - A4 - . . | G5 A5 B5 D6 - B5 A5 - G5 - | A5 - - E5 - - C5 - . . |
                 A5 - G5 F5 - E5 F5 - A5 - | G5 - F5 E5 - D5 E5 - G5 - | D5 - - G5 - - B5 - G5 - | A5 - - E5 - - C#5 - A4 -`,
        },
      },
    },
    bands: bossBands(
      {
        leads: [{ instrument: horn, octave: -1, gain: 0.46 }, { instrument: marimba, octave: 0, gain: 0.6 }],
        accompaniment: [
          { instrument: roundBass, figure: '1 - . 1 - . 3 - 4 -', from: 'C2', gain: 0.36 },
          { instrument: marimba, figure: '1 3 4 1 3 4 5 4 3 2', from: 'F3', gain: 0.2, pan: -0.45 },
          { instrument: strings, figure: 'x', from: 'G3', gain: 0.11, pan: 0.3 },
        ],
        drums: [
          { patch: DRUMS.taiko, figure: 'x . . x . . x . o .', fill: 'x . o x . o x o x x', gain: 0.44 },
          { patch: DRUMS.woodblock, figure: '. o o . o o . x . x', gain: 0.18, pan: 0.4 },
        ],
      },
      { instrument: flute, figure: '4 5 4 3 4 3 2 3 4 5', from: 'A4', gain: 0.12, pan: 0.5 },
      { patch: DRUMS.snare, figure: '. . o x . o . o x o', gain: 0.2 },
    ),
  },
  // A barn dance for the dead, in a whirling three.
  reaper: {
    bossTheme: {
      quaversPerMinute: 344, beats: [2, 2, 2], swing: 0.06,
      form: ['sheaves', 'sheaves', 'crows', 'sheaves', 'crows'],
      sections: {
        sheaves: {
          chords: 'Am | Am | E | E | Dm | Am | E | Am',
          tune: `A4 - C5 A4 E5 - | E5 D#5 E5 - A5 - | G#5 - E5 G#5 B5 - | B4 - - - E5 - |
                 F5 E5 D5 E5 F5 A5 | E5 D5 C5 D5 E5 A5 | G#5 F5 E5 D5 C5 B4 | A4 - - - . .`,
        },
        crows: {
          chords: 'F | C | Dm | Am | F | Dm | B | E',
          tune: `A5 . A5 . F5 A5 | G5 . G5 . E5 G5 | F5 . F5 . D5 F5 | E5 - C5 - A4 - |
                 C5 F5 A5 C6 A5 F5 | D5 F5 A5 D6 A5 F5 | D#5 - F#5 - B5 - | G#5 - E5 - B4 -`,
        },
      },
    },
    bands: bossBands(
      {
        leads: [{ instrument: fiddle, octave: 0, gain: 0.38 }, { instrument: marimba, octave: 0, gain: 0.6 }],
        accompaniment: [
          { instrument: rubberBass, figure: '1 - . . . . | 3 - . . 2 .', from: 'E2', gain: 0.36 },
          { instrument: ukulele, figure: '. . x . x .', from: 'G3', gain: 0.19, pan: -0.4 },
          { instrument: organ, figure: 'x', from: 'A3', gain: 0.08, pan: 0.3 },
        ],
        drums: [
          { patch: DRUMS.frameDrum, figure: 'x . . . . o', fill: 'x o x o x x', gain: 0.42 },
          { patch: DRUMS.clap, figure: '. . x . x .', gain: 0.17, pan: 0.2 },
        ],
      },
      { instrument: harp, figure: '1 2 3 4 5 4', from: 'A4', gain: 0.17, pan: 0.5 },
      { patch: DRUMS.tambourine, figure: 'x o x o x o', gain: 0.14, pan: 0.5 },
    ),
  },
  // A fat, swung strut.
  mireToad: {
    bossTheme: {
      quaversPerMinute: 244, beats: [2, 2, 2, 2], swing: 0.3,
      form: ['wallow', 'wallow', 'gulp', 'wallow', 'gulp'],
      sections: {
        wallow: {
          chords: 'Em | Em | Am | Em | C | B | Em Am | Em',
          tune: `E4 . E4 G4 . A4 A#4 B4 | E5 - . D5 B4 . G4 . | A4 . A4 C5 . D5 D#5 E5 | B4 - - - . . G4 A4 |
                 G5 - E5 . C5 . E5 G5 | F#5 - D#5 . B4 . A4 . | G4 A4 B4 . C5 B4 A4 G4 | E4 - - . . . . .`,
        },
        gulp: {
          chords: 'Am | Em | Am | Em | C | Am | F | B',
          tune: `E5 . . A4 . . E5 D#5 | E5 . . G4 . . . . | A5 . . C5 . . A5 G#5 | G5 . . B4 . . . . |
                 C5 E5 G5 A#5 - G5 E5 C5 | A4 C5 E5 G5 - E5 C5 A4 | F5 - - A5 - - C6 - | B5 - F#5 - D#5 - B4 -`,
        },
      },
    },
    bands: bossBands(
      {
        leads: [{ instrument: clarinet, octave: 0, gain: 0.42 }, { instrument: horn, octave: -1, gain: 0.38 }],
        accompaniment: [
          { instrument: growlBass, figure: '1 - . 1 3 . 4 3 | 1 - . 1 2 . 3 .', from: 'C2', gain: 0.3 },
          { instrument: organ, figure: '. x . . . x x .', from: 'G3', gain: 0.12, pan: -0.4 },
          { instrument: kalimba, figure: '. | . . . . 5 4 3 1', from: 'A4', gain: 0.16, pan: 0.45 },
        ],
        drums: [
          { patch: DRUMS.kick, figure: 'x . . o x . . .', gain: 0.44 },
          { patch: DRUMS.snare, figure: '. . x . . . x .', fill: '. . x o . x o x', gain: 0.2 },
          { patch: DRUMS.drip, figure: '. o . . . x . o', gain: 0.16, pan: 0.5 },
        ],
      },
      { instrument: vibraphone, figure: '4 3 5 3 4 2 3 1', from: 'A4', gain: 0.15, pan: 0.5 },
      { patch: DRUMS.brush, figure: 'x o x o x o x o', gain: 0.15, pan: -0.4 },
    ),
  },
  // A hunt at full gallop, in nine.
  nightStag: {
    bossTheme: {
      quaversPerMinute: 372, beats: [3, 3, 3], swing: 0,
      form: ['hunt', 'hunt', 'moon', 'hunt', 'moon'],
      sections: {
        hunt: {
          chords: 'Em | F | Em | Dm | Em | G | F | Em',
          tune: `E5 - B4 E5 - B4 E5 G5 B5 | A5 - - F5 - - C5 - - | E5 - B4 E5 - B4 G5 F5 E5 | D5 - - - - - A4 - - |
                 B4 - E5 G5 - E5 B5 - - | B5 - A5 G5 - D5 G5 - - | A5 - G5 F5 - E5 F5 - D5 | E5 - - - - - . . .`,
        },
        moon: {
          chords: 'Am | Em | F | C | Dm | Am | F | E',
          tune: `A5 - - - - - C6 - - | B5 - - - - - G5 - - | A5 - - - - - F5 - - | E5 - - - - - - - - |
                 F5 - - A5 - - D6 - - | C6 - - B5 - - A5 - - | F5 - - - - - A5 - - | G#5 - - - - - B4 - -`,
        },
      },
    },
    bands: bossBands(
      {
        leads: [{ instrument: horn, octave: -1, gain: 0.44 }, { instrument: bell, octave: 0, gain: 0.34 }],
        accompaniment: [
          { instrument: growlBass, figure: '1 - 1 1 - 1 3 - 1', from: 'C2', gain: 0.26 },
          { instrument: choir, figure: 'x', from: 'G3', gain: 0.14, pan: 0.3 },
          { instrument: harp, figure: '1 3 4 5 4 3 4 3 2', from: 'A3', gain: 0.17, pan: -0.45 },
        ],
        drums: [
          { patch: DRUMS.taiko, figure: 'x . .', gain: 0.4 },
          { patch: DRUMS.frameDrum, figure: 'x . o x . o x o o', fill: 'x o o x o o x x x', gain: 0.26, pan: 0.2 },
        ],
      },
      { instrument: chime, figure: '5 4 3 5 4 3 4 3 1', from: 'A4', gain: 0.12, pan: 0.5 },
      { patch: DRUMS.anvil, figure: '. x x', gain: 0.11, pan: -0.4 },
    ),
  },
};
