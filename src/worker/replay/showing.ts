import type { Command, Verdict } from '../../protocol/commands.ts';
import type { Mismatch } from '../../protocol/replays.ts';
import type { TrialOrder, TrialView } from '../../protocol/trial.ts';
import type { Picture } from '../scene/picture/picture.ts';
import type { World } from '../sim/state/world.ts';

/** The two ways in which a world changes. They are handed in, since the title's first frame is drawn without their code. */
export interface Moves {
  step(world: World): void;
  apply(world: World, command: Command): Verdict;
}

/** A world that moves by itself, for the player to watch. */
export interface Showing {
  readonly world: World;
  step(): void;
  /** To be called before `world` is drawn, where it is only a copy of what `step` moves. */
  catchUp?(): void;
  /** The first so far, in a replay. */
  readonly mismatch?: Mismatch;
  /** The King's Trial also takes orders, and has a picture and a view of its own. */
  steer?(order: TrialOrder): void;
  readonly draw?: (picture: Picture) => void;
  takeView?(): TrialView;
}
