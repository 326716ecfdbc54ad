import type { StampedNotice } from '../../../protocol/events.ts';
import type { View } from '../../../protocol/view.ts';

const MOST_KEPT = 300;

export const createLog = () => ({
  seed: Number.NaN,
  tick: 0,
  notices: [] as StampedNotice[],
  /** Those heard since the break began that a retry returns to. */
  sinceCheckpoint: [] as StampedNotice[],
  /** While the house lies fallen. */
  lostWave: null as number | null,
});
type Log = ReturnType<typeof createLog>;

/** What this visit has seen of the run. The waves themselves are in the chronicle, which is saved. */
export const log = createLog();

/** What belongs to the player, and not to the run, is not taken back by a retry. */
function outlivesRetry(notice: StampedNotice): boolean {
  switch (notice.type) {
    case 'unlocked':
    case 'milestone':
    case 'bossFell':
    case 'goldenSlime':
    case 'relic':
    case 'fusion':
      return false;
    case 'contractDone':
      return notice.lesson === true;
    default:
      return true;
  }
}

export function keepLog(kept: Log, { seed, tick, wave }: View, notices: StampedNotice[]): void {
  if (seed !== kept.seed || tick < kept.tick) Object.assign(kept, createLog());
  if (kept.lostWave !== null && wave.phase !== 'defeat') {
    // Falling back goes to an earlier wave, and keeps everything.
    const retried = wave.number >= kept.lostWave;
    const undone = retried ? kept.sinceCheckpoint.filter((notice) => !outlivesRetry(notice)) : [];
    kept.notices = kept.notices.filter((notice) => !undone.includes(notice));
    kept.sinceCheckpoint = [];
  }
  Object.assign(kept, { seed, tick, lostWave: wave.phase === 'defeat' ? wave.number : null });
  if (notices.length === 0) return;
  kept.notices = [...kept.notices, ...notices].slice(-MOST_KEPT);
  const cleared = notices.findLast(({ type }) => type === 'waveCleared');
  kept.sinceCheckpoint = cleared
    ? notices.filter((notice) => notice.tick > cleared.tick)
    : [...kept.sinceCheckpoint, ...notices].slice(-MOST_KEPT);
}
