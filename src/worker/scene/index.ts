import { recordOf } from '../../content/catalogue.ts';
import { SKILL_IDS } from '../../content/skills.ts';
import { SLIME_KINDS } from '../../content/slimes.ts';
import type { Stats } from '../../content/stats.ts';
import type { Focus } from '../../protocol/engine.ts';
import type { FrameWriter } from '../../protocol/frame/index.ts';
import type { World } from '../sim/state/world.ts';
import { drawEffects } from './effects/index.ts';
import { expectBosses } from './foes/bosses.ts';
import { drawEnemies } from './foes/enemies.ts';
import { drawHazards } from './foes/hazards.ts';
import { drawHerd } from './herd/draw.ts';
import { setLook } from './look.ts';
import { drawPickups } from './pickups.ts';
import type { Memory } from './picture/memory.ts';
import { createMemory } from './picture/memory.ts';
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
import { drawShots } from './shots.ts';
import { drawBanners } from './slimes/banners.ts';
import { drawSlimes } from './slimes/bodies.ts';
import { drawLegion, drawOrders } from './slimes/orders.ts';
import { drawSynergies } from './slimes/synergies.ts';
import { drawSplashes } from './splashes.ts';

/** Turns the world into frames. It never changes the world: all that it remembers is its own. */
export interface Scene {
  /** Reads the cues. Call it after every tick and every command, before they are emptied. */
  observe(world: World): void;
  /** Call it between `writer.begin` and `publish`. */
  draw(world: World, focus: Focus, writer: FrameWriter): void;
  /** Forgets everything, for when the world is replaced. */
  reset(): void;
}

/** Signs are drawn to suit a field this wide. */
const CLEARING_WIDTH = 800;

/** Within a layer, later is on top: warnings cover guides, and pickups cover the fight. */
const SUBJECTS = [
  setLook,
  drawScenery,
  drawHouse,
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
  drawEnemies,
  drawBanners,
  drawHazards,
  drawShots,
  drawPickups,
  drawSplashes,
];

function signScaleOf({ field: { bounds, scale } }: World): number {
  return Math.sqrt(Math.max(1, (bounds.right - bounds.left) / scale / CLEARING_WIDTH));
}

export function createScene(): Scene {
  let remembered: Memory | null = null;
  let era = 0;
  const skills = recordOf(SKILL_IDS, () => false);
  // The stats are summed anew whenever a skill is learnt or lost.
  let skillsReadWith: Stats | null = null;

  function memoryOf(world: World): Memory {
    // A retry or a prestige puts another run in the same world.
    if (remembered?.run !== world.run) remembered = createMemory(world, ++era);
    return remembered;
  }

  return {
    observe: (world) => readCues(world, memoryOf(world)),
    draw(world, focus, writer) {
      const memory = memoryOf(world);
      const { tick, run } = world;
      if (world.stats !== skillsReadWith) for (const id of SKILL_IDS) skills[id] = run.skills.includes(id);
      skillsReadWith = world.stats;
      const outfits = SLIME_KINDS.map((kind) => world.profile.outfits[kind]);
      const spanTicks = tick - (memory.drawnTick ?? tick);
      const picture = { world, focus, writer, memory, outfits, skills, signScale: signScaleOf(world), tick, spanTicks };
      for (const draw of SUBJECTS) draw(picture);
      drawEffects(picture, memory.pools);
      memory.drawnTick = tick;
    },
    reset() {
      remembered = null;
    },
  };
}
