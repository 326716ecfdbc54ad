import { ENEMY_SPECS, type EnemyVoice } from '../../../content/enemies.ts';
import { chime, DRUMS, horn, phrase } from '../synth/instruments.ts';
import { after, mix, noise, type Patch, repeated, saw, scaled, sine, triangle } from '../synth/patch.ts';
import { bubbling, crunch, glint, growl, knock, shatter, skitter, squelch, thud, tick, whoosh } from './materials.ts';
import { felt, type Sound, soft, sound, tuned } from './sound.ts';

interface Voice {
  /** How low its shell cracks. */
  shellHz: number;
  /** Heard as it arrives. */
  call: Patch;
  blow: Patch;
}

const buzz = (hz: number[], seconds: number) =>
  saw(hz, seconds, { attackSeconds: 0.02, hold: 0.5, lowpassHz: [1900], vibrato: { hz: 27, cents: 60 } });
const roar = (hz: number, flutterHz: number) =>
  mix(growl([hz, hz * 1.5, hz * 0.8], 1.1, flutterHz), scaled(0.4, whoosh([hz * 5, hz * 11, hz * 4], 1.1)));

// biome-ignore format: a table reads best one row to an entry
const VOICES: Record<EnemyVoice, Voice> = {
  skitter: { shellHz: 2000, call: skitter(5, 2700, 0.04), blow: skitter(2, 2200, 0.035) },
  howl: { shellHz: 1300, call: triangle([300, 470, 440, 330], 0.55, { attackSeconds: 0.12, hold: 0.6, flutterHz: 34 }), blow: mix(growl([170, 120], 0.13), after(0.08, tick(1600))) },
  grunt: { shellHz: 850, call: repeated(2, 0.16, () => growl([95, 125, 80], 0.14, 45)), blow: mix(thud(115, 0.14), crunch(900, 0.08)) },
  flutter: { shellHz: 3000, call: noise([1100, 1700], 0.36, { flutterHz: 21, attackSeconds: 0.1, hold: 0.5, resonance: 2 }), blow: noise(1500, 0.12, { flutterHz: 30 }) },
  buzz: { shellHz: 3900, call: buzz([520, 640, 560], 0.26), blow: buzz([760, 600], 0.07) },
  rumble: { shellHz: 480, call: repeated(2, 0.26, () => mix(thud(75, 0.26), scaled(0.5, crunch(520, 0.2)))), blow: mix(thud(70, 0.3), crunch(600, 0.16)) },
  hiss: { shellHz: 1650, call: noise([2300, 3300], 0.3, { flutterHz: 38, attackSeconds: 0.08, hold: 0.4, resonance: 4 }), blow: mix(tick(900), noise([900, 3000], 0.1, { resonance: 3 })) },
  seethe: { shellHz: 1050, call: mix(growl([70, 85], 0.45, 9), scaled(0.6, skitter(8, 1900, 0.05))), blow: skitter(4, 1400, 0.03) },
  squelch: { shellHz: 700, call: mix(squelch(330, 0.3), growl([130, 90], 0.3, 17)), blow: mix(squelch(400, 0.1), tick(1200)) },
  whisper: { shellHz: 2450, call: whoosh([3200, 1100, 700], 0.55), blow: mix(whoosh([1500, 4200], 0.08), after(0.06, tick(3100))) },
  clatter: { shellHz: 1480, call: repeated(3, 0.08, (step) => knock(430 + 70 * (step % 2))), blow: mix(knock(520), tick(2500)) },
  snicker: { shellHz: 1800, call: repeated(4, 0.075, (step) => growl([620 - step * 45, 500 - step * 45], 0.06, 60)), blow: skitter(3, 3300, 0.025) },
  creak: { shellHz: 600, call: mix(growl([110, 190, 150], 0.5, 22), after(0.4, knock(190))), blow: mix(knock(170), triangle([150, 95], 0.22, { flutterHz: 30 }), scaled(0.5, whoosh([500, 1900], 0.25))) },
  knocking: { shellHz: 1240, call: repeated(3, 0.15, () => mix(knock(260), scaled(0.4, thud(140, 0.08)))), blow: mix(knock(210), crunch(1300, 0.07)) },
  wheeze: { shellHz: 560, call: mix(noise([700, 1300, 600], 0.7, { attackSeconds: 0.25, hold: 0.5, resonance: 6 }), after(0.55, knock(150))), blow: mix(thud(150, 0.1), skitter(5, 1700, 0.022)) },
  fizz: { shellHz: 780, call: mix(noise([3600, 5200], 0.35, { flutterHz: 55, attackSeconds: 0.1 }), sine([420, 760], 0.3, { gain: 0.5, flutterHz: 18 })), blow: mix(thud(190, 0.12), whoosh([2600, 500], 0.2)) },
  caw: { shellHz: 2200, call: repeated(2, 0.24, (step) => growl([540 - step * 50, 600, 400], 0.18, 75)), blow: mix(growl([620, 430], 0.12, 75), tick(2000)) },
  ribbit: { shellHz: 640, call: repeated(2, 0.2, (step) => growl([105 + step * 45, 150 + step * 60], 0.16, 33)), blow: mix(sine([260, 900], 0.09), after(0.07, squelch(360, 0.12))) },
  inhale: { shellHz: 2700, call: mix(whoosh([400, 900, 3400], 0.6), after(0.45, scaled(0.5, glint(1480)))), blow: mix(sine([1400, 220], 0.18, { flutterHz: 40 }), after(0.14, squelch(260, 0.1))) },
  echo: { shellHz: 1150, call: sine([500, 250], 0.5, { flutterHz: 12, attackSeconds: 0.15 }), blow: whoosh([800, 400], 0.16) },
  gooRoar: { shellHz: 520, call: mix(roar(82, 13), after(0.3, scaled(0.5, bubbling(7, 130, 1, 0.1)))), blow: mix(thud(85, 0.22), squelch(300, 0.2)) },
  shriek: { shellHz: 950, call: mix(roar(150, 47), skitter(18, 2900, 0.05)), blow: mix(skitter(3, 1100, 0.04), thud(130, 0.1)) },
  iceRoar: { shellHz: 1500, call: mix(roar(105, 31), after(0.4, scaled(0.6, shatter(1700, 7)))), blow: mix(thud(100, 0.18), glint(1400)) },
  hollowRoar: { shellHz: 735, call: mix(roar(62, 21), sine([880, 311], 1.3, { gain: 0.3, attackSeconds: 0.5, flutterHz: 7 })), blow: mix(whoosh([1200, 250], 0.2), thud(65, 0.2)) },
  deepRoar: { shellHz: 380, call: mix(roar(49, 17), roar(73, 11), after(0.5, squelch(240, 0.9))), blow: mix(thud(55, 0.34), squelch(210, 0.3)) },
  groan: { shellHz: 430, call: mix(roar(56, 8), growl([120, 210, 95], 1.3, 19), after(0.5, repeated(5, 0.11, (step) => knock(230 - step * 22)))), blow: mix(knock(150), thud(78, 0.26)) },
  cackle: { shellHz: 820, call: mix(repeated(7, 0.13, (step) => growl([330 - step * 24, 250 - step * 20], 0.11, 52)), after(0.7, repeated(3, 0.19, () => scaled(0.5, growl([760, 540], 0.14, 80))))), blow: mix(whoosh([900, 3600], 0.13), after(0.08, glint(1900, 0.2))) },
  croak: { shellHz: 460, call: mix(repeated(2, 0.5, (step) => growl([58, 96 + step * 22, 52], 0.45, 24)), after(0.9, scaled(0.6, bubbling(6, 170, 1.1, 0.07)))), blow: mix(squelch(190, 0.26), thud(72, 0.2)) },
  bugle: { shellHz: 1080, call: mix(triangle([170, 520, 780, 740, 210], 1.4, { attackSeconds: 0.2, hold: 0.75, vibrato: { hz: 6, cents: 45 } }), scaled(0.7, roar(68, 37))), blow: repeated(2, 0.07, (step) => mix(knock(300 - step * 50), thud(110, 0.1))) },
};

