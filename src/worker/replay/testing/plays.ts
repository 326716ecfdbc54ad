import type { Origin } from '../../../protocol/engine.ts';
import type { Replay } from '../../../protocol/replays.ts';
import type { Controls } from '../../bots/campaign.ts';
import { openWorld } from '../../origins/index.ts';
import { botCommand } from '../../save/testing/games.ts';
import type { World } from '../../sim/state/world.ts';
import { readReplay } from '../file.ts';
import { createHeadlessRecording } from '../headless.ts';
import type { Showing } from '../showing.ts';
import { verifyReplay } from '../verify.ts';

/** The balanced bot plays. `afterTick` sees the world as the field would. */
export function botPlays(world: World, controls: Controls, ticks: number, afterTick?: (world: World) => void): void {
  for (let done = 0; done < ticks; done++) {
    const command = botCommand(world);
    if (command) controls.apply(command);
    controls.step();
    afterTick?.(world);
  }
}

export function recordBot(origin: Origin, ticks: number, afterTick?: (world: World) => void): Replay {
  const world = openWorld(origin);
  const recording = createHeadlessRecording(world, origin);
  botPlays(world, recording, ticks, afterTick);
  return recording.replays()[0];
}

export async function replayIn(text: string): Promise<Replay> {
  const read = await readReplay(text);
  if (!read.ok) throw new Error(read.reason);
  return read.replay;
}

export const verified = async (text: string) => verifyReplay(await replayIn(text), 1e6);

export function playedTo(showing: Showing, tick: number): World {
  showing.catchUp?.();
  for (let left = tick - showing.world.tick; left > 0; left--) showing.step();
  showing.catchUp?.();
  return showing.world;
}
