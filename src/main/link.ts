import { effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Report } from '../protocol/engine.ts';
import type { FrameCapacity, FrameReader } from '../protocol/frame/index.ts';
import { createListeners } from './listeners.ts';
import { type RemoteEngine, startThread, type Thread } from './thread.ts';

/** The page's line to the simulation. It outlives any one worker, and any one world. */
export interface Link {
  readonly frames: FrameReader;
  ask: Thread['ask'];
  /** Makes a call that replaces the world, then tells the new world everything that `keep` holds. */
  open: Thread['ask'];
  /** Keeps the worker told: `tell` runs now, whenever the state changes, and after every `open`. */
  keep<Value>(state: ReadonlySignal<Value>, tell: (engine: RemoteEngine, value: Value) => Promise<void>): void;
  onReport(listener: (report: Report) => void): () => void;
  /** Has the worker fetch the code that plays and draws fights, once. */
  completeScene(): Promise<unknown>;
  /** Starts a new worker, with no world until the next `open`. */
  restart(): void;
}

export function createLink(capacity: FrameCapacity, onFailure: (reason: string) => void): Link {
  const reports = createListeners<[Report]>();
  const start = () => startThread({ capacity, onReport: reports.call, onFailure });
  const worldsOpened = signal(0);
  let thread = start();
  let sceneCompleted: Promise<unknown> | null = null;
  const completeScene = () => (sceneCompleted ??= thread.ask((engine) => engine.completeScene()));

  return {
    frames: { transport: thread.frames.transport, capacity, poll: () => thread.frames.poll() },
    ask: (call) => thread.ask(call),
    async open(call) {
      const answer = await thread.ask(call);
      worldsOpened.value++;
      return answer;
    },
    keep(state, tell) {
      effect(() => {
        const { value } = state;
        if (worldsOpened.value > 0) void thread.ask((engine) => tell(engine, value));
      });
    },
    onReport: reports.add,
    completeScene,
    restart() {
      thread.stop();
      thread = start();
      sceneCompleted = null;
      completeScene().catch((error) => onFailure(`The game could not be loaded again (${error}).`));
    },
  };
}

export function nextReport(link: Link): Promise<Report> {
  return new Promise((resolve) => {
    const stop = link.onReport((report) => {
      stop();
      resolve(report);
    });
  });
}
