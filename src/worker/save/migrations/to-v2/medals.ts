import { type Feat, MEDAL_IDS, medalsFor } from '../../../../content/honours/medals.ts';
import type { Statistics } from '../../../../content/statistics.ts';
import type { Step } from '../parts/step.ts';

interface Records {
  statistics: Statistics;
  oaths?: string[];
  daily?: boolean;
}

const featOf = ({ statistics, oaths = [] }: Records): Feat => ({
  wave: statistics.bestWave,
  heartsLost: statistics.heartsLost,
  oaths: oaths.length,
});

/**
 * Version 1 was all played on Millbrook. The run in hand proves what it has done. A lifetime proves its best wave, and
 * gold only if it never lost a heart: its record of Oaths does not say how far they were kept.
 */
export const addMedals: Step = (save) => {
  const [profile, run] = [save.profile as Records, save.run as Records];
  const proved = profile.daily ? [] : [profile, run].flatMap((records) => medalsFor('millbrook', featOf(records)));
  Object.assign(profile, { medals: MEDAL_IDS.filter((id) => proved.includes(id)) });
};
