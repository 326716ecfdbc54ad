import { CABINET_IDS } from '../../../content/arcade.ts';
import { CELLAR_WARE_IDS } from '../../../content/cellar.ts';
import type { Cellar } from '../../../protocol/cellar.ts';
import { count, idsAmong, shape, tallies } from './parts.ts';

export const CellarSchema = shape<Cellar>({
  trialWins: count,
  trialTick: count,
  trophies: count,
  wares: idsAmong(CELLAR_WARE_IDS),
  off: idsAmong(CELLAR_WARE_IDS),
  bests: tallies(CABINET_IDS, () => count),
});
