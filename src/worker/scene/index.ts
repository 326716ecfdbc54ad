import { createPools, drawEffects } from './effects/index.ts';
import { drawArena } from './foes/arena.ts';
import { expectBosses } from './foes/bosses.ts';
import { drawEnemies } from './foes/enemies.ts';
import { expectNatives } from './foes/habits.ts';
import { drawHazards } from './foes/hazards.ts';
import { drawChangeOfBody } from './foes/regent.ts';
import { hasThrong } from './foes/throng.ts';
import { drawGuardRings } from './foes/world-bosses.ts';
import { drawHerd } from './herd/draw.ts';
import { drawHero } from './hero/draw.ts';
import { setLook } from './look.ts';
import { drawPickups } from './pickups.ts';
import { drawCellarDoor } from './ranch/cellar.ts';
import { drawForecast } from './ranch/forecast.ts';
import { drawPedlar } from './ranch/pedlar.ts';
import { drawPlannedWays } from './ranch/planned-ways.ts';
import { drawPortals } from './ranch/portals.ts';
import { drawHouse, drawScenery } from './ranch/scenery.ts';
import { drawStructures } from './ranch/structures.ts';
import { drawPads } from './ranch/towers.ts';
import { drawWildlife } from './ranch/wildlife.ts';
import { drawZones } from './ranch/zones.ts';
import { readCues } from './reactions.ts';
import { type Repertoire, type Scene, sceneOf } from './scene.ts';
import { drawShots } from './shots.ts';
import { drawBanners } from './slimes/banners.ts';
import { drawSlimes } from './slimes/bodies.ts';
import { drawLegion, drawOrders } from './slimes/orders.ts';
import { drawSynergies } from './slimes/synergies.ts';
import { drawSplashes } from './splashes.ts';

/** Within a layer, later is on top: warnings cover guides, and pickups cover the fight. */
const SUBJECTS = [
  setLook,
  drawArena,
  drawScenery,
  drawHouse,
  drawCellarDoor,
  drawWildlife,
  drawForecast,
  drawZones,
  drawPads,
  drawPortals,
  drawPlannedWays,
  drawStructures,
  drawPedlar,
  drawHerd,
  drawSynergies,
  drawOrders,
  drawLegion,
  drawSlimes,
  expectBosses,
  expectNatives,
  drawGuardRings,
  drawEnemies,
  drawChangeOfBody,
  drawBanners,
  drawHero,
  drawHazards,
  drawShots,
  drawPickups,
  drawSplashes,
];

export const WHOLE: Repertoire = {
  subjects: [...SUBJECTS, (picture) => drawEffects(picture, picture.memory.pools)],
  createPools: (world) => createPools(hasThrong(world)),
  readCues,
};

export const createScene = (): Scene => sceneOf(WHOLE);
