import type { Chapter } from '../../protocol/saves.ts';
import { worldOfSave } from '../save/index.ts';
import { apply } from '../sim/commands/apply.ts';
import { hashOf } from '../sim/state/hash.ts';
import type { World } from '../sim/state/world.ts';
import { step } from '../sim/step.ts';

/** A world that moves by itself, for the player to watch. */
export interface Showing {
  readonly world: World;
  step(): void;
}

/** Plays from one chapter to the end of the last, and then stands still. */
export function playReplay(chapters: readonly Chapter[], from: number): Showing {
  let at = from;
  let world = worldOfSave(chapters[at].opening);
  let applied = 0;

  function applyDue(): void {
    const { commands } = chapters[at];
    while (applied < commands.length && commands[applied][0] <= world.tick) apply(world, commands[applied++][1]);
  }

  /** Under other rules a wave may have gone otherwise, so each begins from its own checkpoint. */
  function nextChapter(): void {
    const next = worldOfSave(chapters[++at].opening);
    applied = 0;
    // Where they agree the old world stays, and with it the effects that the scene is drawing.
    if (hashOf(next) !== hashOf({ ...world, checkpoint: null })) world = next;
  }

  return {
    get world() {
      return world;
    },
    step() {
      if (world.tick >= chapters[at].endTick && at + 1 < chapters.length) nextChapter();
      applyDue();
      if (world.tick < chapters[at].endTick) step(world);
    },
  };
}
