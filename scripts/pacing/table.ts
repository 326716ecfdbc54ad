import { median } from '../../src/worker/bots/watch.ts';
import type { Evidence } from './evidence.ts';
import { ROWS, type Row } from './rows.ts';
import { markdownTable } from './terminal.ts';

const withUnit = (text: string, unit: string): string => (unit === '×' ? `${text}×` : `${text} ${unit}`.trim());
const shown = (figure: number): string => (Number.isFinite(figure) ? String(Number(figure.toPrecision(3))) : 'never');

function targetOf({ low, high, unit }: Row): string {
  if (low === high || high === 0) return withUnit(`${high}`, unit);
  return withUnit(
    low === undefined ? `at most ${high}` : high === undefined ? `at least ${low}` : `${low} to ${high}`,
    unit,
  );
}

/** The Pacing table in Markdown: each target beside the median over the seeds. */
export function pacingTable(seeds: Evidence[]): string {
  const lines = ROWS.map((row) => {
    const figures = seeds.map(row.measure).filter((figure) => figure !== undefined);
    if (figures.length === 0) return [row.what, targetOf(row), 'not played', ''];
    const result = median(figures);
    const holds = result >= (row.low ?? Number.NEGATIVE_INFINITY) && result <= (row.high ?? Number.MAX_VALUE);
    return [row.what, targetOf(row), withUnit(shown(result), row.unit), holds ? 'yes' : 'NO'];
  });
  return markdownTable([['What', 'Target', 'Result', 'Holds'], ...lines]);
}
