import type { IconId } from '../../src/content/icons.ts';
import { pedlarHead } from '../cast/pedlar.ts';
import { emptyNest } from '../cast/things/nest.ts';
import * as arms from './emblems/arms.ts';
import { at, badged, type Emblem, PALETTE, stack } from './emblems/compose.ts';
import * as elements from './emblems/elements.ts';
import * as objects from './emblems/objects.ts';
import * as ranch from './emblems/ranch.ts';
import * as signs from './emblems/signs.ts';
import * as treasure from './emblems/treasure.ts';
import { egg, nest } from './herd.ts';

export const UI_EMBLEMS: Record<IconId<'ui'>, Emblem> = {
  token: treasure.token,
  essence: treasure.essence,
  crown: treasure.crown,
  gene: treasure.helix,
  core: treasure.core,
  point: signs.fivePoints(PALETTE.cyan),
  heart: treasure.heart,
  heartEmpty: treasure.emptyHeart,
  house: ranch.house(),
  swords: arms.swords,
  pen: ranch.fence,
  gear: objects.gear,
  pause: signs.pause,
  play: signs.play,
  lock: objects.lock,
  up: signs.up,
  skill: signs.skillTree,
  scroll: objects.scroll,
  book: objects.book,
  flag: arms.flag,
  scatter: signs.scatter,
  restock: stack(signs.cycle(PALETTE.green), at(ranch.plainSlime(), 0, 0, 0.46)),
  merge: signs.merge,
  food: treasure.foodBowl,
  release: badged(ranch.plainSlime(undefined, 'happy'), at(signs.arrow(PALETTE.orange), 0, 0, 1, Math.PI / 2)),
  target: signs.target,
  trophy: treasure.trophy,
  dice: objects.dice,
  camera: objects.camera,
  save: objects.disk,
  pedlar: at((pen) => pedlarHead(pen), 0, 44, 1.2),
  foreman: stack(at(ranch.plainSlime(), 0, 12), at(ranch.hardHat, 0, -14, 0.9, -0.08)),
  oath: objects.seal,
  relic: treasure.amulet,
  check: signs.check,
  close: signs.close,
  info: signs.info,
  speaker: objects.speaker,
  fog: elements.fog,
  rush: signs.chevrons(PALETTE.orange),
  stampede: stack(at(elements.pawPrint, -22, 18, 0.62, -0.2), at(elements.pawPrint, 23, -18, 0.62, 0.25)),
  rally: arms.horn,
  hand: signs.hand,
  egg,
  nest,
  emptyNest: at(emptyNest, 0, 20),
};
