import { HERO_POWERS, type HeroPower } from '../../../content/hero.ts';
import { chime, horn, kalimba, phrase } from '../synth/instruments.ts';
import { after, noise, repeated, scaled, sine } from '../synth/patch.ts';
import { boing, glint, knock, plop, squelch, thud, tick, whoosh } from './materials.ts';
import { felt, type Sound, soft, sound, tuned } from './sound.ts';

const POWER_SOUNDS: Record<HeroPower, Sound> = {
  bowl: sound(
    'answer',
    thud(110, 0.12),
    repeated(4, 0.045, (pin) => scaled(0.6, knock(420 + ((pin * 170) % 390)))),
  ),
  trail: sound('patter', noise([3800, 6200, 4600], 0.22, { hold: 0.3, flutterHz: 50 })),
  flop: felt([30], sound('answer', thud(58, 0.35), squelch(320, 0.25))),
  conker: sound('answer', knock(240), scaled(0.5, tick(1500))),
  lasso: tuned('answer', whoosh([700, 3400], 0.22), after(0.22, knock(330), phrase(chime, 0.06, 'G5 C6'))),
  cheer: tuned('event', tick(1300, 0.04), phrase(kalimba, 0.06, 'E5 G5')),
  giant: sound('answer', boing(240, 70, 0.45), after(0.3, thud(55, 0.3))),
  whip: sound('answer', scaled(0.5, whoosh([900, 5200], 0.07)), after(0.06, tick(3400, 0.04), noise([6000, 900], 0.2))),
};

/** Its own four notes are heard whenever it comes on. */
export const HERO_SOUNDS = {
  heroFreed: tuned('signal', after(1.5, boing(180, 520, 0.25), phrase(horn, 0.12, '. G3 C4 E4 G4 - E4 G4+C4 - - -'))),
  heroSteps: soft(sound('patter', plop(210, 0.07))),
  heroStrikes: soft(sound('event', whoosh([1400, 4200], 0.08), after(0.05, scaled(0.5, glint(1900, 0.08))))),
  heroHit: sound('patter', squelch(420, 0.1)),
  heroFalls: felt([60], sound('signal', squelch(260, 0.25), sine([520, 440, 150], 0.6, { hold: 0.6 }))),
  heroRises: tuned('answer', boing(180, 520, 0.2), phrase(horn, 0.08, '. G3 C4 E4 G4 -')),
  heroGrows: tuned('answer', phrase(horn, 0.08, 'G3 C4 E4 G4 - -'), after(0.3, phrase(chime, 0.06, 'C6 E6 G6'))),
  heroPower: HERO_POWERS.map((power) => POWER_SOUNDS[power]),
} satisfies Record<string, Sound | Sound[]>;
