import { asTimes, inWords } from './blurbs.ts';
import { alike, idsOf, idsWith, numbered } from './catalogue.ts';
import type { EnemySpec } from './enemy-spec.ts';

const GNAT_PACK = 5;
export const CORRUPTED_SLIME = { splits: 2, shrink: 0.45 };

const BOSS_LOOK = { gait: 'lumber', ticksPerFrame: 19, height: 112, death: 'burst', remains: 'drops' } as const;

// biome-ignore format: words, figures, habits and look, a line to each
const ENTRIES = {
  spider: {
    name: 'Corrupted Spider', blurb: 'Walks to the house. It has eight legs and one idea.',
    hp: 30, damage: 5, speed: 30, essence: 2, radius: 13, support: false,
    arrives: { fromWave: 1, weight: 10 }, behaviour: 'brawl', voice: 'skitter',
    look: { gait: 'scuttle', ticksPerFrame: 3, height: 32, torso: [0, -24, 10], death: 'splat', remains: 'drops', colour: 0xb058e0 },
  },
  wolf: {
    name: 'Shadow Wolf', blurb: 'Runs down the weakest slime it can smell. Its bite stuns.',
    hp: 50, damage: 10, speed: 60, essence: 5, radius: 14, support: false,
    arrives: null, behaviour: 'hunt', voice: 'howl',
    look: { gait: 'scuttle', ticksPerFrame: 3, height: 32, torso: [-6, -16, 10], death: 'fade', remains: 'smoke', colour: 0x5c6cc8 },
  },
  boar: {
    name: 'Thorn Boar', blurb: 'Paws the ground, then ploughs through everyone in line. Spread out.',
    hp: 90, damage: 26, speed: 28, essence: 3, radius: 15, support: false,
    arrives: { fromWave: 6, weight: 2.5 }, behaviour: 'charge', voice: 'grunt',
    look: { gait: 'scuttle', ticksPerFrame: 4, height: 38, torso: [-6, -17, 13], death: 'topple', remains: 'chips', colour: 0x8cb040 },
  },
  moth: {
    name: 'Mender Moth', blurb: 'Heals the others as fast as you hurt them. Mark it.',
    hp: 35, damage: 0, speed: 26, essence: 4, radius: 12, support: true, flies: true,
    arrives: { fromWave: 9, weight: 1 }, behaviour: 'mend', voice: 'flutter',
    look: { gait: 'bob', ticksPerFrame: 3, height: 42, death: 'shrink', remains: 'smoke', colour: 0x5ce8b0 },
  },
  gnat: {
    name: 'Gnats', blurb: `They come ${inWords(GNAT_PACK)} at a time. Any hit swats one, however mighty the hit was.`,
    hp: 1, damage: 2, speed: 54, essence: 0.2, radius: 6, support: false, pack: GNAT_PACK, flies: true,
    arrives: { fromWave: 11, weight: 2 }, behaviour: 'brawl', voice: 'buzz',
    look: { gait: 'flutter', ticksPerFrame: 2, height: 20, death: 'shrink', remains: 'drops', colour: 0xc8c0e8 },
  },
  golem: {
    name: 'Bog Golem', blurb: 'The bigger the slime, the harder it hits, and nobody it flattens gets up again. Bring numbers.',
    hp: 190, damage: 4, speed: 14, essence: 8, radius: 20, support: false, smashes: true,
    arrives: { fromWave: 12, weight: 1 }, behaviour: 'crush', voice: 'rumble',
    look: { gait: 'lumber', ticksPerFrame: 9, height: 56, torso: [0, -17, 14], death: 'topple', remains: 'chips', colour: 0x8c9c8c },
  },
  spitter: {
    name: 'Spore Spitter', blurb: 'Stands off and spits. Frail, if anyone goes out to it.',
    hp: 15, damage: 10, speed: 24, essence: 4, radius: 12, support: true,
    arrives: { fromWave: 13, weight: 2 }, behaviour: 'spit', voice: 'hiss',
    look: { gait: 'scuttle', ticksPerFrame: 5, height: 36, torso: [-2, -25, 12], death: 'burst', remains: 'smoke', colour: 0xc8e048 },
  },
  broodSac: {
    name: 'Brood Sac', blurb: 'Leaks spiders for as long as you let it.',
    hp: 120, damage: 0, speed: 12, essence: 6, radius: 17, support: true,
    arrives: { fromWave: 16, weight: 0.7 }, behaviour: 'hatch', voice: 'seethe',
    look: { gait: 'lumber', ticksPerFrame: 6, height: 42, torso: [-4, -22, 13], death: 'burst', remains: 'drops', colour: 0x9ce04c },
  },
  corruptedSlime: {
    name: 'Corrupted Slime', blurb: `Splits down the middle, ${asTimes(CORRUPTED_SLIME.splits)}. Somebody loved it once.`,
    hp: 80, damage: 8, speed: 25, essence: 4, radius: 14, support: false,
    arrives: { fromWave: 3, world: 2, weight: 2 }, behaviour: 'brawl', voice: 'squelch',
    look: { gait: 'hop', ticksPerFrame: 5, height: 34, torso: [0, -26, 10], death: 'splat', remains: 'drops', colour: 0xc048c8 },
  },
  stalker: {
    name: 'Shadow Stalker', blurb: 'Unseen until marked or very close. It is here for the Breeders.',
    hp: 70, damage: 20, speed: 50, essence: 8, radius: 13, support: false, hidden: true,
    arrives: { fromWave: 7, world: 3, weight: 1 }, behaviour: 'stalk', voice: 'whisper',
    look: { gait: 'bob', ticksPerFrame: 5, height: 46, death: 'fade', remains: 'smoke', colour: 0x6c3cb0 },
  },
  doorman: {
    name: 'Doorman Beetle', blurb: 'Carries a door, and shots from ahead are not on the list. Hit it from the side.',
    hp: 75, damage: 8, speed: 24, essence: 5, radius: 16, support: false,
    arrives: { fromWave: 23, world: 0, weight: 1 }, behaviour: 'guard', voice: 'knocking',
    look: { gait: 'scuttle', ticksPerFrame: 5, height: 42, torso: [-8, -17, 12], death: 'topple', remains: 'chips', colour: 0x4c78c8 },
  },
  tortoise: {
    name: 'Burr Tortoise', blurb: 'Slow, armoured, and fires burrs in a fan. Send Shadows, or Acid.',
    hp: 70, damage: 5, speed: 13, essence: 8, radius: 19, support: true, armoured: true,
    arrives: { fromWave: 28, world: 0, weight: 0.7 }, behaviour: 'spread', voice: 'wheeze',
    look: { gait: 'lumber', ticksPerFrame: 9, height: 46, torso: [-6, -17, 11], death: 'topple', remains: 'chips', colour: 0xa8783c },
  },
  puffball: {
    name: 'Puffball', blurb: 'Rolls up to your slimes and bursts. Pop it from afar, and it bursts on its friends.',
    hp: 28, damage: 12, speed: 40, essence: 2, radius: 12, support: false,
    arrives: { fromWave: 6, world: 1, weight: 1.5 }, behaviour: 'burst', voice: 'fizz',
    look: { gait: 'hop', ticksPerFrame: 3, height: 32, death: 'burst', remains: 'smoke', colour: 0xe878e0 },
  },
  crow: {
    name: 'Rust Crow', blurb: 'Perches on a tower, which then cannot fire. Keep a squad by your towers.',
    hp: 55, damage: 7, speed: 52, essence: 5, radius: 13, support: true, flies: true,
    arrives: { fromWave: 18, world: 1, weight: 1 }, behaviour: 'perch', voice: 'caw',
    look: { gait: 'bob', ticksPerFrame: 3, height: 42, torso: [-2, -22, 9], death: 'topple', remains: 'chips', colour: 0xd85830 },
  },
  toad: {
    name: 'Gulper Toad', blurb: 'Reels in a slime from the back row, and chews. Drag the slime free, or stun the toad.',
    hp: 120, damage: 14, speed: 20, essence: 7, radius: 18, support: false,
    arrives: { fromWave: 18, world: 2, weight: 1 }, behaviour: 'gulp', voice: 'ribbit',
    look: { gait: 'hop', ticksPerFrame: 6, height: 38, torso: [-7, -18, 12], death: 'splat', remains: 'drops', colour: 0xa8b838 },
  },
  charmEater: {
    name: 'Charm Eater', blurb: 'Eats an ability that is charged, and swells. Cast before it does.',
    hp: 80, damage: 10, speed: 28, essence: 8, radius: 14, support: true,
    arrives: { fromWave: 18, world: 3, weight: 0.7 }, behaviour: 'devour', voice: 'inhale',
    look: { gait: 'bob', ticksPerFrame: 5, height: 48, torso: [-3, -24, 11], death: 'shrink', remains: 'smoke', colour: 0xffb838 },
  },
  thief: {
    name: 'Thief', blurb: 'Sneaks to the pen, and makes off with a baby. Run it down for a bounty.',
    hp: 40, damage: 3, speed: 80, essence: 4, radius: 11, support: true, hidden: true,
    arrives: null, behaviour: 'steal', voice: 'snicker',
    look: { gait: 'scuttle', ticksPerFrame: 2, height: 32, torso: [-7, -21, 8], death: 'topple', remains: 'smoke', colour: 0xb8a8c8 },
  },
  lobber: {
    name: 'Lobber', blurb: 'Shells the thickest crowd from out of its reach. Mark it, or send somebody.',
    hp: 110, damage: 10, speed: 16, essence: 8, radius: 17, support: true,
    arrives: null, behaviour: 'lob', voice: 'creak',
    look: { gait: 'lumber', ticksPerFrame: 7, height: 48, torso: [-5, -16, 13], death: 'topple', remains: 'chips', colour: 0xc060a0 },
  },
  minion: {
    name: 'King Minion', blurb: 'Underpaid, overarmed, endlessly replaced.',
    hp: 40, damage: 6, speed: 40, essence: 3, radius: 11, support: false,
    arrives: null, behaviour: 'brawl', voice: 'clatter',
    look: { gait: 'hop', ticksPerFrame: 4, height: 28, torso: [0, -21, 9], death: 'splat', remains: 'drops', colour: 0xf0a828 },
  },
  decoy: {
    name: 'Decoy', blurb: 'Looks like the King and wastes your shots. Mark the real one.',
    hp: 150, damage: 3, speed: 15, essence: 0, radius: 34, support: false, decoy: true,
    arrives: null, behaviour: 'brawl', voice: 'echo',
    look: { ...BOSS_LOOK, death: 'fade', remains: 'smoke', colour: 0x9a4cf0 },
  },
  slimeKing: {
    name: 'Slime King', blurb: 'Leaps, lands, and expects applause.',
    hp: 48_000, damage: 5, speed: 12, essence: 40, radius: 42, support: false, boss: true,
    arrives: null, behaviour: 'boss', voice: 'gooRoar',
    look: { ...BOSS_LOOK, colour: 0xf0a828 },
  },
  broodMother: {
    name: 'Brood Mother', blurb: 'Every spider you squashed was somebody’s child.',
    hp: 70_000, damage: 7, speed: 12, essence: 80, radius: 42, support: false, boss: true,
    arrives: null, behaviour: 'boss', voice: 'shriek',
    look: { ...BOSS_LOOK, ticksPerFrame: 8, colour: 0x9ce04c },
  },
  frostKing: {
    name: 'Frost King', blurb: 'Builds walls, throws shards, holds grudges.',
    hp: 175_000, damage: 9, speed: 12, essence: 120, radius: 42, support: false, boss: true,
    arrives: null, behaviour: 'boss', voice: 'iceRoar',
    look: { ...BOSS_LOOK, colour: 0x9fe6ff },
  },
  shadowKing: {
    name: 'Shadow King', blurb: 'Only one of him is lying about being the real one.',
    hp: 1_050_000, damage: 12, speed: 12, essence: 200, radius: 40, support: false, boss: true,
    arrives: null, behaviour: 'boss', voice: 'hollowRoar',
    look: { ...BOSS_LOOK, gait: 'bob', colour: 0xd04cc0 },
  },
  oozeRegent: {
    name: 'Ooze Regent', blurb: 'Has swallowed three crowns and learnt something from each.',
    hp: 60_000_000, damage: 100, speed: 12, essence: 400, radius: 44, support: false, boss: true,
    arrives: null, behaviour: 'boss', voice: 'deepRoar',
    look: { ...BOSS_LOOK, colour: 0x84d830 },
  },
  elderOak: {
    name: 'Elder Oak', blurb: 'His bark blunts every blow until it is stripped. Ember and Acid strip it fastest.',
    hp: 740_000, damage: 13, speed: 12, essence: 240, radius: 42, support: false, boss: true,
    arrives: null, behaviour: 'boss', voice: 'groan',
    look: { ...BOSS_LOOK, height: 146, torso: [0, -16, 18], remains: 'chips', colour: 0x7cc840 },
  },
  reaper: {
    name: 'Harvest Reaper', blurb: 'His crows feed him from every outpost that has no guard. Leave a few slimes at each.',
    hp: 460_000, damage: 13, speed: 12, essence: 240, radius: 40, support: false, boss: true,
    arrives: null, behaviour: 'boss', voice: 'cackle',
    look: { ...BOSS_LOOK, height: 146, torso: [0, -26, 18], gait: 'bob', remains: 'chips', colour: 0xff8a20 },
  },
  mireToad: {
    name: 'Mire Toad', blurb: 'Heals in water, and makes its own. Draw it onto dry ground, or give it Volt.',
    hp: 490_000, damage: 13, speed: 12, essence: 240, radius: 44, support: false, boss: true,
    arrives: null, behaviour: 'boss', voice: 'croak',
    look: { ...BOSS_LOOK, height: 112, torso: [0, -14, 18], colour: 0x40d8b8 },
  },
  nightStag: {
    name: 'Night Stag', blurb: 'Mostly shadow until a mark, a tower or Moon lights it. Each gallop sheds the mark.',
    hp: 430_000, damage: 13, speed: 12, essence: 240, radius: 40, support: false, boss: true,
    arrives: null, behaviour: 'boss', voice: 'bugle',
    look: { ...BOSS_LOOK, height: 152, torso: [0, -32, 18], ticksPerFrame: 11, remains: 'smoke', colour: 0xff4058 },
  },
} as const satisfies Record<string, EnemySpec>;

