import type { Site } from '../content/maps/spec.ts';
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
import type { Replay } from '../protocol/replays.ts';
import type { Readable, Refused, Saved, WatchRequest } from '../protocol/saves.ts';
import { refuse } from '../protocol/saves.ts';
import type { TrialOrder } from '../protocol/trial.ts';
import type { Inspection } from '../protocol/view.ts';
import { Loop } from './loop.ts';
import { isRanch, openRanch } from './origins/ranch.ts';
import { playPeace } from './replay/peace.ts';
import { createSaveRecorder, type SaveRecorder } from './replay/save-recorder.ts';
import type { Moves, Showing } from './replay/showing.ts';
import { Reporter } from './reporter.ts';
import { readSave } from './save/index.ts';
import { AT_PEACE } from './scene/at-peace.ts';
import { sceneOf } from './scene/scene.ts';
import { dailySite } from './sim/effects/site.ts';
import { hashOf } from './sim/state/hash.ts';
import type { World } from './sim/state/world.ts';
import { inspect } from './view/inspect.ts';

const REPORT_MS = 95;
/** During one long `step`, reports are how the page knows that the worker has not hung. */
const SIGN_OF_LIFE_MS = 2000;

/** Owns the world, and feeds the page with frames and reports. */
export class RanchEngine implements Engine<FrameChannel> {
  private link: { frames: FramePublisher; onReport: (report: Report) => void } | null = null;
  private opened: SaveRecorder | null = null;
  private watched: { type: WatchRequest['type']; showing: Showing } | null = null;
  private readonly speeds = { game: 1, replay: 1, peace: 1, trial: 1 };
  private trials: typeof import('./trial/index.ts') | null = null;
  private replays: typeof import('./replay/on-demand.ts') | null = null;
  private inPlay: typeof import('./in-play.ts') | null = null;
  private completing: Promise<void> | null = null;
  /** Until their code has come a world stands still, and `send` waits. */
  private readonly moves: Moves = {
    step: (world) => this.inPlay?.step(world),
    apply: (world, command) => this.inPlay?.apply(world, command) ?? { ok: false, reason: 'notNow' },
  };
  private focus = NO_FOCUS;
  private reportedAt = 0;
  private readonly scene = sceneOf(AT_PEACE);
  private reporter = new Reporter();
  private readonly loop = new Loop({
    tick: () => this.tick(),
    publish: (ticks, spanMs) => {
      this.draw(ticks, spanMs);
      if (this.watched?.type === 'trial' || performance.now() - this.reportedAt >= REPORT_MS) this.report();
    },
  });

  connect(channel: FrameChannel, onReport: (report: Report) => void): void {
    this.link = { frames: createFramePublisher(channel), onReport };
  }

  completeScene(): Promise<void> {
    this.completing ??= import('./in-play.ts').then((inPlay) => {
      this.inPlay = inPlay;
      this.scene.use(inPlay.WHOLE);
      if (this.opened) this.draw(0, 0);
    });
    return this.completing;
  }

  open(origin: Origin, recordAs?: string, tail?: unknown): Saved | Promise<Saved> {
    if (origin.type === 'sandbox')
      return import('./sandbox/index.ts').then(({ openSandbox }) => this.take(openSandbox(origin.text)));
    const world = isRanch(origin) ? openRanch(origin) : this.inPlay?.openWorld(origin);
    if (!world) return this.completeScene().then(() => this.open(origin, recordAs, tail));
    return this.take(createSaveRecorder(world, recordAs ? { name: recordAs, origin, tail } : null, this.moves));
  }

  private take(opened: SaveRecorder): Saved {
    this.opened = opened;
    this.loop.stop();
    this.watch(null);
    return this.save();
  }

  watch(request: WatchRequest | null): void {
    this.watched = request && {
      type: request.type,
      showing: this.showingOf(request),
    };
    this.keepPace();
    this.reporter = new Reporter();
    this.scene.reset();
    this.observe();
    this.show();
    // The title speaks of the player's own ranch, even if a replay was the last thing reported.
    if (request?.type === 'peace') this.link?.onReport(new Reporter().take(this.saveRecorder.world));
  }

  save(): Saved {
    return this.saveRecorder.save();
  }

  examine(text: string): Readable | Refused {
    const read = readSave(text);
    return read.ok ? { ok: true, summary: read.summary, repairs: read.repairs, migrated: read.migrated } : read;
  }

  async writeReplay(replay: Replay): Promise<string> {
    return (await import('./replay/on-demand.ts')).writeReplay(replay);
  }

  async readReplay(text: string): Promise<{ ok: true; replay: Replay } | Refused> {
    this.replays ??= await import('./replay/on-demand.ts').catch(() => null);
    return this.replays?.readReplay(text) ?? refuse('noRules', 'replay');
  }

