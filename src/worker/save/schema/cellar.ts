import { CABINET_IDS } from '../../../content/arcade.ts';
import { CELLAR_WARE_IDS } from '../../../content/cellar.ts';
import { QUIZ } from '../../../content/keepers.ts';
import type { Cellar } from '../../../protocol/cellar.ts';
import { atMost, count, flag, idsAmong, shape, tallies, whole } from './parts.ts';

export const CellarSchema = shape<Cellar>({
  trialWins: count,
  trialTick: count,
  trophies: count,
  wares: idsAmong(CELLAR_WARE_IDS),
  off: idsAmong(CELLAR_WARE_IDS),
  found: flag,
  corks: whole(-1e6, 1e6),
  answered: atMost(QUIZ.questions, whole(0, QUIZ.questions - 1)),
  misses: whole(0, 1e6),
  sulk: count,
  bests: tallies(CABINET_IDS, () => count),
});
