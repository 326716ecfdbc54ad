import { STRUCTURE_KINDS, type StructureKind } from '../../../content/structures.ts';
import { chime, DRUMS, flute, horn, kalimba, marimba, phrase } from '../synth/instruments.ts';
import { after, mix, noise, type Patch, repeated, scaled, triangle } from '../synth/patch.ts';
import {
  boing,
  bubbling,
  coins,
  crunch,
  glint,
  hammering,
  knock,
  shatter,
  skitter,
  thud,
  tick,
  whoosh,
} from './materials.ts';
import { type Sound, sound, tuned } from './sound.ts';

/** What follows the hammering, for those that are built or restored. */
const FINISHES: Partial<Record<StructureKind, Patch>> = {
  toy: mix(boing(500, 900, 0.14), after(0.14, boing(900, 600, 0.16))),
  barrier: mix(thud(120, 0.25), knock(180)),
  flowerBed: mix(whoosh([2200, 3400], 0.2), scaled(0.6, phrase(kalimba, 0.07, 'E5 G5 A5'))),
  fountain: mix(bubbling(7, 560, 1.04, 0.045), scaled(0.4, whoosh([1800, 2600], 0.4))),
  warBanner: mix(noise(900, 0.25, { flutterHz: 17, hold: 0.5 }), scaled(0.7, phrase(horn, 0.1, 'G3 C4 -'))),
  sentry: mix(knock(620), glint(990)),
  arrowTower: mix(skitter(5, 1500, 0.035), after(0.2, triangle([260, 392], 0.2, { flutterHz: 60 }))),
  cannonTower: mix(thud(75, 0.35), after(0.14, scaled(0.5, DRUMS.anvil))),
  frostTower: mix(scaled(0.4, whoosh([3000, 6000], 0.35)), phrase(chime, 0.06, 'D6 A5 E6')),
  galeTower: mix(scaled(0.6, whoosh([500, 1800], 0.45)), scaled(0.6, phrase(flute, 0.09, 'G5 D6'))),
  ballistaTower: mix(skitter(7, 700, 0.05), after(0.36, thud(95, 0.25))),
  mill: mix(
    repeated(3, 0.16, () => scaled(0.5, whoosh([400, 900], 0.16))),
    phrase(marimba, 0.11, 'C4 G4 E5 C5'),
  ),
  pond: mix(bubbling(5, 300, 1.15, 0.07), after(0.3, phrase(kalimba, 0.1, 'G5 E5 C6'))),
  patch: mix(crunch(500, 0.12), after(0.1, scaled(0.7, phrase(flute, 0.09, 'C5 D5 G5 -')))),
};
const hammered = tuned('answer', hammering(2));

const planksFall = repeated(4, 0.075, (plank) => scaled(0.8 ** plank, knock(340 - plank * 45)));
const WOOD = { hit: sound('patter', knock(230)), gone: sound('event', crunch(750, 0.3), planksFall) };

const NOT_PLANKS: Partial<Record<StructureKind, typeof WOOD>> = {
  log: {
    hit: sound('patter', knock(140), tick(900)),
    gone: sound('signal', skitter(5, 1100, 0.03), after(0.14, crunch(420, 0.45), thud(70, 0.4))),
  },
  boulder: {
    hit: sound('patter', tick(2600, 0.04), thud(150, 0.08)),
    gone: sound('signal', thud(48, 0.6), crunch(300, 0.7), after(0.2, scaled(0.6, skitter(7, 1700, 0.07)))),
  },
  chest: {
    hit: WOOD.hit,
    gone: tuned(
      'signal',
      crunch(750, 0.18),
      after(
        0.12,
        repeated(3, 0.13, (handful) => coins(1047 + handful * 260, 2093)),
      ),
    ),
  },
  cage: {
    hit: sound('patter', glint(740, 0.12), tick(3000)),
    gone: tuned(
      'signal',
      shatter(620, 4),
      after(0.25, boing(300, 900, 0.25)),
      after(0.45, phrase(marimba, 0.08, 'E5 G5 C6')),
    ),
  },
};

export const STRUCTURE_SOUNDS = {
  built: STRUCTURE_KINDS.map((kind) =>
    FINISHES[kind] ? tuned('answer', hammering(2), after(0.22, FINISHES[kind])) : hammered,
  ),
  structureHit: STRUCTURE_KINDS.map((kind) => (NOT_PLANKS[kind] ?? WOOD).hit),
  structureGone: STRUCTURE_KINDS.map((kind) => (NOT_PLANKS[kind] ?? WOOD).gone),
} satisfies Record<string, Sound[]>;
