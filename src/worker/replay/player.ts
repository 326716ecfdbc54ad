import type { Chapter, Mismatch } from '../../protocol/replays.ts';
import { restoreWorld } from '../sim/create.ts';
import { type Snapshot, snapshotOf } from '../sim/state/snapshot.ts';
import type { World } from '../sim/state/world.ts';
import { advance, endingOf, type Playhead, startOf } from './chapter.ts';
import { openChapter } from './rules/index.ts';
import type { Showing } from './showing.ts';

/** Plays from one chapter to the end of the last, each under its own rules, and then stands still. */
export function playReplay(chapters: readonly Chapter[], from: number): Showing {
  const open = (at: number): Playhead => startOf(chapters[at], openChapter(chapters[at]));
  let at = from;
  let playhead = open(at);
  let mismatch: Mismatch | undefined;
  let finished = false;
  /** A prestige empties the field, so a replay that ends with one stays on the moment before. */
  let beforeLastCommands: Snapshot | null = null;
  let still: World | null = null;

  function endChapter(): void {
    const { chapter, game } = playhead;
    const next = at + 1 < chapters.length ? open(++at) : null;
    const ending = endingOf(playhead, next);
    if (ending === 'strayed' || ending === 'broken') mismatch ??= { wave: chapter.wave, how: ending };
    // Where they agree the old game stays, and with it the effects that the scene is drawing.
    if (next) playhead = ending === 'holds' ? startOf(next.chapter, game) : next;
    finished = !next;
  }

  function stepLastChapter(): boolean {
    const { chapter, game } = playhead;
    if (game.state.tick < chapter.endTick) return advance(playhead);
    const { run } = game.state;
    beforeLastCommands ??= snapshotOf(game.world);
    const goesOn = advance(playhead);
    if (game.state.run.startedAtTick !== run.startedAtTick) still ??= restoreWorld(beforeLastCommands);
    return goesOn;
  }

  return {
    get world() {
      return still ?? playhead.game.world;
    },
    get mismatch() {
      return mismatch;
    },
    catchUp: () => playhead.game.catchUp(),
    step() {
      const played = () => (at === chapters.length - 1 ? stepLastChapter() : advance(playhead));
      if (finished || played()) return;
      endChapter();
      if (!finished) played();
    },
  };
}
