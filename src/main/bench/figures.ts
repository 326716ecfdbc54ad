import { TICKS_PER_SECOND } from '../../content/time.ts';

/** The value that this share of the values do not exceed, or 0 if there are none. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.max(0, Math.ceil(sorted.length * share) - 1)] ?? 0;
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);
export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const rounded = (value: number): number => Number(value.toPrecision(4));

/** One frame drawn, with the worker's latest tick time. */
export interface Sample {
  frameMs: number;
  mainMs: number;
  gpuMs: number | null;
  tickMs: number;
  /** How far the battle moved on since the frame before. */
  ticks: number;
  instances: number;
}

/** Times are medians, but for the p99. */
export function figuresOf(samples: readonly Sample[]) {
  const all = (name: keyof Sample) => samples.map((sample) => sample[name]).filter((value) => value !== null);
  const seconds = sum(all('frameMs')) / 1000 || Infinity;
  return {
    fps: rounded(samples.length / seconds),
    frameMsP99: rounded(quantile(all('frameMs'), 0.99)),
    mainCpuMs: rounded(median(all('mainMs'))),
    tickMs: rounded(median(all('tickMs'))),
    gpuMs: all('gpuMs').length > 0 ? rounded(median(all('gpuMs'))) : null,
    instances: median(all('instances')),
    /** Game time over real time: under 1, the worker is falling behind. */
    pace: rounded(sum(all('ticks')) / TICKS_PER_SECOND / seconds),
  };
}
export type Figures = ReturnType<typeof figuresOf>;
