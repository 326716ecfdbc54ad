import { idsOf } from './catalogue.ts';
import { KEEPERS_WARES } from './keepers.ts';
import type { Bonus } from './stats.ts';
import { VAULT_WARES } from './vault.ts';

/** Only the figures, since the first frame waits for them. Names and blurbs are with the shop that sells it. */
export interface CellarWare extends Bonus {
  /** In its shop's own currency. */
  price: number;
}

/** The wares of every shop in the cellar. Each one that is owned, and not switched off, is a bonus in force. */
export const CELLAR_WARES = { ...VAULT_WARES, ...KEEPERS_WARES };
export type CellarWareId = keyof typeof CELLAR_WARES;
export const CELLAR_WARE_IDS = idsOf(CELLAR_WARES);