  send(command: Command): Verdict | Promise<Verdict> {
    if (!this.inPlay) return this.completeScene().then(() => this.send(command));
    // Time away is the ranch's due whatever is being watched; its summary waits until the ranch is back.
    if (this.watched && command?.type !== 'away') return { ok: false, reason: 'notNow' };
    const verdict = this.saveRecorder.apply(command);
    if (!verdict.ok) return verdict;
    this.observe();
    // While running, the next turn shows it; the report is only brought forward.
    if (this.loop.running)
      this.reportedAt = command.type === 'cursor' || command.type === 'steer' ? this.reportedAt : 0;
    else this.show();
    return verdict;
  }

  pause(on: boolean): void {
    if (on) this.loop.stop();
    else if (this.opened) this.loop.start();
    if (on && this.opened) this.show();
  }

  setSpeed(speed: Speed): void {
    this.speeds.game = speed;
    this.keepPace();
  }

  async loadTrial(): Promise<void> {
    this.trials ??= await import('./trial/index.ts');
  }

  steerTrial(order: TrialOrder): void {
    this.showing.steer?.(order);
  }

  setReplaySpeed(speed: number): void {
    this.speeds.replay = speed;
    this.keepPace();
  }

  async step(ticks: number): Promise<void> {
    if (!this.inPlay) await this.completeScene();
    for (let done = 0; done < ticks; done++) {
      this.tick();
      if (done > 0 && performance.now() - this.reportedAt > SIGN_OF_LIFE_MS) this.report();
    }
    this.show();
  }

  setFocus(focus: Focus): void {
    this.focus = focus;
    if (this.opened && !this.loop.running) this.draw(0, 0);
  }

  inspect(id: number): Inspection | null {
    return this.opened && inspect(this.world, id);
  }

  inspectAll(ids: number[]): (Inspection | null)[] {
    return ids.map((id) => this.inspect(id));
  }

  dailySite(seed: number): Site {
    return dailySite(seed);
  }

  status(): EngineStatus {
    const { tick, run, slimes, enemies } = this.world;
    return {
      tick,
      paused: !this.loop.running,
      map: run.site.map,
      wave: run.wave,
      tokens: run.purse.tokens,
      essence: run.purse.essence,
      hearts: run.hearts,
      slimes: slimes.count,
      enemies: enemies.count,
      hash: hashOf(this.world),
    };
  }

  private get saveRecorder(): SaveRecorder {
    if (!this.opened) throw new Error('No ranch is open yet.');
    return this.opened;
  }

  /** What is on the field: the player's own world, or one being watched. */
  private get showing(): Showing {
    return this.watched?.showing ?? this.saveRecorder;
  }

  private get world(): World {
    return this.showing.world;
  }

  private playReplay({ chapters, from }: Extract<WatchRequest, { type: 'replay' }>): Showing {
    if (!this.replays) throw new Error('A replay must be read before it is watched.');
    return this.replays.playReplay(chapters, from);
  }

  private showingOf(request: WatchRequest): Showing {
    if (request.type === 'replay') return this.playReplay(request);
    if (request.type === 'peace') return playPeace(this.saveRecorder.world, this.moves);
    if (!this.trials) throw new Error('The Trial is not loaded.');
    return new this.trials.Trial(this.saveRecorder);
  }

  private keepPace(): void {
    this.loop.setSpeed(this.speeds[this.watched?.type ?? 'game']);
  }

  private tick(): void {
    const startedAt = performance.now();
    this.showing.step();
    this.observe();
    this.reporter.spent(performance.now() - startedAt, 1);
  }

  private observe(): void {
    this.scene.observe(this.world);
    this.reporter.gather(this.world);
  }

  private draw(spanTicks: number, spanMs: number): void {
    const startedAt = performance.now();
    if (this.showing.catchUp) {
      this.showing.catchUp();
      this.observe();
    }
    if (!this.link) return;
    const { frames } = this.link;
    frames.writer.begin(this.world.tick);
    this.scene.draw(this.world, this.focus, frames.writer, this.showing.draw);
    frames.publish(spanTicks, spanMs);
    this.reporter.spent(performance.now() - startedAt, 0);
  }

  private report(): void {
    this.reportedAt = performance.now();
    const report = this.reporter.take(this.world);
    // The panels behind the title stay the player's own, and a replay's news is not news.
    if (this.watched?.type === 'peace') return;
    if (this.watched)
      Object.assign(report, { notices: [], mismatch: this.showing.mismatch, trial: this.showing.takeView?.() });
    else report.saveUpdate = this.saveRecorder.takeSaveUpdate(!this.loop.running) ?? undefined;
    this.link?.onReport(report);
  }

  /** A still picture and a report of the world as it stands. */
  private show(): void {
    this.draw(0, 0);
    this.report();
  }
}
