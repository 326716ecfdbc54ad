import type { Currency } from '../../../content/economy.ts';
import type { View } from '../../../protocol/view.ts';
import { percentOf } from '../format.ts';
import { capIn } from '../purse-caps.ts';

const WARNING_PERCENT = 90;

/** How full a purse is, in per cent, once that is worth a warning. */
export function fullnessOf(view: View, currency: Currency): number | null {
  const percent = percentOf(view.purse[currency] / capIn(view, currency));
  return percent >= WARNING_PERCENT ? percent : null;
}
