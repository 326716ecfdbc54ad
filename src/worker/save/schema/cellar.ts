import { CELLAR_WARE_IDS } from '../../../content/cellar.ts';
import type { Cellar } from '../../../protocol/cellar.ts';
import { idsAmong, shape } from './parts.ts';

export const CellarSchema = shape<Cellar>({
  wares: idsAmong(CELLAR_WARE_IDS),
  off: idsAmong(CELLAR_WARE_IDS),
});
