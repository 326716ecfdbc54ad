import { type Currency, capOf } from '../../content/economy.ts';
import type { View } from '../../protocol/view.ts';

export const capIn = ({ prestige }: View, currency: Currency): number => capOf(currency, prestige.ascension.cores);

/** How much more a purse can take. */
export const roomIn = (view: View, currency: Currency): number => capIn(view, currency) - view.purse[currency];
