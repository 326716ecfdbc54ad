import type { AbilityId } from './abilities.ts';
import type { Bonus } from './stats.ts';

export const LOADOUT = { abilities: 3, payPercent: 30, waitPercent: -30 };

export const LOADOUT_BONUS: Bonus = {
  modifiers: [
    { stat: 'waveReward', percent: LOADOUT.payPercent },
    { stat: 'abilitySeconds', percent: LOADOUT.waitPercent },
  ],
};

/** An empty loadout leaves nothing behind. */
export const isLeftBehind = (loadout: readonly AbilityId[], ability: AbilityId): boolean =>
  loadout.length > 0 && !loadout.includes(ability);