export type EnemyKind = keyof typeof ENTRIES;
export type EnemyBehaviour = (typeof ENTRIES)[EnemyKind]['behaviour'];
export type EnemyVoice = (typeof ENTRIES)[EnemyKind]['voice'];
export const ENEMIES: Record<EnemyKind, EnemySpec<EnemyBehaviour, EnemyVoice>> = alike(ENTRIES);
export const ENEMY_KINDS = idsOf(ENEMIES);
export const BOSS_KINDS = idsWith(ENTRIES, 'boss');
export type BossKind = (typeof BOSS_KINDS)[number];
export const ENEMY = numbered(ENEMY_KINDS);
export const ENEMY_SPECS = ENEMY_KINDS.map((kind) => ENEMIES[kind]);
export const isBoss = (kind: number): boolean => ENEMY_SPECS[kind].boss === true;

/** `reach` is from the enemy's edge to its victim's centre. */
export const MELEE = { reach: 18, noticeRadius: 50, seconds: 1 };
export const WOLF = { huntRadius: 130, stunSeconds: 0.5, restSeconds: 0.5 };
export const BOAR = { windupSeconds: 0.8, chargeSeconds: 0.4, speedFactor: 3, restSeconds: 1.2, sweep: 17, toss: 30 };
export const MOTH = { radius: 120, seconds: 1.5, healShare: 0.1, standOff: 75 };
/** A blow takes `healthShare` of a 100 HP kind's full HP, and more of a bigger kind's, in proportion. */
export const GOLEM = { seconds: 2, windupSeconds: 0.6, healthShare: 0.3 };
export const SPITTER = { range: 130, seconds: 2, shotSpeed: 130 };
export const BROOD_SAC = { seconds: 4, spiderHealth: 0.5 };
export const STALKER = { seenWithin: 34 };
/** A shot is from ahead if the cosine of its angle to the beetle's heading is above `cover`. `share` of it gets through. */
export const DOORMAN = { cover: 0.6, share: 0.15 };
/** `fan` is how far each burr strays from its neighbour, for each unit that it flies. */
export const TORTOISE = { range: 115, seconds: 3, windupSeconds: 0.7, burrs: 5, fan: 0.28, shotSpeed: 120 };
/** Popped early, it does `popFactor` times its own full HP to the enemies round it. */
export const PUFFBALL = { fuseSeconds: 0.9, radius: 42, popFactor: 0.6 };
export const CROW = { sight: 260, perchSeconds: 20 };
export const TOAD = { reach: 130, windupSeconds: 0.7, holdSeconds: 6, restSeconds: 4, reelSpeed: 70 };
export const CHARM_EATER = { reach: 190, windupSeconds: 2.5, growth: 2, size: 1.3 };
/** The shares are of the wave's pay: what it takes if no baby is lying about, and what is paid for it. */
export const THIEF = {
  sight: 90,
  berth: 60,
  skirtSeconds: 4,
  lootShare: 0.4,
  bountyShare: 0.2,
  ladenSpeed: 56,
  fleeSeconds: 40,
};
/** It halts `standOff` from the nearest slime, which is beyond any slime's notice and within a mark's. */
export const LOBBER = { standOff: 175, range: 260, seconds: 4, windupSeconds: 1.1, lobs: 6 };
export const CHAMPION = { fromWave: 14, chance: 1 / 15, factor: 3, size: 1.35 };
