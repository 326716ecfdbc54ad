import type { IconId } from '../../src/content/icons.ts';
import { BREEDER_PINK } from '../cast/slimes/breeder.ts';
import { ELITE_GOLD } from '../cast/slimes/elite.ts';
import { WARRIOR_RED } from '../cast/slimes/warrior.ts';
import { sentry } from '../cast/things/sentry.ts';
import { ellipse } from '../kit/index.ts';
import { GOLD } from '../kit/materials.ts';
import { flag, hammer, shield, sword, swords } from './emblems/arms.ts';
import { at, badged, type Emblem, PALETTE, solid, stack, stroked, trio } from './emblems/compose.ts';
import { boot, egg, nest, spyglass } from './emblems/curios.ts';
import {
  bolt,
  bramble,
  bubble,
  burst,
  drop,
  fangs,
  flame,
  ghost,
  gust,
  halo,
  pawPrint,
  rays,
  snowflake,
  splash,
  vortex,
  wings,
} from './emblems/elements.ts';
import { gear, hourglass, scroll, stopwatch } from './emblems/objects.ts';
import { baby, fence, house, plainSlime, slime } from './emblems/ranch.ts';
import { arrow, chevrons, cycle, eye, fivePoints, plus, target, up, waves } from './emblems/signs.ts';
import {
  amulet,
  chest,
  core,
  crown,
  essence,
  gift,
  heart,
  helix,
  magnet,
  priceTag,
  sheaf,
  token,
} from './emblems/treasure.ts';

const { red, orange, yellow, green, cyan, blue, violet, pink, cream } = PALETTE;
const blueSlime = plainSlime();
const redSlime = plainSlime(WARRIOR_RED);

export const ABILITY_EMBLEMS: Record<IconId<'ability'>, Emblem> = {
  shove: stack(at(waves(cyan), 20, 0), at(arrow(blue), -20, 0, 0.66, Math.PI / 2)),
  bubble: stack(at(plainSlime(BREEDER_PINK, 'happy'), 0, 4, 0.62), bubble('#ffd0ec')),
  charge: stack(at(flame, -12, 12, 0.95, -2.36), at(sword, 8, -8, 0.9)),
  slam: stack(at(burst(yellow), 14, 18, 0.78), at(hammer, -8, -8, 0.85, 0.9)),
  frost: snowflake,
  vortex,
  sentry: at(sentry.draw, -6, 48, 0.92),
};

export const TRAINING_EMBLEMS: Record<IconId<'training'>, Emblem> = {
  damage: badged(sword, up),
  health: badged(heart, up),
  haste: badged(stopwatch, up),
  power: badged(burst(violet), up),
};

export const SKILL_EMBLEMS: Record<IconId<'skill'>, Emblem> = {
  rapidBounce: stack(stroked('M-46 10Q-34 8 -24 42Q-16 8 0 0', cream, 8), at(blueSlime, 18, -16, 0.68, 0.3)),
  packTactics: trio(redSlime, blueSlime),
  breedingFrenzy: stack(
    at(heart, -24, -26, 0.5, -0.3),
    at(heart, 27, -30, 0.42, 0.3),
    at(plainSlime(BREEDER_PINK, 'happy'), 0, 16, 0.82),
  ),
  slimeSplit: stack(
    at(blueSlime, -27, 12, 0.58, -0.3),
    at(blueSlime, 27, 12, 0.58, 0.3),
    at(bolt(cream), 0, -14, 0.66, -0.2),
  ),
  swarmLord: stack(at(trio(blueSlime), 0, 12, 0.9), at(crown, 0, -28, 0.56)),
  thickSkin: shield(blue),
  heavyHitter: hammer,
  regeneration: stack(cycle(green), at(heart, 0, 2, 0.5)),
  secondWind: badged(gust, heart),
  immortalGuard: stack(at(wings(cream), 0, 6, 0.95), at(shield(GOLD), 0, 12, 0.72), at(halo, 0, -38, 0.85)),
  bountifulHarvest: sheaf,
  autoRanch: badged(gear, baby),
  essenceMagnet: badged(magnet, essence),
  generousSpirit: gift,
  goldenRanch: stack(rays('#ff9c28'), at(house(yellow, '#ffe890'), 0, -2, 0.72)),
  warEconomy: stack(swords, at(token, 0, 6, 0.58)),
  speedDemon: stack(at(flame, -12, -2, 0.95, -1.2), at(redSlime, 14, 8, 0.7, 0.15)),
  legion: stack(
    at(flag, 6, -14, 0.8),
    at(shield(red), -30, 24, 0.48),
    at(shield(red), 30, 24, 0.48),
    at(shield(red), 0, 28, 0.52),
  ),
  seeker: stack(
    at(target, 12, -12, 0.8),
    stroked('M-46 20Q-30 54 -12 22', cyan, 8),
    at(arrow(cyan), -4, 10, 0.42, 0.6),
  ),
  chainSpark: stack(
    solid(ellipse(-32, 30, 15), violet),
    solid(ellipse(32, -30, 15), violet),
    at(bolt(yellow), 0, 0, 1, 0.3),
  ),
  splash,
};

