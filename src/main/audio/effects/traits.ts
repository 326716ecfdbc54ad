import { TRAIT_IDS, type TraitId } from '../../../content/traits.ts';
import { chime, phrase } from '../synth/instruments.ts';
import { after, mix, noise, type Patch, repeated, saw, scaled, sine, triangle } from '../synth/patch.ts';
import { bubbling, crunch, glint, knock, plop, shatter, skitter, squelch, thud, tick, whoosh } from './materials.ts';
import { type Sound, soft, sound } from './sound.ts';
import { sizzle } from './strains.ts';

const clank = (hz: number, seconds: number): Patch => sine(hz, seconds, { clang: { ratio: 3.7, depth: 1.6 } });

// biome-ignore format: a table reads best one row to an entry
const LOSSES: Record<TraitId, Patch> = {
  armoured: mix(sizzle(0.4), after(0.12, repeated(3, 0.1, (plate) => scaled(0.8 ** plate, clank(560 - plate * 90, 0.16))))),
  shielded: mix(shatter(2500, 7), saw([1300, 160], 0.2, { gain: 0.4, lowpassHz: [3000] })),
  flying: mix(noise([1500, 800], 0.2, { flutterHz: 26, gain: 0.6 }), sine([1150, 380], 0.24, { hold: 0.7, gain: 0.6 }), after(0.23, thud(120, 0.16))),
  hidden: mix(scaled(0.5, whoosh([900, 5200], 0.22)), after(0.14, phrase(chime, 0.06, 'E6 B6'))),
  regenerating: mix(triangle([740, 700, 260], 0.42, { flutterHz: 16, hold: 0.5 }), after(0.1, scaled(0.6, noise([1800, 600], 0.3)))),
  swift: mix(sine([2300, 2100, 900], 0.3, { hold: 0.6, flutterHz: 52, gain: 0.6 }), after(0.22, skitter(3, 4400, 0.025), glint(1760, 0.22))),
  burrowing: mix(knock(150), after(0.03, triangle([170, 620], 0.13, { hold: 0.5 })), after(0.14, clank(1040, 0.2))),
  venomous: mix(squelch(900, 0.18), after(0.14, plop(620, 0.08)), after(0.2, scaled(0.6, glint(1319, 0.3)))),
};

const GLANCE = sound('patter', tick(3800, 0.015), clank(1480, 0.09), sine([3300, 2100], 0.13, { gain: 0.25 }));
const REBUFF = sound('patter', sine([990, 1090], 0.13, { flutterHz: 60 }), sine(1980, 0.08, { gain: 0.3 }));

export const TRAIT_SOUNDS = {
  traitHolds: TRAIT_IDS.map((trait) => (trait === 'shielded' ? REBUFF : GLANCE)),
  traitOff: TRAIT_IDS.map((trait) => sound('event', LOSSES[trait])),
  enemyDives: sound(
    'event',
    repeated(5, 0.07, (claw) => scaled(0.82 ** claw, crunch(1100 - claw * 160, 0.09))),
    saw([150, 70], 0.4, { flutterHz: 30, lowpassHz: [500], gain: 0.5 }),
  ),
  enemySurfaces: sound(
    'event',
    noise([160, 700], 0.16, { attackSeconds: 0.1, flutterHz: 35 }),
    after(0.13, thud(135, 0.14), crunch(1250, 0.16), after(0.12, scaled(0.5, skitter(4, 1000, 0.06)))),
  ),
  venomCloud: sound(
    'event',
    plop(130, 0.14),
    noise([1700, 2600, 1100], 0.55, { attackSeconds: 0.08, hold: 0.4, resonance: 3, gain: 0.6 }),
  ),
  slimeEnvenomed: soft(
    sound(
      'patter',
      triangle([370, 262], 0.24, { hold: 0.5, vibrato: { hz: 13, cents: 160 } }),
      scaled(0.4, bubbling(2, 240, 0.9)),
    ),
  ),
} satisfies Record<string, Sound | Sound[]>;
