import { BANNERS_BY_STAGE, MARCH, OPENINGS } from '../../src/content/banners.ts';
import { BIOMES } from '../../src/content/biomes.ts';
import { FEAST, OUTPOST_KINDS, OUTPOST_PAY, WINCH } from '../../src/content/fixtures.ts';
import { MAPS, PLAYED_MAPS } from '../../src/content/maps/catalogue/index.ts';
import { TERRAINS } from '../../src/content/maps/terrain.ts';
import { modified } from '../../src/content/modifiers.ts';
import { PENS } from '../../src/content/ranch.ts';
import { BASE_STATS } from '../../src/content/stats.ts';
import type { StructureKind } from '../../src/content/structures.ts';
import { STRUCTURES, structurePrice } from '../../src/content/structures.ts';
import { TOWER_KINDS, TOWERS } from '../../src/content/towers.ts';
import { percent, section, table } from './markdown.ts';

const pricesOf = (kind: StructureKind): string =>
  [1, 2, 3].map((level) => structurePrice(kind, level).amount).join(', ');

const maps = table(
  ['Map', 'World', 'Rule', 'Outposts', 'Pads', 'Barriers', 'Tokens each'],
  PLAYED_MAPS.map((id) => {
    const { name, biome, blurb, fixtures, pads } = MAPS[id];
    const { barriers, barrierCost } = modified(BASE_STATS, [[MAPS[id], 1]]);
    const outposts = fixtures.filter(({ kind }) => kind in OUTPOST_PAY).length;
    return [
      name,
      BIOMES[biome].name,
      blurb,
      outposts,
      pads.length,
      barriers,
      STRUCTURES.barrier.price.amount * barrierCost,
    ];
  }),
);

const openings = table(
  ['The forest falls back with', 'Or before wave', 'Squads'],
  OPENINGS.map(({ penLevel, wave }, opening) => [PENS[penLevel].name, wave, BANNERS_BY_STAGE[opening + 1]]),
);

const terrains = table(
  ['Terrain', 'Walkers', 'Slimes', 'HP lost if pushed in'],
  Object.values(TERRAINS).map(({ name, cost, footing, speed = 1, harm }) => [
    name,
    cost === 0 ? 'No' : `${percent(speed)} speed`,
    footing === 0 ? 'No' : 'Yes',
    harm ? percent(harm) : '',
  ]),
);

const towers = table(
  ['Tower', 'Tokens by level', 'Range', 'Splash', 'Share of the army’s damage'],
  TOWER_KINDS.map((kind) => {
    const { range, splash = '', armyShare } = TOWERS[kind];
    return [STRUCTURES[kind].name, pricesOf(kind), range, splash, armyShare.map(percent).join(', ')];
  }),
);

const outposts = table(
  ['Outpost', 'Tokens by level', 'Pays'],
  OUTPOST_KINDS.map((kind) => {
    const { currency, byLevel } = OUTPOST_PAY[kind];
    const pay =
      currency === 'tokens'
        ? `${byLevel.map(percent).join(', ')} of the wave’s reward`
        : `${byLevel.join(', ')} essence times the wave’s number`;
    return [STRUCTURES[kind].name, pricesOf(kind), pay];
  }),
);

export const GROUND = [
  section(
    'Maps',
    maps,
    openings,
    `In a fight on an opened map a slime leaps at most ${BASE_STATS.longestLeap}, and marches farther at ×${MARCH.pace} speed. It follows an enemy ${MARCH.leash} from its post.`,
    terrains,
    `A boss loses ${percent(WINCH.bossHarm)} of its HP when a bridge is dropped under it.`,
    towers,
    outposts,
    `An enemy that comes within ${FEAST.reach} of an outpost gets ×${FEAST.health} HP and ×${FEAST.damage} damage.`,
  ),
];
