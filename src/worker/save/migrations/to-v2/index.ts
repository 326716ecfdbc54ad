import type { Step } from '../parts/step.ts';
import { addArena } from './arena.ts';
import { addBanners } from './banners.ts';
import { addCellar } from './cellar.ts';
import { addChallenges } from './challenges.ts';
import { listFallen } from './fallen.ts';
import { addHerd } from './herd.ts';
import { addHero } from './hero.ts';
import { addKeystones } from './keystones.ts';
import { addLegend } from './legend.ts';
import { addMedals } from './medals.ts';
import { addPastimeStream } from './pastimes.ts';
import { addSite } from './site.ts';
import { addWards } from './wards.ts';

/** From version 1 to version 2, in order, with a file to each step. */
export const TO_V2: readonly Step[] = [
  addLegend,
  addSite,
  addPastimeStream,
  listFallen,
  addBanners,
  addKeystones,
  addHerd,
  addHero,
  addArena,
  addMedals,
  addChallenges,
  addCellar,
  addWards,
];
