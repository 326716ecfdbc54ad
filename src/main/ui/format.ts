export type Notation = 'standard' | 'scientific';

const SUFFIXES = ['M', 'B', 'T'];
const GROUPED = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 1 });

/** `round` is applied to the last digit shown. A carry may reach the next power of ten, so it comes before the wording. */
function written(value: number, notation: Notation, round: (value: number) => number): string {
  const whole = round(value);
  const isScientific = (size: number) => size >= (notation === 'scientific' ? 1e4 : 1e15);
  const stepOf = (size: number) => SUFFIXES.findLastIndex((_, index) => size >= 1e6 * 1000 ** index);
  if (!isScientific(whole) && whole < 1e6) return GROUPED.format(whole);
  const unit = isScientific(whole) ? 10 ** (Math.floor(Math.log10(whole)) - 2) : 1e5 * 1000 ** stepOf(whole);
  const shown = round(whole / unit) * unit;
  if (isScientific(shown)) return shown.toExponential(2).replace('e+', 'e');
  return `${shown / (1e5 * 1000 ** stepOf(shown)) / 10}${SUFFIXES[stepOf(shown)]}`;
}

/** What is held is rounded down and a price up, so that a purse never seems to hold a price that it cannot pay. */
export const formatNumber = (value: number, notation: Notation): string => written(value, notation, Math.floor);
export const formatPrice = (value: number, notation: Notation): string => written(value, notation, Math.ceil);

/** Keeps one decimal of a small figure, such as a rate. */
export const formatFigure = (value: number, notation: Notation): string =>
  value < 100 ? GROUPED.format(value) : formatNumber(Math.round(value), notation);

/** Both are rounded up, so that the living never read 0 and the unhurt read full. */
export const formatHealth = (hp: number, maxHp: number, notation: Notation): string =>
  [hp, maxHp].map((value) => formatNumber(Math.ceil(value), notation)).join(' / ');

export function formatDuration(seconds: number): string {
  const whole = Math.round(seconds);
  const minutes = Math.floor(whole / 60);
  if (minutes === 0) return `${whole} s`;
  return minutes < 60 ? `${minutes} min ${whole % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** A share as a whole percentage that reads 100 only when it is complete. */
export const percentOf = (share: number): number => Math.floor(Math.min(1, Math.max(0, share)) * 100 + 1e-9);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
