import { median } from '../../src/worker/bots/watch.ts';
import type { Evidence } from './evidence.ts';
import { ROWS } from './rows.ts';
import { tableOf } from './targets.ts';

/** The Pacing table in Markdown: each target beside the median over the seeds. */
export function pacingTable(seeds: Evidence[]): string {
  return tableOf(
    ROWS.map((row) => {
      const figures = seeds.map(row.measure).filter((figure) => figure !== undefined);
      return { ...row, result: figures.length > 0 ? median(figures) : undefined };
    }),
  );
}
