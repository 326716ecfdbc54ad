import type { Frame } from '../../protocol/frame/index.ts';

/** The moment of game time on screen, as how far it lags behind the newest frame's tick. */
export interface Playhead {
  tick: number;
  lagTicks: number;
  /** 0 at the frame's previous positions, 1 at its current ones. */
  blend: number;
}

/**
 * Runs at the game's pace and is held within the newest frame's span. A late frame makes it wait and an early one
 * pulls it on, so it falls into step by itself and the two threads need no common clock.
 */
export function advancePlayhead(
  playhead: Playhead,
  { tick, spanTicks, spanMs }: Pick<Frame, 'tick' | 'spanTicks' | 'spanMs'>,
  elapsedMs: number,
): void {
  const lag = spanMs > 0 ? playhead.lagTicks + (tick - playhead.tick) - (elapsedMs * spanTicks) / spanMs : 0;
  playhead.tick = tick;
  playhead.lagTicks = Math.max(0, Math.min(spanTicks, lag));
  playhead.blend = spanTicks > 0 ? 1 - playhead.lagTicks / spanTicks : 1;
}
