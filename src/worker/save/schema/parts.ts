// A value of the wrong type refuses the save. One of the right type that is out of range, or unknown, is mended.

import * as v from 'valibot';
import { recordOf } from '../../../content/catalogue.ts';
import { clamp } from '../../../content/growth.ts';

export type Schema<Output> = v.GenericSchema<unknown, Output>;

/** An object that fails to compile until every field of `Data` has a schema. */
export const shape = <Data>(fields: { [Name in keyof Data]-?: Schema<Data[Name]> }): Schema<Data> =>
  v.object(fields as v.ObjectEntries) as Schema<Data>;

const mended = (mend: (value: number) => number): Schema<number> => v.pipe(v.number(), v.transform(mend));

export const between = (low: number, high: number) => mended((value) => clamp(value, low, high));
export const whole = (low: number, high: number) => mended((value) => clamp(Math.trunc(value), low, high));
export const indexInto = (list: readonly unknown[]) => whole(0, list.length - 1);

/** Far past any play, and small enough that sums and products of a few stay finite. */
export const amount = between(0, 1e100);
export const count = whole(0, Number.MAX_SAFE_INTEGER);
/** For a count that the rules loop over or compound. */
export const level = whole(0, 1000);
export const timer = whole(0, 1e7);
export const entity = whole(0, 0x7fffffff);
export const flag = v.boolean();

const isAmong = <Id extends string>(ids: readonly Id[], id: string | null): id is Id => ids.includes(id as Id);

/** An unknown id gives way to `otherwise`. */
export const idAmong = <Id extends string, Otherwise extends Id | null>(ids: readonly Id[], otherwise: Otherwise) =>
  v.pipe(
    v.nullable(v.string()),
    v.transform((id): Id | Otherwise => (isAmong(ids, id) ? id : otherwise)),
  );

/** Unknown and repeated ids are dropped. */
export const idsAmong = <Id extends string>(ids: readonly Id[]): Schema<Id[]> =>
  v.pipe(
    v.array(v.string()),
    v.transform((given) => [...new Set(given)].filter((id) => isAmong(ids, id))),
  );

/** A value for each id. With `usual` for those that are missing, a catalogue can grow without a migration. */
export function each<Id extends string, Value>(
  ids: readonly Id[],
  schemaOf: (id: Id) => Schema<Value>,
  usual: (id: Id) => Value,
): Schema<Record<Id, Value>> {
  return v.object(recordOf(ids, (id) => v.optional(schemaOf(id), () => usual(id)))) as Schema<Record<Id, Value>>;
}

/** A number for each id, and 0 for one that is missing. */
export const tallies = <Id extends string>(ids: readonly Id[], schemaOf: (id: Id) => Schema<number>) =>
  each(ids, schemaOf, () => 0);

export const atMost = <Item>(length: number, item: Schema<Item>): Schema<Item[]> =>
  v.pipe(
    v.array(item),
    v.transform((items) => items.slice(0, length)),
  );

export const exactly = <Item>(length: number, item: Schema<Item>, missing: Item): Schema<Item[]> =>
  v.pipe(
    v.array(item),
    v.transform((items) => Array.from({ length }, (_, at) => items[at] ?? missing)),
  );
