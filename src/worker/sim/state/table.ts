type Column = Float64Array | Float32Array | Int32Array | Uint16Array | Uint8Array;
export type Layout = Record<string, new (length: number) => Column>;

interface Rows {
  /** 0 marks a free row. */
  id: Int32Array;
  /** Rows from here on are free. */
  end: number;
  count: number;
  /** Goes into each new id, so that the id of a removed entity does not match its row's next tenant. */
  generation: number;
  readonly tag: number;
  readonly columnNames: readonly string[];
  readonly columns: readonly Column[];
  /** No row before this one is free. */
  firstFree: number;
}

/** Entities of one family, a typed array to a field. An entity keeps its row for life. */
export type Table<L extends Layout = Record<never, never>> = Rows & {
  readonly [Name in keyof L]: InstanceType<L[Name]>;
};

export const MAX_ROWS = 0x10000;
export const MAX_GENERATION = 0x7ff;

/** An id is 11 bits of generation, 3 of the table's tag and 16 of row. With one bit more, V8 would box it. */
export const idOf = (table: Table, generation: number, row: number): number =>
  (generation << 19) | (table.tag << 16) | row;

export function createTable<L extends Layout>(layout: L, tag: number, capacity: number): Table<L> {
  const columns = Object.entries(layout).map(([name, Type]) => [name, new Type(capacity)] as const);
  const rows: Rows = {
    id: new Int32Array(capacity),
    end: 0,
    count: 0,
    generation: 0,
    tag,
    columnNames: columns.map(([name]) => name),
    columns: columns.map(([, column]) => column),
    firstFree: 0,
  };
  return Object.fromEntries([...Object.entries(rows), ...columns]) as Table<L>;
}

/** Takes the lowest free row, all zeros. Gives -1 when the table is full. */
export function addRow(table: Table): number {
  let row = table.firstFree;
  while (row < table.end && table.id[row] !== 0) row++;
  if (row === table.id.length) return -1;
  table.generation = (table.generation % MAX_GENERATION) + 1;
  table.id[row] = idOf(table, table.generation, row);
  table.firstFree = row + 1;
  table.end = Math.max(table.end, row + 1);
  table.count++;
  return row;
}

export function removeRow(table: Table, row: number): void {
  table.id[row] = 0;
  for (let column = 0; column < table.columns.length; column++) table.columns[column][row] = 0;
  table.count--;
  table.firstFree = Math.min(table.firstFree, row);
  while (table.end > 0 && table.id[table.end - 1] === 0) table.end--;
}

export function clearTable(table: Table): void {
  table.id.fill(0, 0, table.end);
  for (const column of table.columns) column.fill(0, 0, table.end);
  table.end = table.count = table.firstFree = 0;
}

/** The row of a living entity, or -1. */
export function rowOf(table: Table, id: number): number {
  const row = id & (MAX_ROWS - 1);
  return id !== 0 && row < table.end && table.id[row] === id ? row : -1;
}

/** The living rows: all of them, or those of `ids`, once each. It allocates, so it is for commands and views. */
export function rowsOf(table: Table, ids?: readonly number[]): number[] {
  const rows: number[] = [];
  if (ids) return [...new Set(ids)].map((id) => rowOf(table, id)).filter((row) => row >= 0);
  for (let row = 0; row < table.end; row++) if (table.id[row] !== 0) rows.push(row);
  return rows;
}
