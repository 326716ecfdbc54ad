import type { VaultWareId } from './vault.ts';

/** Apart from the figures, which the first frame waits for. `fillBlurb` fills the blanks. */
export const VAULT_WORDS: Record<VaultWareId, { name: string; blurb: string }> = {
  gauntlet: { name: 'Gauntlet', blurb: 'Your taps hit the King {trialTap} harder.' },
  spyglass: { name: 'Spyglass', blurb: 'You have {trialWarning} more warning of his attacks.' },
  hourglass: { name: 'Golden Hour', blurb: 'A golden slime’s boost lasts {boostLength:times} as long.' },
  sceptre: { name: 'Sceptre', blurb: '+{income&damage} to all income and damage, in every run.' },
};
