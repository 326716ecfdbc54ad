import { ticks } from '../../../content/time.ts';
import { corksForLevel, TRIAL_REST, VAULT_WARES } from '../../../content/vault.ts';
import { shortenRest } from '../effects/trial.ts';
import { cellarIsOpen } from '../formulas/cellar.ts';

import type { Handler } from './handler.ts';

/** The fight itself is on a copy of the ranch, in `src/worker/trial`. Only how it ended comes here. */
export const endTrial: Handler<'trial'> = (world, { outcome }) => {
  const { cellar } = world.profile;
  if (!cellarIsOpen(world.profile)) return 'locked';
  if (outcome === 'sparred') {
    shortenRest(world, TRIAL_REST.sparred);
    return null;
  }
  if (world.tick < cellar.trialTick) return 'notNow';
  cellar.trialTick = world.tick + ticks(TRIAL_REST[outcome]);
  if (outcome === 'won') {
    cellar.trialWins++;
    cellar.trophies++;
    cellar.corks += corksForLevel(cellar.trialWins);
  }
  return null;
};

export const buyFromVault: Handler<'vault'> = ({ profile: { cellar } }, { ware }) => {
  if (cellar.wares.includes(ware)) return 'maxed';
  if (cellar.trophies < VAULT_WARES[ware].price) return 'trophies';
  cellar.trophies -= VAULT_WARES[ware].price;
  cellar.wares.push(ware);
  return null;
};
