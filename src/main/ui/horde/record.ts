import * as v from 'valibot';
import { BREED_IDS } from '../../../content/breeds.ts';
import type { HordeView } from '../../../protocol/view.ts';
import { readLocal, writeLocal } from '../../local-storage.ts';

const KEY = 'horde';

const RecordSchema = v.object({
  bestSeconds: v.fallback(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e6)), 0),
  /** The breeds that were last taken in, by squad. */
  squads: v.fallback(v.array(v.fallback(v.nullable(v.picklist(BREED_IDS)), null)), []),
});
export type HordeRecord = v.InferOutput<typeof RecordSchema>;

/** It belongs to the browser and not to a ranch, as the daily run's results do. */
export function readRecord(): HordeRecord {
  try {
    return v.parse(RecordSchema, JSON.parse(readLocal(KEY) ?? '{}'));
  } catch {
    return { bestSeconds: 0, squads: [] };
  }
}

export function changeRecord(change: Partial<HordeRecord>): void {
  writeLocal(KEY, JSON.stringify({ ...readRecord(), ...change }));
}

/** Called every second, so that a best time survives the page being closed in the middle of it. */
export function noteTime({ seconds, whole }: Pick<HordeView, 'seconds' | 'whole'>): void {
  if (whole && Math.floor(seconds) > readRecord().bestSeconds) changeRecord({ bestSeconds: Math.floor(seconds) });
}

/** As 4:05. */
export const asClock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
