import { ABILITY_IDS } from '../../../content/abilities.ts';
import type { Handler } from './handler.ts';

/** It changes only in the Gene Lab, so the profile's is always that of the run. */
export const setLoadout: Handler<'loadout'> = ({ profile, run }, { abilities }) => {
  if (profile.statistics.prestiges === 0) return 'locked';
  if (run.phase !== 'lab') return 'notNow';
  profile.loadout = ABILITY_IDS.filter((id) => abilities.includes(id));
  return null;
};
