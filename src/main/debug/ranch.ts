import type { Command, Verdict } from '../../protocol/commands.ts';
import type { EngineStatus } from '../../protocol/engine.ts';
import type { FrameReader } from '../../protocol/frame/index.ts';
import type { View } from '../../protocol/view.ts';
import type { BenchResult } from '../bench/measurements.ts';
import type { Controls } from '../game.ts';
import type { Link } from '../link.ts';
import type { Rect, Stage, StageStats } from '../stage/types.ts';
import type { Session } from '../storage/session.ts';
import type { Entity } from './entities.ts';

export interface Running {
  game: Controls;
  link: Link;
  stage: Stage;
  /** Not on the benchmark page. */
  session?: Session;
  /** Only on the benchmark page. */
  benchResult?(): Promise<BenchResult>;
}

export interface RanchStatus
  extends EngineStatus,
    Pick<StageStats, 'backend' | 'quality' | 'renderScale' | 'drawCalls'> {
  transport: FrameReader['transport'];
  field: Rect;
}

/** What `debug=1` offers to scripts. Its names and meanings are kept from release to release. */
export interface Ranch {
  ready: Promise<void>;
  status(): Promise<RanchStatus>;
  entities(): Promise<Entity[]>;
  pause(on: boolean): Promise<void>;
  step(ticks: number): Promise<void>;
  exportSave(): Promise<string>;
  importSave(text: string): Promise<{ ok: true } | { ok: false; reason: string }>;
  benchResult(): Promise<BenchResult>;
  send(command: Command): Promise<Verdict>;
  view(): Promise<View>;
}

declare global {
  interface Window {
    ranch: Ranch;
    ranchStage: Stage;
  }
}

async function engineStatus(link: Link): Promise<EngineStatus> {
  const status = await link.ask((engine) => engine.status());
  if (!status) throw new Error('The worker has stopped.');
  return status;
}

function sessionOf({ session }: Running): Session {
  if (!session) throw new Error('The benchmark has no save.');
  return session;
}

/** Frames and reports travel apart from a call's answer, so they may come after it. */
async function caughtUp({ game, link, stage, session }: Running): Promise<void> {
  for (;;) {
    const { tick, paused } = await engineStatus(link);
    await stage.drawn();
    if (
      !paused ||
      session?.watching.peek() === 'peace' ||
      (stage.stats.tick === tick && game.view.peek().tick === tick)
    )
      return;
    await new Promise(requestAnimationFrame);
  }
}

export function exposeRanch(started: Promise<Running>): void {
  /** Every member waits for the first frame. */
  const member =
    <Args extends unknown[], Answer>(run: (running: Running, ...args: Args) => Promise<Answer> | Answer) =>
    async (...args: Args) =>
      run(await started, ...args);

  window.ranch = {
    ready: started.then(({ stage }) => {
      window.ranchStage = stage;
    }),
    status: member(async ({ link, stage }) => {
      const status = await engineStatus(link);
      const { backend, quality, renderScale, drawCalls } = stage.stats;
      const field = stage.camera.fieldRect();
      return { ...status, backend, transport: link.frames.transport, quality, renderScale, drawCalls, field };
    }),
    entities: member(async ({ stage, game, link }) =>
      (await import('./entities.ts')).listEntities(stage, game.view.peek(), link),
    ),
    pause: member(async (running, on: boolean) => {
      await running.game.pause(Boolean(on));
      if (on) await caughtUp(running);
    }),
    step: member(async (running, ticks: number) => {
      if (!Number.isInteger(ticks) || ticks < 0) throw new RangeError('step takes a whole number of ticks.');
      await running.link.ask((engine) => engine.step(ticks));
      await caughtUp(running);
    }),
    exportSave: member((running) => sessionOf(running).currentSave()),
    importSave: member(async (running, given: string) => {
      const session = sessionOf(running);
      const text = String(given ?? '');
      const read = await session.examine(text);
      if (!read.ok) return { ok: false, reason: read.reason };
      try {
        await running.game.pause(true);
        await session.importSave(text, read.summary.daily ? null : session.openedSlot.peek());
      } catch (error) {
        return { ok: false, reason: (error as Error).message };
      }
      await caughtUp(running);
      return { ok: true };
    }),
    benchResult: member(({ benchResult }) => {
      if (!benchResult) throw new Error('There is a benchmark result only under scene=bench.');
      return benchResult();
    }),
    send: member(async (running, command: Command) => {
      const verdict = await running.game.send(command);
      await caughtUp(running);
      return verdict;
    }),
    view: member(({ game }) => game.view.peek()),
  };
}
