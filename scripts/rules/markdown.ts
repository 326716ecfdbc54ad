export type Cell = string | number;

const shown = (cell: Cell): string =>
  typeof cell === 'number' ? cell.toLocaleString('en-GB', { maximumFractionDigits: 2 }) : cell;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export const table = (header: string[], rows: Cell[][]): string =>
  [header, header.map(() => '---'), ...rows].map((row) => `| ${row.map(shown).join(' | ')} |`).join('\n');

export const section = (title: string, ...parts: string[]): string => [`## ${title}`, ...parts].join('\n\n');
