import { TICKS_PER_SECOND } from '../content/time.ts';

/** The most real time that is made up after a stall; beyond it the game slows down instead of spiralling. */
const CATCH_UP_MS = 130;
const FRAME_MS = 1000 / TICKS_PER_SECOND;

export interface LoopHooks {
  tick(): void;
  /** After each turn's ticks, with the real time that they are to be played over. */
  publish(ticks: number, spanMs: number): void;
}

/** Turns real time into ticks. Each turn is a task of its own, so that messages are answered in between. */
export class Loop {
  private timer: ReturnType<typeof setTimeout> | null = null;
  private speed = 1;
  private lastTurnAt = 0;
  private owedMs = 0;

  constructor(private readonly hooks: LoopHooks) {}

  get running(): boolean {
    return this.timer !== null;
  }

  start(): void {
    if (this.running) return;
    this.lastTurnAt = performance.now();
    this.owedMs = this.turnMs;
    this.timer = setTimeout(this.turn, 0);
  }

  stop(): void {
    if (this.timer !== null) clearTimeout(this.timer);
    this.timer = null;
  }

  setSpeed(speed: number): void {
    this.speed = speed;
  }

  /** Above 1× a turn holds several ticks, so frames never come faster than 30 a second. */
  private get turnMs(): number {
    return FRAME_MS / Math.min(1, this.speed);
  }

  private readonly turn = (): void => {
    const startedAt = performance.now();
    const tickMs = FRAME_MS / this.speed;
    const elapsedMs = startedAt - this.lastTurnAt;
    this.owedMs = Math.min(this.owedMs + elapsedMs, CATCH_UP_MS);
    this.lastTurnAt = startedAt;
    let ticks = 0;
    // Timers fire a little early as well as late; rounding keeps the ticks in a turn steady.
    for (; this.owedMs >= tickMs / 2 && performance.now() - startedAt < FRAME_MS; this.owedMs -= tickMs, ticks++) {
      this.hooks.tick();
    }
    if (ticks > 0) this.hooks.publish(ticks, Math.max(ticks * tickMs, performance.now() - startedAt));
    if (this.running) this.timer = setTimeout(this.turn, this.turnMs - this.owedMs - (performance.now() - startedAt));
  };
}
