import { chime, DRUMS, horn, phrase } from '../synth/instruments.ts';
import { after, repeated, scaled, sine, triangle } from '../synth/patch.ts';
import { bubbling, coins, glint, growl, knock, plop, shatter, squelch, thud, whoosh } from './materials.ts';
import { soft, sound, tuned } from './sound.ts';

/** Each attack has a warning of its own, so that it can be answered by ear. */
export const TRIAL_SOUNDS = {
  trialHit: tuned('answer', scaled(0.7, thud(110, 0.09)), scaled(0.6, triangle(523, 0.11))),
  trialWeakHit: soft(sound('answer', knock(190))),
  trialSwat: tuned('answer', plop(520, 0.07), after(0.02, glint(1568, 0.18))),
  trialCount: tuned('signal', scaled(0.7, triangle(523, 0.16, { hold: 0.5 }))),
  trialGo: tuned('signal', phrase(horn, 0.12, 'G4 C5+E4 - -'), scaled(0.5, DRUMS.cymbal)),
  trialTier: tuned('signal', scaled(0.7, phrase(chime, 0.05, 'C6 E6 G6'))),
  trialLapse: soft(sound('answer', sine([440, 220], 0.25, { hold: 0.4 }))),
  trialToll: tuned(
    'signal',
    repeated(2, 0.4, () => glint(262, 0.8)),
  ),
  trialGoo: sound('signal', bubbling(6, 200, 1.12, 0.08)),
  trialGuard: sound('signal', scaled(0.7, whoosh([500, 2400], 0.45)), after(0.3, glint(1047, 0.4))),
  trialTax: tuned('signal', coins(1568, 1175), after(0.18, coins(1047, 784))),
  trialDodged: tuned('signal', scaled(0.6, shatter(1400, 4)), phrase(chime, 0.06, 'G5 C6')),
  trialSuffered: sound('signal', thud(70, 0.3), squelch(300, 0.3), scaled(0.5, growl([110, 70], 0.4))),
  trialPurse: tuned(
    'signal',
    thud(90, 0.2),
    repeated(4, 0.06, (at) => scaled(0.6, coins(1175 + at * 130, 1568 + at * 175))),
  ),
};
