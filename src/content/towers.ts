import type { PrizeId } from './prizes.ts';

export const TOWER_KINDS = ['arrowTower', 'cannonTower', 'frostTower', 'galeTower', 'ballistaTower'] as const;
export type TowerKind = (typeof TOWER_KINDS)[number];

export const TOWER_SHOTS = ['arrow', 'cannonball', 'frostBolt', 'gust', 'harpoon'] as const;

export interface TowerSpec {
  shot: (typeof TOWER_SHOTS)[number];
  range: number;
  reloadSeconds: number;
  /** By level: its damage a second, as a share of the whole army's, so that it keeps pace with it. */
  armyShare: readonly [number, number, number];
  splash?: number;
  slowSeconds?: number;
  /** How far its splash blows enemies back along their way. */
  push?: number;
  /** How many enemies a shot passes through. */
  pierce?: number;
  /** It is on sale only to a ranch that has won this. */
  prize?: PrizeId;
}

// biome-ignore format: a table reads best one row to an entry
export const TOWERS: Record<TowerKind, TowerSpec> = {
  arrowTower: { shot: 'arrow', range: 126, reloadSeconds: 0.5, armyShare: [0.16, 0.28, 0.44] },
  cannonTower: { shot: 'cannonball', range: 108, reloadSeconds: 1.6, armyShare: [0.09, 0.15, 0.23], splash: 46 },
  frostTower: { shot: 'frostBolt', range: 118, reloadSeconds: 0.8, armyShare: [0.03, 0.05, 0.075], splash: 30, slowSeconds: 2 },
  galeTower: { shot: 'gust', range: 118, reloadSeconds: 1.5, armyShare: [0.03, 0.05, 0.075], splash: 42, push: 36, prize: 'galeTower' },
  ballistaTower: { shot: 'harpoon', range: 230, reloadSeconds: 2.4, armyShare: [0.09, 0.15, 0.23], pierce: 4, prize: 'ballistaTower' },
};

/** How near a pad something must be put down to land on it. */
export const PAD_RADIUS = 24;