const byKind = (make: (voice: Voice, boss: boolean) => Sound) =>
  ENEMY_SPECS.map(({ voice, boss = false }) => make(VOICES[voice], boss));

function death({ shellHz, call, blow }: Voice, boss: boolean): Sound {
  if (!boss) {
    const seconds = 0.06 + 130 / shellHz;
    return sound(
      'event',
      crunch(shellHz, seconds),
      triangle([shellHz / 3, shellHz / 8], seconds, { gain: 0.7 }),
      after(0.05, scaled(0.35, blow)),
    );
  }
  const collapse = repeated(4, 0.15, (step) =>
    mix(crunch(shellHz * 0.85 ** step, 0.25), thud(shellHz / 25 + 85 - step * 12, 0.3)),
  );
  return felt([80, 50, 200], sound('signal', scaled(1.5, call), collapse, after(0.6, thud(shellHz / 60 + 45, 1))));
}

const PAWING = sound(
  'event',
  repeated(3, 0.17, (step) => noise([500 + step * 150, 1300], 0.12, { flutterHz: 70, attackSeconds: 0.03 })),
);
const HEAVING = sound('event', growl([60, 75, 120], 0.55, 14));

export const FOE_SOUNDS = {
  enemySpawns: byKind(({ call }, boss) => (boss ? sound('signal', call) : soft(sound('event', call)))),
  enemyAttacks: byKind(({ blow }, boss) => sound(boss ? 'event' : 'patter', blow)),
  enemyDies: byKind(death),
  enemyWindsUp: ENEMY_SPECS.map(({ behaviour }) => (behaviour === 'charge' ? PAWING : HEAVING)),
  thiefGrabs: sound(
    'signal',
    whoosh([700, 2400], 0.12),
    after(
      0.1,
      repeated(2, 0.2, (cry) =>
        sine([900 + cry * 150, 1500 + cry * 200, 1200], 0.17, { hold: 0.5, vibrato: { hz: 24, cents: 70 } }),
      ),
    ),
  ),
  thiefEscapes: sound(
    'signal',
    VOICES.snicker.call,
    after(0.3, scaled(0.5, sine([1300, 1000, 520], 0.6, { hold: 0.4, vibrato: { hz: 9, cents: 60 } }))),
  ),
  enemyHit: soft(sound('patter', tick(1500, 0.035), triangle([420, 260], 0.04, { gain: 0.6 }))),
  enemyCrit: sound('patter', tick(2600, 0.04), knock(700), after(0.015, glint(1760, 0.14))),
  enemyFrozen: sound('patter', skitter(3, 4200, 0.022), glint(2350, 0.14)),
  mothHeals: soft(sound('event', triangle([520, 740], 0.45, { flutterHz: 16, attackSeconds: 0.15, hold: 0.5 }))),
  bossWarning: felt(
    [120, 120, 120, 120, 240],
    tuned(
      'stinger',
      phrase(horn, 0.2, 'A2+E3 - . A2+E3 - . A#2+F3 - - - -'),
      repeated(3, 0.6, () => scaled(2, DRUMS.taiko)),
    ),
  ),
  bossPhase: felt([150], sound('signal', growl([70, 140, 190, 90], 1.2, 24), DRUMS.taiko, after(0.16, DRUMS.taiko))),
  wardFalls: byKind(({ shellHz, blow }) =>
    sound('event', crunch(shellHz * 2, 0.25), after(0.08, glint(shellHz * 2, 0.4)), after(0.15, blow)),
  ),
  shieldBreaks: tuned(
    'signal',
    thud(100, 0.3),
    shatter(1200, 7),
    after(0.25, scaled(0.5, phrase(chime, 0.07, 'E5 A5 E6'))),
  ),
} satisfies Record<string, Sound | Sound[]>;
