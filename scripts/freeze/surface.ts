// What scripts can send to the game and read from it, as data that a later version can be held to.

import { CommandSchema } from '../../src/protocol/commands.ts';
import { limitOf, type Schema } from '../../src/worker/sim/testing/schemas.ts';

/** Every choice that a field has, and both ends of a range. */
function valuesOf(schema: Schema): unknown[] {
  const { type, options = [], entries = {}, wrapped, item } = schema;
  if (wrapped) return type === 'nullable' ? [...valuesOf(wrapped), null] : valuesOf(wrapped);
  if (item) return [[], valuesOf(item).slice(0, limitOf(schema, 'max_length', Number.POSITIVE_INFINITY))];
  switch (type) {
    case 'picklist':
      return [...options];
    case 'boolean':
      return [false, true];
    case 'number':
      return [limitOf(schema, 'min_value', 0), limitOf(schema, 'max_value', 1e9)];
    case 'string':
      return ['', 'a'.repeat(limitOf(schema, 'max_length', 1))];
    case 'object': {
      const fields = Object.entries(entries);
      const needed = fields.filter(([, field]) => field.type !== 'optional');
      return [
        Object.fromEntries(needed.map(([name, field]) => [name, valuesOf(field)[0]])),
        Object.fromEntries(fields.map(([name, field]) => [name, valuesOf(field).at(-1)])),
      ];
    }
    default:
      throw new Error(`No values are known for a schema of type ${type}.`);
  }
}

/** By a command's type, the values that each of its fields takes. An optional field's name ends in `?`. */
export type Commands = Record<string, Record<string, unknown[]>>;

export function describeCommands(commands: readonly Schema[] = CommandSchema.options): Commands {
  return Object.fromEntries(
    commands.map(({ entries: { type, ...fields } = {} }) => [
      type.literal,
      Object.fromEntries(
        Object.entries(fields).map(([name, field]) => [field.type === 'optional' ? `${name}?` : name, valuesOf(field)]),
      ),
    ]),
  );
}

/** Each command at its barest, and then with each value of each field in turn. */
export function examplesOf(commands: Commands): object[] {
  return Object.entries(commands).flatMap(([type, fields]) => {
    const needed = Object.entries(fields).filter(([name]) => !name.endsWith('?'));
    const bare = { type, ...Object.fromEntries(needed.map(([name, [first]]) => [name, first])) };
    const varied = Object.entries(fields).flatMap(([name, values]) =>
      values.map((value) => ({ ...bare, [name.replace('?', '')]: value })),
    );
    return [bare, ...varied];
  });
}

function fieldsIn(value: unknown, path: string): string[] {
  if (value === null || value === undefined) return [];
  if (Array.isArray(value)) return [`${path}: list`, ...value.flatMap((item) => fieldsIn(item, `${path}[]`))];
  if (typeof value !== 'object') return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([name, inner]) => fieldsIn(inner, path ? `${path}.${name}` : name));
}

/** Every field that any of these has, as `wave.roster[].count: number`. */
export const fieldsOf = (samples: readonly unknown[]): string[] => [
  ...new Set(samples.flatMap((sample) => fieldsIn(sample, ''))),
];
