import type { FoeKind } from '../../src/content/drawn-kinds.ts';
import type { BossKind } from '../../src/content/enemies.ts';
import { broodMother } from './bosses/brood-mother.ts';
import { elderOak } from './bosses/elder-oak.ts';
import { frostKing } from './bosses/frost-king.ts';
import { mireToad } from './bosses/mire-toad.ts';
import { nightStag } from './bosses/night-stag.ts';
import { oozeRegent } from './bosses/ooze-regent.ts';
import { reaper } from './bosses/reaper.ts';
import { regentDark } from './bosses/regent-dark.ts';
import { regentFrost } from './bosses/regent-frost.ts';
import { regentRuin } from './bosses/regent-ruin.ts';
import { shadowKing } from './bosses/shadow-king.ts';
import { slimeKing } from './bosses/slime-king.ts';
import { boar } from './foes/boar.ts';
import { broodSac } from './foes/brood-sac.ts';
import { charmEater } from './foes/charm-eater.ts';
import { corruptedSlime } from './foes/corrupted-slime.ts';
import { crow } from './foes/crow.ts';
import { doorman } from './foes/doorman.ts';
import type { Foe } from './foes/foe.ts';
import { gnat } from './foes/gnat.ts';
import { golem } from './foes/golem.ts';
import { lobber } from './foes/lobber.ts';
import { minion } from './foes/minion.ts';
import { moth } from './foes/moth.ts';
import { puffball } from './foes/puffball.ts';
import { spider } from './foes/spider.ts';
import { spitter } from './foes/spitter.ts';
import { stalker } from './foes/stalker.ts';
import { thief } from './foes/thief.ts';
import { toad } from './foes/toad.ts';
import { tortoise } from './foes/tortoise.ts';
import { wolf } from './foes/wolf.ts';
import { GROWN_SLIMES } from './slimes/index.ts';
import { baby, goldenBaby, goldenSlime } from './slimes/wild.ts';
import { warBanner } from './things/banners.ts';
import { barrier } from './things/barrier.ts';
import { flowerBed } from './things/flower-bed.ts';
import { fountain } from './things/fountain.ts';
import { crown, essence, heart } from './things/pickups.ts';
import { toy } from './things/toy.ts';

export const REGENT_BODIES = { regentFrost, regentDark, regentRuin };
export const DROPS = { essence, crown, heart };
export const STRUCTURES = { toy, barrier, flowerBed, fountain, warBanner };
export const SLIMES = GROWN_SLIMES;
export const WILD_SLIMES = { baby, goldenBaby, goldenSlime };
export const FOES: Record<FoeKind, Foe> = {
  spider,
  wolf,
  boar,
  moth,
  gnat,
  golem,
  spitter,
  broodSac,
  corruptedSlime,
  stalker,
  doorman,
  tortoise,
  puffball,
  crow,
  toad,
  charmEater,
  thief,
  lobber,
  minion,
};
export const BOSSES: Record<BossKind, Foe> = {
  slimeKing,
  broodMother,
  frostKing,
  shadowKing,
  oozeRegent,
  elderOak: elderOak(false),
  reaper: reaper(false),
  mireToad: mireToad(false),
  nightStag: nightStag(false),
};
