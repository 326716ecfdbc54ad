import type { CellarNoise } from '../../cellar-noises.ts';
import { chime, harp, kalimba, phrase } from '../synth/instruments.ts';
import { after, type Patch, repeated, saw, scaled, sine, square, triangle } from '../synth/patch.ts';
import { bloop, boing, bubbling, coins, glint, knock, plop, skitter, thud, tick, whoosh } from './materials.ts';
import { type Sound, soft, sound, tuned } from './sound.ts';

const creak = (hz: number[], seconds: number) =>
  saw(hz, seconds, { attackSeconds: 0.08, hold: 0.8, flutterHz: 31, lowpassHz: [1500], resonance: 8, gain: 0.5 });
const ratchet = scaled(
  0.6,
  repeated(4, 0.05, (tooth) => tick(1500 + tooth * 220)),
);
const machine = (voice: Patch): Sound => sound('event', ratchet, after(0.2, voice));

/** The door, then each of the witch's machines. */
export const CELLAR_CUE_SOUNDS = [
  sound(
    'signal',
    creak([150, 240, 190, 330], 0.9),
    after(0.95, thud(90, 0.25), scaled(0.5, phrase(harp, 0.14, 'A4 C5 E5 B5'))),
  ),
  machine(sine([1400, 2100], 0.35, { hold: 0.7, vibrato: { hz: 14, cents: 40 }, gain: 0.5 })),
  machine(bubbling(5, 260, 1.1)),
  machine(repeated(3, 0.11, (cluck) => triangle([520 + cluck * 90, 380], 0.07))),
  machine(glint(1568, 0.4)),
  machine(whoosh([3200, 900], 0.5)),
  machine(coins(1175, 1568)),
];

/** For what is done in the room, where the rules have no cue. */
export const CELLAR_SOUNDS: Record<CellarNoise, Sound> = {
  lantern: sound('answer', creak([260, 340, 280], 0.3)),
  barrel: sound('answer', knock(150), after(0.12, bubbling(4, 200, 0.9, 0.09))),
  cellarSpider: soft(sound('answer', skitter(6, 3400, 0.035))),
  jar: tuned('answer', glint(1319, 0.2), after(0.06, boing(330, 660, 0.18))),
  brew: sound('answer', bubbling(7, 180, 1.16)),
  brick: sound('answer', scaled(0.6, creak([90, 70], 0.2)), after(0.2, thud(120, 0.15))),
  keeper: soft(
    sound(
      'answer',
      repeated(3, 0.07, (word) => bloop(300 + (word % 2) * 80, 0.05)),
    ),
  ),
  cork: tuned('answer', plop(420, 0.08), after(0.08, coins(1175, 1568))),
  rightAnswer: tuned('answer', plop(420, 0.08), after(0.06, phrase(kalimba, 0.08, 'C5 E5 G5 C6'))),
  wrongAnswer: sound('answer', triangle([262, 247], 0.16), after(0.17, triangle([196, 165], 0.32, { hold: 0.5 }))),
  quizPrize: tuned('signal', phrase(harp, 0.05, 'C5 E5 G5 A5 C6 E6'), after(0.3, phrase(chime, 0.12, 'G6 . C6+E6'))),
  logIn: soft(
    sound(
      'answer',
      repeated(4, 0.07, (beep) => square(440 * 1.26 ** beep, 0.06, { gain: 0.4 })),
    ),
  ),
};
