import { armyOf } from '../../src/main/bench/army.ts';
import { NO_FOCUS, type Origin } from '../../src/protocol/engine.ts';
import { capacityFor, createFrame, FrameWriter } from '../../src/protocol/frame/index.ts';
import { openWorld } from '../../src/worker/origins.ts';
import { createScene } from '../../src/worker/scene/index.ts';
import { step } from '../../src/worker/sim/step.ts';

/** Two slimes to each enemy. */
export const battleOf = (units: number): Origin => ({ type: 'bench', ...armyOf(Math.round((units * 2) / 3)), seed: 1 });

/** Opens a world in Node, and gives a function that does the worker's work for one tick: the rules, then a frame. */
export function tickerOf(origin: Origin): () => void {
  const world = openWorld(origin);
  const scene = createScene();
  const capacity = capacityFor(world.slimes.id.length + world.enemies.id.length);
  const [writer, frame] = [new FrameWriter(capacity), createFrame(capacity)];
  return () => {
    step(world);
    scene.observe(world);
    world.cues.count = world.notices.length = 0;
    writer.begin(world.tick);
    scene.draw(world, NO_FOCUS, writer);
    writer.finish(frame, 1, 0);
  };
}
