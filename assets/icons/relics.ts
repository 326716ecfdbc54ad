import type { IconId } from '../../src/content/icons.ts';
import { GOLD, STEEL } from '../kit/materials.ts';
import { horn, shield } from './emblems/arms.ts';
import { at, badged, type Emblem, PALETTE, stack } from './emblems/compose.ts';
import * as curios from './emblems/curios.ts';
import { bolt, burst, snowflake } from './emblems/elements.ts';
import { dice, hourglass, scroll, seal, speaker } from './emblems/objects.ts';
import { baby, plainSlime } from './emblems/ranch.ts';
import { chevrons, close, fivePoints, target } from './emblems/signs.ts';
import { amulet, chest, crown, emptyHeart, heart, token } from './emblems/treasure.ts';

const { yellow, orange } = PALETTE;

export const RELIC_EMBLEMS: Record<IconId<'relic'>, Emblem> = {
  leadBoots: curios.boot,
  huntingHorn: badged(horn, target),
  wantedPoster: stack(scroll, at(target, 0, -2, 0.58)),
  thunderRattle: badged(curios.rattle, bolt(yellow)),
  piggyBank: stack(at(token, -10, -34, 0.36), at(curios.pig, 0, 6, 0.92)),
  storkNest: stack(at(baby, 0, -16, 0.68), curios.nest),
  clover: curios.clover,
  honeyPot: curios.honeyPot,
  dinnerBell: at(curios.bell, 0, 0, 1, -0.2),
  spyglass: curios.spyglass,
  sandbags: curios.sandbags,
  rollingPin: curios.rollingPin,
  catapult: curios.catapult,
  unwelcomeMat: badged(curios.doormat, snowflake),
  darningNeedle: stack(at(heart, 0, 6, 0.85), curios.needle),
  powderKeg: stack(curios.keg, at(burst(orange), 26, -40, 0.32)),
  loadedDice: badged(dice, fivePoints(yellow)),
  eggTimer: stack(curios.egg, at(hourglass, 0, 6, 0.52)),
  butterflyNet: curios.net,
  chickenSoup: curios.soup,
  stormJar: stack(curios.jar, at(bolt(yellow), 2, 10, 0.6)),
  warDrum: curios.drum,
  cactus: curios.cactus,
  eggBox: curios.eggBox,
  spareBasket: curios.basket,
  stepladder: curios.stepladder,
  oddSock: curios.sock,
  tuningFork: curios.tuningFork,
  fancyDress: badged(chest, curios.mask),
  glassSword: curios.glassSword,
  foolsGold: curios.nugget,
  hermitShell: curios.shell,
  shortLease: badged(scroll, heart),
  anchor: curios.anchor,
  cuckooClock: curios.cuckooClock,
  leech: curios.leech,
  mayfly: curios.amber,
  pretenderCrown: at(curios.paperCrown, 0, 0, 0.95, -0.2),
  stewedTea: curios.teapot,
};

const sworn = (subject: Emblem): Emblem => badged(subject, seal);
const forsworn = (subject: Emblem): Emblem => sworn(stack(subject, at(close, 0, 0, 0.62)));

export const OATH_EMBLEMS: Record<IconId<'oath'>, Emblem> = {
  tyrants: sworn(crown),
  iron: sworn(shield(STEEL)),
  haste: sworn(chevrons(GOLD)),
  poverty: forsworn(token),
  solitude: sworn(plainSlime()),
  silence: forsworn(speaker),
  glass: sworn(stack(emptyHeart, at(bolt(PALETTE.cyan), 0, 0, 0.7))),
  thrift: forsworn(amulet),
};
