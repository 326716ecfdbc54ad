import { getDotPath, safeParse } from 'valibot';
import { TICKS_PER_SECOND } from '../../content/time.ts';
import { type Readable, type Refused, refuse, type Summary } from '../../protocol/saves.ts';
import { restoreWorld } from '../sim/create.ts';
import { isOnFixedTerms } from '../sim/state/profile.ts';
import { type Snapshot, snapshotBodies } from '../sim/state/snapshot.ts';
import type { State, World } from '../sim/state/world.ts';
import { seal, unseal } from './envelope.ts';
import { MIGRATIONS, migrate, newestVersion } from './migrations/index.ts';
import type { Purpose } from './migrations/parts/step.ts';
import { rejoinWave } from './rejoin-wave.ts';
import { repairsBetween, withoutEchoes } from './repairs.ts';
import { SnapshotSchema } from './schema/index.ts';
import { applyLegend, LEGEND } from './schema/legend.ts';
import { isTree } from './schema/tree.ts';

export const SAVE_VERSION = newestVersion(MIGRATIONS);
const MOST_REPAIRS_TOLD = 20;

/** Null if the state holds a number that is not finite: such a save must never replace a good one. */
export function writeSave(state: State): string | null {
  const { tick, profile, run, checkpoint } = state;
  const snapshot: Snapshot = { tick, profile, run, bodies: snapshotBodies(state), checkpoint };
  try {
    return seal('save', SAVE_VERSION, { legend: LEGEND, ...snapshot });
  } catch {
    return null;
  }
}

function summaryOf({ tick, profile, run, bodies }: Snapshot): Summary {
  return {
    wave: run.wave,
    biome: run.biome,
    slimes: bodies.slimes.rows.filter(Boolean).length,
    tokens: run.purse.tokens,
    genes: profile.genes,
    prestiges: profile.statistics.prestiges,
    cores: profile.cores,
    bestWave: profile.statistics.bestWave,
    playedSeconds: tick / TICKS_PER_SECOND,
    daily: isOnFixedTerms(profile),
  };
}

/** Brings a save's data up to date, changing it, and checks it. `given` is what the schema was given. Never throws. */
export function checkSave(
  data: unknown,
  version: number,
  purpose: Purpose,
  migrations = MIGRATIONS,
): { ok: true; given: unknown; snapshot: Snapshot } | Refused {
  if (!isTree(data)) return refuse('invalid', 'save');
  try {
    migrate(data, version, purpose, migrations);
    const given = applyLegend(data);
    const { success, output, issues } = safeParse(SnapshotSchema, given, { abortEarly: true });
    return success
      ? { ok: true, given, snapshot: output }
      : refuse('invalid', 'save', getDotPath(issues[0])?.slice(0, 60));
  } catch {
    return refuse('invalid', 'save');
  }
}

/** The one reader, for stored saves, backups and imports. It takes any text and never throws. */
export function readSave(text: string, migrations = MIGRATIONS): (Readable & { snapshot: Snapshot }) | Refused {
  const newest = newestVersion(migrations);
  const opened = unseal('save', newest, text);
  if (!opened.ok) return opened;
  const checked = checkSave(opened.data, opened.version, 'play', migrations);
  if (!checked.ok) return checked;
  const { given, snapshot } = checked;
  const migrated = opened.version < newest;
  if (migrated) rejoinWave(snapshot.run);
  const repairs = withoutEchoes(repairsBetween(given, snapshot))
    // Its wave has changed, which is no fault of the save's.
    .filter((path) => !(migrated && path === 'run.spawned'))
    .slice(0, MOST_REPAIRS_TOLD);
  return { ok: true, snapshot, summary: summaryOf(snapshot), repairs, migrated };
}

/** For a save that has been read once already. */
export function worldOfSave(text: string): World {
  const read = readSave(text);
  if (!read.ok) throw new Error(read.reason);
  return restoreWorld(read.snapshot);
}
