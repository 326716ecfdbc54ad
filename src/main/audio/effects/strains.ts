import { BREED_IDS, BREEDS, type BreedId, type Move, strainsOfBreed } from '../../../content/breeds.ts';
import { STRAIN_IDS, type StrainId } from '../../../content/strains.ts';
import { bell, chime, choir, harp, phrase } from '../synth/instruments.ts';
import { after, mix, noise, type Patch, repeated, saw, scaled, sine, square, triangle } from '../synth/patch.ts';
import { bloop, bubbling, crunch, glint, knock, plop, shatter, skitter, squelch, thud, whoosh } from './materials.ts';
import { type Sound, soft, sound, tuned } from './sound.ts';

const crackle = (count: number): Patch => scaled(0.7, skitter(count, 3300, 0.047));
const zap = (hz: number, seconds: number): Patch =>
  square([hz, hz * 0.3, hz * 0.8], seconds, { flutterHz: 110, lowpassHz: [4200], gain: 0.6 });
export const sizzle = (seconds: number): Patch =>
  noise([5200, 3600], seconds, { gain: 0.45, flutterHz: 57, hold: 0.4, attackSeconds: 0.02 });
const bee = (hz: number, seconds: number): Patch =>
  saw([hz, hz * 1.25, hz * 1.1], seconds, {
    attackSeconds: 0.03,
    hold: 0.6,
    lowpassHz: [1400],
    vibrato: { hz: 21, cents: 45 },
  });
const wind = (hz: number[], seconds: number, flutterHz?: number): Patch =>
  noise(hz, seconds, { resonance: 11, attackSeconds: seconds * 0.3, hold: 0.6, flutterHz });

/** Each has a register and a texture of its own: `hit` for every blow, and `surge` as its part in a move. */
// biome-ignore format: a table reads best one row to an entry
const VOICES: Record<StrainId, { hit: Patch; surge: Patch }> = {
  ember: { hit: mix(noise([350, 1100, 500], 0.16, { attackSeconds: 0.025, hold: 0.3 }), after(0.04, crackle(2))), surge: mix(noise([200, 1000, 320], 0.7, { attackSeconds: 0.08, hold: 0.45, flutterHz: 23 }), after(0.15, crackle(9))) },
  rime: { hit: mix(glint(3136, 0.12), after(0.035, scaled(0.7, glint(2349, 0.16)))), surge: mix(shatter(2093, 6), scaled(0.4, whoosh([5200, 2400], 0.5))) },
  volt: { hit: zap(1500, 0.08), surge: mix(zap(2100, 0.12), after(0.09, zap(620, 0.34))) },
  acid: { hit: mix(scaled(0.7, bloop(880, 0.045)), sizzle(0.17)), surge: mix(sizzle(0.7), bubbling(7, 520, 1.07, 0.065)) },
  stone: { hit: mix(knock(185), scaled(0.6, crunch(700, 0.07))), surge: mix(thud(62, 0.5), repeated(3, 0.11, (rock) => scaled(0.6, crunch(640 - rock * 110, 0.16)))) },
  honey: { hit: mix(bee(247, 0.15), scaled(0.4, plop(494, 0.06))), surge: mix(bee(196, 0.6), after(0.08, bee(294, 0.5))) },
  gale: { hit: wind([900, 2000], 0.17), surge: wind([450, 1700, 800], 0.75) },
  moon: { hit: mix(sine(880, 0.3, { attackSeconds: 0.03, vibrato: { hz: 7, cents: 20 } }), sine(1319, 0.24, { attackSeconds: 0.05, gain: 0.5 })), surge: phrase(chime, 0.07, 'A5 E6 B5') },
};

/** Those that ring with a pitch follow the music's key. */
const voiced = (strains: StrainId[]) =>
  strains.some((strain) => strain === 'moon' || strain === 'honey') ? tuned : sound;

const thunder = (hz: number): Patch => noise([hz * 8, hz, hz * 0.6], 1, { flutterHz: 13, hold: 0.25, gain: 1.4 });

