import { recordOf } from '../../content/catalogue.ts';
import { SKILL_IDS } from '../../content/skills.ts';
import { SLIME_KINDS } from '../../content/slimes.ts';
import type { Stats } from '../../content/stats.ts';
import type { Focus } from '../../protocol/engine.ts';
import type { FrameWriter } from '../../protocol/frame/index.ts';
import type { World } from '../sim/state/world.ts';
import type { Pools } from './effects/index.ts';
import type { Memory } from './picture/memory.ts';
import { createMemory } from './picture/memory.ts';
import type { Picture } from './picture/picture.ts';

/** Turns the world into frames. It never changes the world: all that it remembers is its own. */
export interface Scene {
  /** Reads the cues. Call it after every tick and every command, before they are emptied. */
  observe(world: World): void;
  /** Call it between `writer.begin` and `publish`. `more` draws last. */
  draw(world: World, focus: Focus, writer: FrameWriter, more?: (picture: Picture) => void): void;
  /** Forgets everything, for when the world is replaced. */
  reset(): void;
  /** Draws with this from now on. It forgets everything too. */
  use(repertoire: Repertoire): void;
}

/** All that a scene can draw. */
export interface Repertoire {
  subjects: readonly ((picture: Picture) => void)[];
  createPools(world: World): Pools;
  readCues(world: World, memory: Memory): void;
}

/** Signs are drawn to suit a field this wide. */
const CLEARING_WIDTH = 800;

function signScaleOf({ field: { bounds, scale } }: World): number {
  return Math.sqrt(Math.max(1, (bounds.right - bounds.left) / scale / CLEARING_WIDTH));
}

export function sceneOf(first: Repertoire): Scene {
  let repertoire = first;
  let remembered: Memory | null = null;
  let era = 0;
  const skills = recordOf(SKILL_IDS, () => false);
  // The stats are summed anew whenever a skill is learnt or lost.
  let skillsReadWith: Stats | null = null;

  function memoryOf(world: World): Memory {
    // A retry or a prestige puts another run in the same world.
    if (remembered?.run !== world.run) remembered = createMemory(world, ++era, repertoire.createPools(world));
    return remembered;
  }

  return {
    observe: (world) => repertoire.readCues(world, memoryOf(world)),
    draw(world, focus, writer, more) {
      const memory = memoryOf(world);
      const { tick, run } = world;
      if (world.stats !== skillsReadWith) for (const id of SKILL_IDS) skills[id] = run.skills.includes(id);
      skillsReadWith = world.stats;
      const outfits = SLIME_KINDS.map((kind) => world.profile.outfits[kind]);
      const spanTicks = tick - (memory.drawnTick ?? tick);
      const picture = { world, focus, writer, memory, outfits, skills, signScale: signScaleOf(world), tick, spanTicks };
      for (const draw of repertoire.subjects) draw(picture);
      more?.(picture);
      memory.drawnTick = tick;
    },
    reset() {
      remembered = null;
    },
    use(next) {
      repertoire = next;
      remembered = null;
    },
  };
}
