import fc from 'fast-check';
import { CommandSchema } from '../../../protocol/commands.ts';
import type { TableName } from '../state/bodies.ts';
import { rowsOf } from '../state/table.ts';
import type { World } from '../state/world.ts';
import { MEADOW } from './meadow.ts';
import { limitOf, type Schema } from './schemas.ts';

type Loose = Record<string, unknown>;

function numberOf(schema: Schema, key: string): fc.Arbitrary<number> {
  const [min, max] = [limitOf(schema, 'min_value', -1e300), limitOf(schema, 'max_value', 1e300)];
  const likely = key === 'x' ? MEADOW.bounds.right : key === 'y' ? MEADOW.bounds.bottom : Math.min(max, 40);
  return fc.oneof(
    { weight: 8, arbitrary: fc.noBias(fc.integer({ min: Math.max(0, min), max: likely })) },
    { weight: 1, arbitrary: fc.constantFrom(min, max) },
  );
}

function arbitraryOf(schema: Schema, key = ''): fc.Arbitrary<unknown> {
  const { type, entries, item, wrapped, options } = schema;
  if (entries) {
    return fc.record(
      Object.fromEntries(Object.entries(entries).map(([name, each]) => [name, arbitraryOf(each, name)])),
    );
  }
  if (item) return fc.array(arbitraryOf(item), { maxLength: 8 });
  // A price drawn at random is nearly always wrong, and most purchases should go through.
  if (key === 'price') return fc.oneof({ weight: 9, arbitrary: fc.constant(undefined) }, fc.nat(100));
  if (wrapped) return fc.option(arbitraryOf(wrapped), { nil: type === 'nullable' ? null : undefined });
  if (options) return fc.constantFrom(...options);
  if (type === 'number') return numberOf(schema, key);
  if (type === 'string') return fc.string({ maxLength: limitOf(schema, 'max_length', 20) });
  if (type === 'boolean') return fc.boolean();
  if (type === 'literal') return fc.constant(schema.literal);
  throw new Error(`No arbitrary for a ${type}.`);
}

/** Drawn from the protocol's own schema, so that a new command is covered from its first day. */
export const anyCommand = fc.oneof(
  ...CommandSchema.options.map((schema) => arbitraryOf(schema as Schema) as fc.Arbitrary<Loose>),
);

const JUNK = [Number.NaN, Number.POSITIVE_INFINITY, -1, 0.5, 1e21, '', '__proto__', null, undefined, [], [null], {}];

/** A command with one field spoilt, or no command at all. */
export const anyNonsense = fc.oneof(
  fc.anything({ maxDepth: 1 }),
  fc.tuple(anyCommand, fc.nat(), fc.constantFrom<unknown>(...JUNK)).map(([command, index, junk]) => {
    const keys = Object.keys(command);
    return { ...command, [keys[(index + 1) % keys.length]]: junk };
  }),
);

const TABLE_OF: Record<string, TableName | undefined> = {
  mark: 'enemies',
  collect: 'pickups',
  upgrade: 'structures',
  relocate: 'structures',
  sell: 'structures',
};

/** Points a command's ids at entities that are on the field now. */
export function aimedAt(world: World, command: Loose): Loose {
  const table = world[TABLE_OF[String(command.type)] ?? 'slimes'];
  const rows = rowsOf(table);
  const living = (id: number) => (rows.length === 0 ? id : table.id[rows[id % rows.length]]);
  return {
    ...command,
    id: typeof command.id === 'number' ? living(command.id) : undefined,
    ids: Array.isArray(command.ids) ? command.ids.map(living) : undefined,
  };
}
