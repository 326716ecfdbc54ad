import type { Command, Verdict } from '../protocol/commands.ts';
import {
  type Engine,
  type EngineStatus,
  type Focus,
  NO_FOCUS,
  type Origin,
  type Report,
  type Speed,
} from '../protocol/engine.ts';
import { createFramePublisher, type FrameChannel, type FramePublisher } from '../protocol/frame/index.ts';
import type { Inspection } from '../protocol/view.ts';
import { Loop } from './loop.ts';
import { openWorld } from './origins.ts';
import { Reporter } from './reporter.ts';
import { createScene } from './scene/index.ts';
import { apply } from './sim/commands/apply.ts';
import { hashOf } from './sim/state/hash.ts';
import type { World } from './sim/state/world.ts';
import { step } from './sim/step.ts';
import { inspect } from './view/inspect.ts';

const REPORT_MS = 95;

/** Owns the world, and feeds the page with frames and reports. */
export class RanchEngine implements Engine<FrameChannel> {
  private link: { frames: FramePublisher; onReport: (report: Report) => void } | null = null;
  private opened: World | null = null;
  private focus = NO_FOCUS;
  private reportedAt = 0;
  private readonly scene = createScene();
  private readonly reporter = new Reporter();
  private readonly loop = new Loop({
    tick: () => this.tick(),
    publish: (ticks, spanMs) => {
      this.draw(ticks, spanMs);
      if (performance.now() - this.reportedAt >= REPORT_MS) this.report();
    },
  });

  connect(channel: FrameChannel, onReport: (report: Report) => void): void {
    this.link = { frames: createFramePublisher(channel), onReport };
  }

  open(origin: Origin): void {
    this.loop.stop();
    this.opened = openWorld(origin);
    this.scene.reset();
    this.observe();
    this.show();
  }

  send(command: Command): Verdict {
    const verdict = apply(this.world, command);
    if (!verdict.ok) return verdict;
    this.observe();
    // While running, the next turn shows it; the report is only brought forward.
    if (this.loop.running) this.reportedAt = command.type === 'cursor' ? this.reportedAt : 0;
    else this.show();
    return verdict;
  }

  pause(on: boolean): void {
    if (on) this.loop.stop();
    else this.loop.start();
    if (on) this.show();
  }

  setSpeed(speed: Speed): void {
    this.loop.setSpeed(speed);
  }

  step(ticks: number): void {
    for (let done = 0; done < ticks; done++) this.tick();
    this.show();
  }

  setFocus(focus: Focus): void {
    this.focus = focus;
    if (this.opened && !this.loop.running) this.draw(0, 0);
  }

  inspect(id: number): Inspection | null {
    return this.opened && inspect(this.opened, id);
  }

  status(): EngineStatus {
    const { tick, run, slimes, enemies } = this.world;
    return {
      tick,
      paused: !this.loop.running,
      wave: run.wave,
      tokens: run.purse.tokens,
      essence: run.purse.essence,
      hearts: run.hearts,
      slimes: slimes.count,
      enemies: enemies.count,
      hash: hashOf(this.world),
    };
  }

  private get world(): World {
    if (!this.opened) throw new Error('No ranch is open yet.');
    return this.opened;
  }

  private tick(): void {
    const startedAt = performance.now();
    step(this.world);
    this.observe();
    this.reporter.spent(performance.now() - startedAt, 1);
  }

  private observe(): void {
    this.scene.observe(this.world);
    this.reporter.gather(this.world);
  }

  private draw(spanTicks: number, spanMs: number): void {
    if (!this.link) return;
    const startedAt = performance.now();
    const { frames } = this.link;
    frames.writer.begin(this.world.tick);
    this.scene.draw(this.world, this.focus, frames.writer);
    frames.publish(spanTicks, spanMs);
    this.reporter.spent(performance.now() - startedAt, 0);
  }

  private report(): void {
    this.reportedAt = performance.now();
    this.link?.onReport(this.reporter.take(this.world));
  }

  /** A still picture and a report of the world as it stands. */
  private show(): void {
    this.draw(0, 0);
    this.report();
  }
}
