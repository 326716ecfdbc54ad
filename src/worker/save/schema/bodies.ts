import * as v from 'valibot';
import { BANNER_COUNT } from '../../../content/banners.ts';
import { recordOf } from '../../../content/catalogue.ts';
import { clamp } from '../../../content/growth.ts';
import { SQUAD_COUNT } from '../../../content/slimes.ts';
import { MAX_STRUCTURE_LEVEL, STRUCTURE_SPECS } from '../../../content/structures.ts';
import { createBodies, TABLE_NAMES, type TableName } from '../../sim/state/bodies.ts';
import type { BodiesSnapshot, TableSnapshot } from '../../sim/state/checkpoint.ts';
import { MAX_GENERATION, type Table } from '../../sim/state/table.ts';
import { INDEX_COLUMNS, LEGEND } from './legend.ts';
import { type Schema, shape, whole } from './parts.ts';

type Range = readonly [low: number, high: number];

const NEAR_FIELD: Range = [-2400, 2400];

/** By a column's name, in whichever table. A cast can leave an enemy below 0 HP until the next tick. */
const RANGES: Record<string, Range | undefined> = {
  health: [-1, 1],
  hp: [-1e100, 1e100],
  maxHp: [1e-3, 1e100],
  size: [0.1, 4],
  readiness: [-1, 100],
  brood: [0, 100],
  exposure: [0, 100],
  posted: [0, 1],
  champion: [0, 1],
  breed: [0, BANNER_COUNT],
  high: [0, 1],
  chill: [0, 1],
  squad: [0, SQUAD_COUNT],
  banner: [0, BANNER_COUNT - 1],
  marching: [0, 1],
  met: [0, 1],
  gorged: [0, 1],
  sunk: [0, 1],
  level: [0, MAX_STRUCTURE_LEVEL],
};

function rangeOf(table: TableName, name: string, column: Table['columns'][number]): Range {
  const list = INDEX_COLUMNS[table][name];
  if (list) return [0, LEGEND[list].length - 1];
  const listed = RANGES[name] ?? (/^[xy]$|[XY]$/.test(name) ? NEAR_FIELD : undefined);
  if (listed) return listed;
  if (column instanceof Uint8Array) return [0, 0xff];
  if (column instanceof Uint16Array) return [0, 0xffff];
  return [0, column instanceof Int32Array ? 0x7fffffff : column instanceof Float32Array ? 1e36 : 1e100];
}

/** Drops rows of an unknown kind and columns of an unknown name, and brings every value within its range. */
function mendTable(name: TableName, table: Table, given: TableSnapshot): TableSnapshot {
  const kindAt = (row: number) => given.columns.kind?.[row] ?? 0;
  const rows = given.rows
    .slice(0, table.id.length)
    .map((generation, row) => (LEGEND[INDEX_COLUMNS[name].kind][kindAt(row)] ? generation : 0));
  const columns: TableSnapshot['columns'] = {};
  table.columnNames.forEach((column, index) => {
    const [low, high] = rangeOf(name, column, table.columns[index]);
    const values = rows.map((generation, row) => {
      // Only a ruined outpost has no level.
      const least = column === 'level' && STRUCTURE_SPECS[kindAt(row)]?.role !== 'outpost' ? 1 : low;
      return generation === 0 ? 0 : clamp(given.columns[column]?.[row] ?? 0, least, high);
    });
    if (values.some(Boolean)) columns[column] = values;
  });
  return { generation: given.generation, rows, columns };
}

const generation = whole(0, MAX_GENERATION);
const TableSchema = shape<TableSnapshot>({
  generation,
  rows: v.array(generation),
  columns: v.record(v.string(), v.array(v.number())),
});

const TABLES = createBodies(1);

export const BodiesSchema: Schema<BodiesSnapshot> = v.object(
  recordOf(TABLE_NAMES, (name) =>
    v.pipe(
      TableSchema,
      v.transform((given) => mendTable(name, TABLES[name], given)),
    ),
  ),
);
