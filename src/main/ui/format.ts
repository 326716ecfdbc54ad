export type Notation = 'standard' | 'scientific';

const SUFFIXES = ['M', 'B', 'T'];
const GROUPED = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 1 });

/** Rounds down, so that a purse never seems to hold a price that it cannot pay. */
export function formatNumber(value: number, notation: Notation): string {
  const whole = Math.floor(value);
  if (whole >= (notation === 'scientific' ? 1e4 : 1e15)) return whole.toExponential(2).replace('e+', 'e');
  if (whole < 1e6) return GROUPED.format(whole);
  const step = SUFFIXES.findLastIndex((_, index) => whole >= 1e6 * 1000 ** index);
  return `${Math.floor(whole / (1e5 * 1000 ** step)) / 10}${SUFFIXES[step]}`;
}

/** Keeps one decimal of a small figure, such as a rate. */
export const formatFigure = (value: number, notation: Notation): string =>
  value < 100 ? GROUPED.format(value) : formatNumber(Math.round(value), notation);

export function formatDuration(seconds: number): string {
  const whole = Math.round(seconds);
  const minutes = Math.floor(whole / 60);
  if (minutes === 0) return `${whole} s`;
  return minutes < 60 ? `${minutes} min ${whole % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** A share as a whole percentage that reads 100 only when it is complete. */
export const percentOf = (share: number): number => Math.floor(Math.min(1, Math.max(0, share)) * 100 + 1e-9);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
