import { get, update } from 'idb-keyval';
import * as v from 'valibot';
import { openStore } from './database.ts';
import { BACKUP_REASONS, type Backup, thinned } from './ladder.ts';
import type { Slot } from './shelf.ts';

const store = openStore('backups');

const BackupSchema = v.object({ reason: v.picklist(BACKUP_REASONS), madeAt: v.number(), text: v.string() });

const sound = (found: unknown): Backup[] =>
  Array.isArray(found) ? found.filter((backup) => v.is(BackupSchema, backup)) : [];

/** The newest first. */
export const backupsOf = async (slot: Slot): Promise<Backup[]> => sound(await get(slot, store));

export const addBackup = (slot: Slot, backup: Backup): Promise<void> =>
  update(slot, (found) => thinned([backup, ...sound(found)]), store);
