/** Why a backup was made: as time passed, just before one of four events, or to set a damaged save aside. */
export const BACKUP_REASONS = ['timed', 'import', 'reset', 'prestige', 'migration', 'damaged'] as const;
export type BackupReason = (typeof BACKUP_REASONS)[number];

export interface Backup {
  reason: BackupReason;
  madeAt: number;
  text: string;
}

const MINUTE_MS = 60_000;
/** Each rung keeps the first backup from each of the last few periods of its length in which the game was played. */
const RUNGS_MS = [5 * MINUTE_MS, 60 * MINUTE_MS, 24 * 60 * MINUTE_MS];
const KEPT_OF_A_KIND = 3;

/** Takes and gives the newest first. Order is by arrival and not by `madeAt`, so a wrong clock wipes nothing out. */
export function thinned(backups: readonly Backup[]): Backup[] {
  const withReason = (reason: BackupReason) => backups.filter((backup) => backup.reason === reason);
  const timed = withReason('timed');
  const firstOfEachPeriod = (ms: number) =>
    timed.filter(({ madeAt }, at) => Math.floor(madeAt / ms) !== Math.floor(timed[at + 1]?.madeAt / ms));
  const kinds = [
    timed.slice(0, 1),
    ...RUNGS_MS.map(firstOfEachPeriod),
    ...BACKUP_REASONS.filter((reason) => reason !== 'timed').map(withReason),
  ];
  const kept = new Set(kinds.flatMap((kind) => kind.slice(0, KEPT_OF_A_KIND)));
  return backups.filter((backup) => kept.has(backup));
}
