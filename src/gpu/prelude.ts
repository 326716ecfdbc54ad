import { TICKS_PER_SECOND } from '../content/time.ts';
import {
  BEND,
  DRESSED_SEAM,
  DRESSING,
  FLAG,
  INSTANCE,
  INSTANCES_PER_ROW,
  type InstanceField,
  SHAPE,
  SHAPE_RADIUS,
} from '../protocol/frame/index.ts';
import { ACT_KEYS } from './acts.ts';
import { GLOBALS } from './globals.ts';
import { JELLY_FLOATS, JELLY_INTS } from './jelly.ts';
import { BEND_UNITS, FLASH_GAP_SECONDS } from './programs.ts';
import { SHAPE_ROWS } from './shapes.ts';
import { MAX_SPRITES, SPRITE_STEPS } from './sprite-table.ts';
import { TABLE_LAYOUT } from './tables.ts';
import { GOO, GROUND_TILE, TILE_ROWS } from './tiles.ts';

export type ValueType = 'float' | 'int' | 'uint' | 'vec2' | 'vec4' | 'uvec4';

/** How one shader language spells the few things that the prelude needs. */
export interface Dialect {
  type: Record<ValueType, string>;
  constant(name: string, type: ValueType, value: string): string;
  struct(name: string, members: [name: string, type: ValueType][]): string;
  globals(members: [name: string, type: ValueType][]): string;
  bitsToFloat: string;
  unpackFunction(parameters: string[], result: string): string;
}

export const prefixed = (prefix: string, values: Record<string, number>): [string, number][] =>
  Object.entries(values).map(([name, value]) => [`${prefix}_${name.replace(/[A-Z]/g, '_$&').toUpperCase()}`, value]);

const INTS = {
  ...TABLE_LAYOUT,
  ...JELLY_INTS,
  DRESSED_SEAM,
  ACT_KEYS,
  SHAPE_ROWS,
  MAX_SPRITES,
  INSTANCES_PER_ROW,
  TILE_ROWS,
};
const FLOATS = {
  ...JELLY_FLOATS,
  SHAPE_RADIUS,
  SPRITE_STEPS,
  TICKS_PER_SECOND,
  BEND_UNITS,
  FLASH_GAP_SECONDS,
  HIT_TICKS: 4,
  QUIVER_TICKS: 26,
  ...Object.fromEntries([
    ...prefixed('DRESSING', DRESSING),
    ...prefixed('GOO', GOO),
    ...prefixed('GROUND_TILE', GROUND_TILE),
  ]),
};
const PARTS = ['a', 'b', 'c'];

function unpack({ word, shift, bits, type, step }: InstanceField, dialect: Dialect): string {
  const source = `${PARTS[word >> 2]}.${'xyzw'[word & 3]}`;
  if (type === 'float') return `${dialect.bitsToFloat}(${source})`;
  const unsigned = `(${source} >> ${shift}u) & ${2 ** bits - 1}u`;
  if (type === 'id') return unsigned;
  const { int, float } = dialect.type;
  const steps =
    type === 'signed' ? `${int}(${source} << ${32 - shift - bits}u) >> ${32 - bits}u` : `${int}(${unsigned})`;
  return `${float}(${steps}) * ${step.toExponential()}`;
}

/** Shader source generated from the declarations in TypeScript, so that no offset or number is written twice. */
export function prelude(dialect: Dialect): string {
  const fields = Object.entries(INSTANCE);
  return [
    ...Object.entries(INTS).map(([name, value]) => dialect.constant(name, 'int', `${value}`)),
    ...Object.entries(FLOATS).map(([name, value]) => dialect.constant(name, 'float', value.toExponential())),
    ...[...prefixed('FLAG', FLAG), ...prefixed('SHAPE', SHAPE), ...prefixed('BEND', BEND)].map(([name, value]) =>
      dialect.constant(`${name}`, 'uint', `${value}u`),
    ),
    dialect.globals(Object.entries(GLOBALS).map(([name, size]) => [name, size === 1 ? 'float' : `vec${size}`])),
    dialect.struct(
      'Instance',
      fields.map(([name, { type }]) => [name, type === 'id' ? 'uint' : 'float']),
    ),
    dialect.unpackFunction(PARTS, `Instance(${fields.map(([, field]) => unpack(field, dialect)).join(',\n')})`),
  ].join('\n');
}