export const GENE_EMBLEMS: Record<IconId<'gene'>, Emblem> = {
  fastStart: badged(chevrons(green), token),
  penDiscount: badged(fence, at(priceTag, -6, 0, 1.15, -0.4)),
  tokenBoost: badged(trio(token), up),
  babyMagnet: stack(at(magnet, -14, -14, 0.76, -0.75), at(baby, 20, 18, 0.68)),
  essenceDrop: trio(essence),
  maxSlimes: badged(blueSlime, plus(green)),
  evolutionSpeed: badged(hourglass, essence),
  kingLoot: stack(at(chest, 0, 16, 0.88), at(crown, 0, -28, 0.62)),
  crystalPath: badged(slime('crystal'), helix),
  shadowPath: badged(slime('shadow'), helix),
  startingElite: badged(slime('elite'), plus(green)),
  autoCollect: stack(cycle(cyan), at(essence, 0, 0, 0.56)),
  geneMastery: badged(helix, fivePoints(yellow)),
  slimeAura: stack(rays(green), at(plainSlime(ELITE_GOLD, 'happy'), 0, -2, 0.66)),
  ascension: stack(at(wings(cream), 0, -4), at(core, 0, 12, 0.62)),
  vigor: stack(flame, at(heart, 0, 18, 0.54)),
  insight: stack(at(eye, 0, 14), at(fivePoints(cyan), 0, -30, 0.46)),
  headStart: badged(flag, chevrons(orange)),
  foresight: badged(spyglass, scroll),
  haggler: badged(amulet, plus(green)),
  keepsake: badged(amulet, heart),
  sevenLeague: badged(boot, flag),
  broodiness: badged(stack(at(egg, 0, -12, 0.62), nest), plus(green)),
  longLine: badged(trio(baby), crown),
  farAfield: badged(pawPrint, helix),
};

export const MUTATION_EMBLEMS: Record<IconId<'mutation'>, Emblem> = {
  fightingBreeders: stack(at(swords, 0, -8), at(plainSlime(BREEDER_PINK), 0, 20, 0.7)),
  frostbite: stack(drop(blue), at(snowflake, 0, 14, 0.56)),
  lastGasp: stack(burst(orange), at(ghost, 0, 0, 0.62)),
  vampiric: badged(fangs, drop(red)),
  echo: stack(at(waves(violet), 22, 0), at(waves(violet), -22, 0, 1, Math.PI), at(fivePoints(yellow), 0, 0, 0.44)),
  livingHouse: badged(house(green), heart),
  babyBoom: stack(at(burst(yellow), 0, -6), at(trio(baby), 0, 6, 0.9)),
  thorns: stack(bramble, at(shield(pink), 0, 1, 0.46)),
};
