import { BANNER_NAMES } from '../../../content/banners.ts';
import { TERRAIN_KINDS } from '../../../content/maps/terrain.ts';
import { STRUCTURE_KINDS, type StructureKind } from '../../../content/structures.ts';
import { TOWER_SHOTS } from '../../../content/towers.ts';
import { chime, DRUMS, flute, harp, horn, kalimba, phrase, roundBass, strings } from '../synth/instruments.ts';
import { after, noise, repeated, saw, scaled, sine, triangle } from '../synth/patch.ts';
import { bubbling, coins, crunch, growl, plop, shatter, skitter, thud, tick, whoosh } from './materials.ts';
import { felt, type Sound, soft, sound, tuned } from './sound.ts';

const twang = sound(
  'patter',
  triangle([330, 220, 205], 0.13, { flutterHz: 70 }),
  tick(1700),
  scaled(0.5, whoosh([3000, 1500], 0.12)),
);
const boom = sound('event', thud(70, 0.32), noise([900, 180], 0.24, { gain: 0.7 }));
const chill = sound(
  'patter',
  sine([2400, 1300], 0.16, { clang: { ratio: 1.5, depth: 0.5 } }),
  scaled(0.5, whoosh([5200, 3000], 0.2)),
);
const puff = sound('patter', whoosh([700, 2000], 0.28));
const thrum = sound('event', triangle([160, 105, 98], 0.26, { flutterHz: 45 }), thud(110, 0.12));
const FIRING: Partial<Record<StructureKind, Sound>> = {
  cannonTower: boom,
  frostTower: chill,
  galeTower: puff,
  ballistaTower: thrum,
};

const gust = sound('patter', whoosh([1600, 450], 0.34));
const blast = sound('event', thud(52, 0.45), crunch(520, 0.38), after(0.12, scaled(0.4, skitter(4, 1300, 0.06))));
const tinkle = sound('patter', shatter(2300, 3));

const splash = sound(
  'event',
  plop(130, 0.2),
  noise([2600, 900], 0.4, { hold: 0.2 }),
  after(0.16, scaled(0.5, bubbling(4, 380, 1.12))),
);
const sizzle = sound('event', plop(90, 0.2), noise([4200, 6400, 5000], 0.7, { hold: 0.4, flutterHz: 58 }));
const fall = sound('event', sine([880, 520, 160], 0.6, { hold: 0.6 }), after(0.55, scaled(0.5, thud(60, 0.25))));

const takings = tuned(
  'event',
  after(1.05, phrase(kalimba, 0.08, 'G4 C5'), after(0.16, coins(1319, 2093), after(0.12, coins(1568, 2093)))),
);
const catchOfFish = tuned('event', after(1.3, bubbling(3, 420, 1.2), after(0.16, phrase(chime, 0.07, 'A5 D6 E6'))));

/** By squad, so that each can be told by ear. */
const CALLS = ['G3 C4 -', 'A3 E4 -', 'C4 G4 -', 'G4 D4 -', 'E4 A4 -'];

/** Trees creak and come down under the wave's own fanfare, and then the band takes in the view. */
const opening = felt(
  [120, 60, 120, 60, 260],
  tuned(
    'stinger',
    noise([70, 140, 60], 1.6, { attackSeconds: 0.3, hold: 0.6, gain: 1.4 }),
    repeated(3, 0.34, (tree) => [
      ...saw([110 + tree * 25, 170, 90], 0.3, { gain: 0.16, flutterHz: 36, lowpassHz: [1100] }),
      ...after(0.26, scaled(0.7, thud(80 - tree * 8, 0.35), crunch(900, 0.25))),
    ]),
    after(
      1.1,
      phrase(harp, 0.05, 'C4 E4 G4 C5 E5 G5'),
      phrase(horn, 0.16, '. . C4+G4 - - C5+E4 D5+F4 - E5+G4 - - G5+C5 - - - - - -'),
      scaled(0.35, phrase(strings, 0.16, '. . C3+G3+E4 - - - F3+A3+F4 - G3+B3+D4 - - C3+G3+E4 - - - - - -')),
      phrase(roundBass, 0.16, '. . C3 . . . F2 . G2 . . C2'),
      after(1.76, DRUMS.taiko, scaled(0.4, DRUMS.cymbal, phrase(flute, 0.08, 'E6 G6 E6 G6 C6 - - -'))),
    ),
  ),
);

export const VALLEY_SOUNDS = {
  towerFires: STRUCTURE_KINDS.map((kind) => FIRING[kind] ?? twang),
  shotBursts: TOWER_SHOTS.map((shot) => (shot === 'frostBolt' ? tinkle : shot === 'gust' ? gust : blast)),
  enemyFeasts: sound(
    'event',
    repeated(3, 0.11, (bite) => crunch(1000 - bite * 180, 0.08)),
    after(0.36, growl([95, 120, 62], 0.32, 34)),
  ),
  outpostPays: STRUCTURE_KINDS.map((kind) => (kind === 'pond' ? catchOfFish : takings)),
  enemySinks: TERRAIN_KINDS.map((terrain) => (terrain === 'lava' ? sizzle : terrain === 'chasm' ? fall : splash)),
  enemyWarps: soft(
    sound(
      'event',
      sine([700, 120, 1100], 0.34, { hold: 0.7, vibrato: { hz: 26, cents: 220 } }),
      scaled(0.4, whoosh([400, 2800], 0.3)),
    ),
  ),
  bannerPlanted: BANNER_NAMES.map((_, squad) =>
    soft(tuned('answer', after(0.1, DRUMS.frameDrum, phrase(horn, 0.09, CALLS[squad])))),
  ),
  valleyOpens: opening,
} satisfies Record<string, Sound | Sound[]>;
