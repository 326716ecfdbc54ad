import { type Command, isFrequent, type Verdict } from '../../protocol/commands.ts';
import type { Saved, SaveUpdate } from '../../protocol/saves.ts';
import { writeSave } from '../save/index.ts';
import { isExhibition } from '../sim/formulas/ground.ts';
import type { World } from '../sim/state/world.ts';
import { createRecorder, ENDS_A_LIFE, type RecordingRequest } from './recorder.ts';
import type { Moves } from './showing.ts';

const SAVE_MS = 1000;

/** Every change to the player's world goes through here, so that it is recorded and, in good time, saved. */
export interface SaveRecorder {
  readonly world: World;
  step(): void;
  apply(command: Command): Verdict;
  save(): Saved;
  /** What the next report should carry, if anything. A game that is standing still has nothing to wait for. */
  takeSaveUpdate(standing: boolean): SaveUpdate | null;
}

let serial = 0;

/** For a world that is never kept. */
export const blankSave = (): Saved => ({ serial: ++serial, text: null });

/** With no `recording`, the world is saved but leaves no replay. */
export function createSaveRecorder(world: World, recording: RecordingRequest | null, moves: Moves): SaveRecorder {
  const recorder = recording && createRecorder(world, recording);
  let beforeNewLife: string | null = null;
  let changed = false;
  let dueAtMs = 0;

  // Neither the benchmark nor a Horde is kept: writing their thousands would stall the fight.
  const save = (): Saved => ({
    serial: ++serial,
    text: isExhibition(world) ? null : writeSave(world),
    chapters: recorder?.chapters(),
  });

  return {
    world,
    save,
    step() {
      const { checkpoint } = world;
      moves.step(world);
      recorder?.stepped();
      changed = true;
      if (world.checkpoint !== checkpoint) dueAtMs = 0;
    },
    apply(command) {
      const before = ENDS_A_LIFE.includes(command?.type) ? writeSave(world) : null;
      const verdict = moves.apply(world, command);
      if (!verdict.ok) return verdict;
      recorder?.applied(command);
      beforeNewLife = before ?? beforeNewLife;
      changed = true;
      // A frequent command waits for the next save, like the fight itself.
      if (!isFrequent(command.type)) dueAtMs = 0;
      return verdict;
    },
    takeSaveUpdate(standing) {
      if (!changed || isExhibition(world) || (!standing && performance.now() < dueAtMs)) return null;
      const saveUpdate = { saved: save(), beforeNewLife };
      recorder?.forgetFinished();
      beforeNewLife = null;
      changed = false;
      dueAtMs = performance.now() + SAVE_MS;
      return saveUpdate;
    },
  };
}