// biome-ignore format: a table reads best one row to an entry
const FLOURISHES: Partial<Record<BreedId, Patch>> = {
  'ember+ember': mix(thud(80, 0.4), noise([120, 700, 180], 1.1, { attackSeconds: 0.15, hold: 0.5 })),
  'rime+rime': mix(noise([600, 2600], 0.3, { resonance: 14, flutterHz: 38 }), after(0.22, glint(523, 0.9), glint(784, 0.8))),
  'volt+volt': after(0.06, thunder(150)),
  'acid+acid': mix(squelch(240, 0.6), after(0.1, bubbling(9, 170, 1.05, 0.08))),
  'stone+stone': repeated(4, 0.16, (jolt) => thud(74 - jolt * 7, 0.35)),
  'honey+honey': phrase(harp, 0.07, 'C5 E5 G5 C6 . E6'),
  'gale+gale': wind([300, 900, 1500, 500], 1.15, 7),
  'moon+moon': mix(phrase(bell, 0.1, 'A4'), scaled(0.5, phrase(choir, 0.12, 'A3+E4+B4 - - - - - -'))),
  'ember+gale': noise([250, 800, 1500, 400], 1.1, { resonance: 4, flutterHz: 9, attackSeconds: 0.2, hold: 0.65, gain: 1.5 }),
  'ember+rime': noise([2400, 6000], 0.7, { attackSeconds: 0.03, hold: 0.5 }),
  'volt+stone': after(0.2, sine(233, 0.7, { clang: { ratio: 3.4, depth: 2.2 } })),
  'volt+gale': thunder(240),
  'stone+moon': mix(sine([2200, 500], 0.24, { hold: 0.8, gain: 0.6 }), after(0.23, scaled(1.6, thud(48, 0.8)))),
};

/** What a move does is heard over the surges of its strains. `hz` keeps apart two that do the same. */
function deedsOf({ leaps, push, reaps, heals, puddle, bubbleSeconds }: Move, hz: number): Patch {
  const deeds = [
    leaps && repeated(Math.min(leaps, 7), 0.06, (leap) => zap(hz * 3 * 1.12 ** leap, 0.05)),
    push && triangle(push > 0 ? [hz / 2, hz * 1.4] : [hz * 1.4, hz / 2], 0.35, { gain: 0.5, hold: 0.5 }),
    reaps && after(0.12, whoosh([4200, 900], 0.12), glint(hz * 3, 0.4)),
    heals && after(0.25, scaled(0.6, phrase(chime, 0.08, 'G5 C6'))),
    puddle && after(0.2, plop(hz / 2, 0.2)),
    bubbleSeconds && after(0.15, bloop(hz, 0.3)),
  ];
  return mix(...deeds.map((deed) => deed || []));
}

function moveSound(breed: BreedId, index: number): Sound | null {
  const { move } = BREEDS[breed];
  if (!move) return null;
  const strains = strainsOfBreed(breed);
  // Hybrids that share a strain hear it at different moments.
  const surges = strains.map((strain, second) => after(second * 0.09 + index * 0.002, VOICES[strain].surge));
  return voiced(strains)('event', ...surges, deedsOf(move, 300 + index * 7), FLOURISHES[breed] ?? []);
}

/** By strain. A strain is heard a little above the shot that carries it. */
const STRAIN_HITS: Sound[] = STRAIN_IDS.map((strain) => ({
  ...voiced([strain])('patter', VOICES[strain].hit),
  gain: 1.25,
}));

const HITS_OF_BREED = BREED_IDS.map((breed) =>
  strainsOfBreed(breed).map((strain) => STRAIN_HITS[STRAIN_IDS.indexOf(strain)]),
);

/** A hybrid speaks with each of its strains by turns. */
export function soundOfStrainHit(breed: number, tick: number): Sound {
  const hits = HITS_OF_BREED[breed];
  return hits[tick % hits.length];
}

export const STRAIN_SOUNDS = {
  strainHit: STRAIN_HITS,
  enemyBurns: soft(
    sound('patter', skitter(4, 2900, 0.037), noise([500, 300], 0.16, { gain: 0.3, attackSeconds: 0.04 })),
  ),
  arc: soft(sound('patter', saw([2600, 1100, 2000], 0.07, { flutterHz: 130, lowpassHz: [5000] }))),
  breedMove: BREED_IDS.map((breed, index) => moveSound(breed, index) ?? HITS_OF_BREED[index][0]),
} satisfies Record<string, Sound | Sound[]>;
