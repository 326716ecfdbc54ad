export const TICKS_PER_SECOND = 30;

export const ticks = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);
