import type { Mismatch } from '../../protocol/replays.ts';
import type { World } from '../sim/state/world.ts';

/** A world that moves by itself, for the player to watch. */
export interface Showing {
  readonly world: World;
  step(): void;
  /** To be called before `world` is drawn, where it is only a copy of what `step` moves. */
  catchUp?(): void;
  /** The first so far, in a replay. */
  readonly mismatch?: Mismatch;
}
