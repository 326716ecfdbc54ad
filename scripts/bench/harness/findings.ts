import { median, quantile } from '../../../src/main/bench/figures.ts';

/** One line of the table of targets. */
export interface Finding {
  measure: string;
  target: string;
  result: string;
  /** Absent where a figure is only reported. */
  met?: boolean;
}

export interface Outcome {
  findings: Finding[];
  /** Every figure behind them, for `--json`. */
  figures: unknown;
  /** A table of the row's own: its header, then its lines. */
  details?: string[][];
}

export const shown = (value: number): string =>
  Number(value.toPrecision(3)).toLocaleString('en-GB', { maximumFractionDigits: 3 });

/** The median of the rounds, and their range. */
export function withSpread(values: number[]): string {
  const range = values.length > 1 ? ` (${shown(Math.min(...values))} to ${shown(Math.max(...values))})` : '';
  return shown(median(values)) + range;
}

export function atLeast(measure: string, least: number, value: number, note = ''): Finding {
  return { measure, target: `≥ ${least}×`, result: `${shown(value)}×${note && `: ${note}`}`, met: value >= least };
}

/** Holds the median of each round's own ratio to a target, as a shared processor changes speed between rounds. */
export function pairedAtLeast(measure: string, least: number, over: number[], under: number[], note: string): Finding {
  const ratios = over.map((figure, round) => figure / under[round]);
  const half = `${shown(quantile(ratios, 0.25))} to ${shown(quantile(ratios, 0.75))}`;
  return atLeast(measure, least, median(ratios), `${note}; the middle half of ${ratios.length} rounds gave ${half}`);
}

/** Measures each subject once a round, in an order that turns about, so that a slow spell falls on all alike. */
export async function interleaved<Subject, Figure>(
  subjects: readonly Subject[],
  rounds: number,
  measure: (subject: Subject, round: number) => Promise<Figure> | Figure,
): Promise<Figure[][]> {
  const figures = subjects.map((): Figure[] => []);
  for (let round = 0; round < rounds; round++) {
    const order = [...subjects.keys()];
    for (const at of round % 2 ? order.reverse() : order) figures[at].push(await measure(subjects[at], round));
  }
  return figures;
}
