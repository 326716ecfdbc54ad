import type { HatId } from './drawn-kinds.ts';

export const CABINET_IDS = ['bricks', 'match', 'merge', 'satchel'] as const;
export type CabinetId = (typeof CABINET_IDS)[number];

/** The score that wins each cabinet's hat. */
export const CABINET_PRIZES: Record<CabinetId, [score: number, prize: HatId]> = {
  bricks: [11_000, 'hardHat'],
  match: [14_000, 'jester'],
  merge: [8_000, 'eggshell'],
  satchel: [9_000, 'explorer'],
};
