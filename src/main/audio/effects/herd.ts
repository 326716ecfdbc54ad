// The herd's sounds are the gentlest in the game: small voices, and plucked and struck things in the music's key.

import {
  bell,
  chime,
  choir,
  flute,
  harp,
  kalimba,
  marimba,
  phrase,
  ukulele,
  vibraphone,
} from '../synth/instruments.ts';
import { after, mix, type Patch, repeated, scaled, sine, triangle } from '../synth/patch.ts';
import { bloop, boing, bubbling, crunch, knock, plop, skitter, tick, whoosh } from './materials.ts';
import { felt, type Sound, soft, tuned } from './sound.ts';

/** A slime's own small voice, through these pitches. */
const coo = (hz: number[], seconds: number): Patch =>
  sine(hz, seconds, { attackSeconds: 0.03, hold: 0.55, vibrato: { hz: 11, cents: 35 } });

const purr = (hz: number): Patch =>
  triangle([hz, hz * 1.12, hz], 0.42, { attackSeconds: 0.06, hold: 0.6, flutterHz: 24, lowpassHz: [900], gain: 0.5 });

/** Two taps from inside, and the shell gives. */
const CRACK = mix(tick(2300), after(0.06, tick(2800)), after(0.11, crunch(2500, 0.07), scaled(0.6, plop(520, 0.07))));

/** A stud has a voice of its own, by its id. */
const PETS = [
  [523, 784, 659],
  [587, 880, 1047],
  [784, 659, 880],
  [659, 1047, 784],
].map((tune, at) =>
  tuned('answer', purr(131 + at * 22), after(0.05, coo(tune, 0.26)), after(0.3, scaled(0.4, bloop(tune[2], 0.07)))),
);

export const soundOfPet = (stud: number): Sound => PETS[stud % PETS.length];

export const HATCH_SOUNDS = {
  hatched: tuned(
    'answer',
    CRACK,
    after(0.2, coo([784, 1175, 1047], 0.17), scaled(0.6, phrase(kalimba, 0.08, 'G5 C6'))),
  ),
  hatchedSpecial: felt(
    [30],
    tuned(
      'signal',
      CRACK,
      after(0.16, phrase(harp, 0.045, 'C5 E5 G5 A5 C6 E6'), scaled(0.25, phrase(choir, 0.14, 'C4+G4+E5 - - - - - -'))),
      after(0.45, scaled(0.7, phrase(chime, 0.11, 'G6 . C6+E6')), coo([880, 1319, 1568], 0.22)),
    ),
  ),
} satisfies Record<string, Sound>;

export const HERD_SOUNDS = {
  // Leaves rustle, and something hops nearer.
  wildArrives: soft(
    tuned(
      'event',
      scaled(0.5, skitter(6, 3600, 0.04)),
      repeated(3, 0.17, (hop) => scaled(0.4 + hop * 0.3, boing(262 + hop * 65, 523, 0.13))),
    ),
  ),
  studJoins: tuned('answer', boing(262, 523, 0.16), after(0.17, plop(196, 0.1), coo([659, 784], 0.2))),
  studPetted: PETS,
  // One calls, the other answers, and they end in thirds.
  studsPaired: tuned(
    'answer',
    coo([523, 659], 0.17),
    after(0.2, coo([659, 784], 0.17)),
    after(
      0.42,
      scaled(0.6, coo([784, 880, 1047], 0.42), coo([659, 698, 784], 0.42)),
      scaled(0.6, phrase(harp, 0.06, 'F4 A4 C5 . C5+E5')),
    ),
  ),
  // Three eggs drop into straw, to a lullaby.
  clutchLaid: soft(
    tuned(
      'signal',
      repeated(3, 0.16, (egg) => mix(plop([262, 330, 392][egg], 0.1), scaled(0.3, knock(700 + egg * 90)))),
      after(0.5, phrase(kalimba, 0.15, 'G5 E5 A5 G5+C5')),
    ),
  ),
  squadRebred: tuned(
    'event',
    bubbling(9, 220, 1.14, 0.04),
    scaled(0.3, whoosh([600, 3800], 0.45)),
    after(0.36, phrase(vibraphone, 0.07, 'G4+D5 C5+G5')),
  ),
} satisfies Record<string, Sound | Sound[]>;

/** They follow the cues of the same events, which are only the slime's own noises. */
export const HERD_JINGLES = {
  // It ends on a question.
  wild: soft(
    tuned(
      'signal',
      after(0.45, phrase(flute, 0.11, 'G5 A5 . E5 G5 D6 - -'), scaled(0.6, phrase(harp, 0.11, 'C4 G4 D5 . F4 C5 G5'))),
    ),
  ),
  welcome: soft(
    tuned(
      'signal',
      after(
        0.3,
        phrase(marimba, 0.1, 'E5 G5 A5 . G5 C6'),
        scaled(0.6, phrase(ukulele, 0.1, 'F4+A4 . . G4+B4 . C4+E4+G4')),
      ),
    ),
  ),
  newBreed: tuned(
    'signal',
    after(
      0.3,
      phrase(harp, 0.05, 'F4 A4 C5 E5 G5 A5'),
      scaled(0.3, phrase(choir, 0.15, 'F4+A4+E5 - - G4+B4+D5 - C4+G4+E5 - - - -')),
      after(0.3, phrase(chime, 0.15, 'C6 B5 D6 E6+G6')),
      after(0.75, scaled(0.6, phrase(bell, 0.1, 'C5'))),
    ),
  ),
} satisfies Record<string, Sound>;
