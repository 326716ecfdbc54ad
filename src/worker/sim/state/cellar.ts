import type { Cellar } from '../../../protocol/cellar.ts';

export const createCellar = (): Cellar => ({
  wares: [],
  off: [],
});
