import { CABINET_IDS } from '../../../content/arcade.ts';
import { recordOf } from '../../../content/catalogue.ts';
import type { Cellar } from '../../../protocol/cellar.ts';

export const createCellar = (): Cellar => ({
  trialWins: 0,
  trialTick: 0,
  trophies: 0,
  wares: [],
  off: [],
  found: false,
  corks: 0,
  answered: [],
  misses: 0,
  sulk: 0,
  bests: recordOf(CABINET_IDS, () => 0),
});
