import { markdownTable } from './terminal.ts';

export interface Target {
  what: string;
  unit: string;
  low?: number;
  high?: number;
}

/** With no result if its bots did not play. Something that never happened is Infinity. */
export interface Measured extends Target {
  result?: number;
}

const withUnit = (text: string, unit: string): string =>
  ['×', '%'].includes(unit) ? `${text}${unit}` : `${text} ${unit}`.trim();
const shown = (figure: number): string => (Number.isFinite(figure) ? String(Number(figure.toPrecision(3))) : 'never');

function rangeOf({ low, high, unit }: Target): string {
  if (low === high || high === 0) return withUnit(`${high}`, unit);
  return withUnit(
    low === undefined ? `at most ${high}` : high === undefined ? `at least ${low}` : `${low} to ${high}`,
    unit,
  );
}

export const holds = ({ result, low = Number.NEGATIVE_INFINITY, high = Number.MAX_VALUE }: Measured): boolean =>
  result !== undefined && result >= low && result <= high;

/** In Markdown: each target beside its result. */
export function tableOf(rows: readonly Measured[]): string {
  const lines = rows.map((row) =>
    row.result === undefined
      ? [row.what, rangeOf(row), 'not played', '']
      : [row.what, rangeOf(row), withUnit(shown(row.result), row.unit), holds(row) ? 'yes' : 'NO'],
  );
  return markdownTable([['What', 'Target', 'Result', 'Holds'], ...lines]);
}
