import type { StampedNotice } from '../../../protocol/events.ts';
import type { View } from '../../../protocol/view.ts';

const MOST_KEPT = 300;

/** What this visit has seen of the run. The waves themselves are in the chronicle, which is saved. */
export const log = { seed: Number.NaN, tick: 0, notices: [] as StampedNotice[] };

export function keepLog({ seed, tick }: View, notices: StampedNotice[]): void {
  if (seed !== log.seed || tick < log.tick) log.notices = [];
  log.seed = seed;
  log.tick = tick;
  if (notices.length > 0) log.notices = [...log.notices, ...notices].slice(-MOST_KEPT);
}
