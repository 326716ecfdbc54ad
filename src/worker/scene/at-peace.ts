import type { Pools } from './effects/index.ts';
import { setLook } from './look.ts';
import { drawPortals } from './ranch/portals.ts';
import { drawHouse, drawScenery } from './ranch/scenery.ts';
import { drawStructures } from './ranch/structures.ts';
import { drawPads } from './ranch/towers.ts';
import { drawWildlife } from './ranch/wildlife.ts';
import type { Repertoire } from './scene.ts';
import { drawSlimes } from './slimes/bodies.ts';

/** Enough for the title's first frame. Foes, shots and effects are half of the scene's code, and are fetched after it. */
export const AT_PEACE: Repertoire = {
  subjects: [
    setLook,
    drawScenery,
    drawHouse,
    drawWildlife,
    drawPads,
    drawPortals,
    drawStructures,

    drawSlimes,
  ],
  // Nothing here begins an effect or reads one.
  createPools: () => ({}) as Pools,
  readCues: () => undefined,
};
