import { chime, harp, horn, kalimba, marimba, phrase } from '../synth/instruments.ts';
import { after, scaled } from '../synth/patch.ts';
import {
  bloop,
  boing,
  bubbling,
  coins,
  crunch,
  glint,
  knock,
  plop,
  shatter,
  squelch,
  thud,
  tick,
  whoosh,
} from './materials.ts';
import { type Sound, soft, sound, tuned } from './sound.ts';

/** Those that a combo climbs the scale with are on C. */
export const ARCADE_SOUNDS = {
  pop: tuned('answer', bloop(330, 0.07), phrase(marimba, 0.1, 'C5')),
  merge: tuned('answer', scaled(0.5, squelch(500, 0.1)), after(0.04, phrase(kalimba, 0.05, 'G4 C5'))),
  bounce: sound('answer', boing(196, 392, 0.13)),
  tap: soft(sound('event', knock(420))),
  crack: sound('answer', crunch(1500, 0.08)),
  land: soft(sound('answer', plop(240, 0.09))),
  slide: soft(sound('answer', whoosh([700, 2200], 0.12))),
  nope: soft(sound('answer', boing(220, 150, 0.16))),
  boom: sound('answer', thud(80, 0.4), scaled(0.5, shatter(900, 4))),
  power: tuned('answer', phrase(harp, 0.04, 'C5 E5 G5 C6 E6')),
  paid: tuned('answer', coins(1047, 1568), after(0.14, coins(1319, 2093))),
  shuffle: sound('answer', bubbling(9, 260, 1.1, 0.045)),
  hit: sound('event', thud(170, 0.1), scaled(0.5, tick(2600))),
  ward: soft(tuned('event', glint(1568, 0.2))),
  bitten: sound('answer', crunch(700, 0.12), scaled(0.6, plop(170))),
  lost: soft(tuned('signal', phrase(marimba, 0.11, 'G4 E4 C4'))),
  stage: tuned(
    'signal',
    phrase(marimba, 0.07, 'C5 E5 G5 . A5 C6+G5'),
    scaled(0.5, phrase(chime, 0.07, '. . . . . E6')),
  ),
  over: tuned('signal', phrase(kalimba, 0.16, 'A5 G5 E5 D5 . C5+E4')),
  prize: tuned(
    'stinger',
    phrase(chime, 0.1, 'C5 E5 G5 C6 . G5 C6+E6'),
    scaled(0.4, phrase(horn, 0.1, 'C4+G4 - - F4+A4 - - G4+C5 - - -')),
  ),
} satisfies Record<string, Sound>;
