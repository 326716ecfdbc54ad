import type { Bonus } from './stats.ts';

/** In seconds of the ranch's own time: how long the King rests after a Trial, and how much of that a spar takes off. */
export const TRIAL_REST = { won: 120, lost: 40, sparred: 40 };
export const TRIAL_OUTCOMES = ['won', 'lost', 'sparred'] as const;
export type TrialOutcome = (typeof TRIAL_OUTCOMES)[number];

/** Priced in trophies. */
export const VAULT_WARES = {
  gauntlet: { price: 1, modifiers: [{ stat: 'trialTap', percent: 30 }] },
  spyglass: { price: 2, modifiers: [{ stat: 'trialWarning', percent: 40 }] },
  hourglass: { price: 2, modifiers: [{ stat: 'boostLength', percent: 100 }] },
  sceptre: {
    price: 4,
    modifiers: [
      { stat: 'income', percent: 8 },
      { stat: 'damage', percent: 8 },
    ],
  },
} satisfies Record<string, Bonus & { price: number }>;
export type VaultWareId = keyof typeof VAULT_WARES;

/** Once the wins have paid for the whole Vault, each pays corks besides its trophy. */
export const TRIAL_CORKS = {
  afterWins: Object.values(VAULT_WARES).reduce((sum, { price }) => sum + price, 0),
  each: 8,
};
export const corksForLevel = (level: number): number => (level > TRIAL_CORKS.afterWins ? TRIAL_CORKS.each : 0);
