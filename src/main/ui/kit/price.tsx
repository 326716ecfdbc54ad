import { idsOf } from '../../../content/catalogue.ts';
import type { Currency, Reward } from '../../../content/economy.ts';
import type { IconName } from '../../../content/icons.ts';
import { Icon } from './icon.tsx';
import { number, price } from './numbers.ts';

export const CURRENCIES: Record<Currency, { name: string; icon: IconName; blurb: string }> = {
  tokens: { name: 'Tokens', icon: 'ui-token', blurb: 'From Breeders, babies, pens and waves. They buy slimes.' },
  essence: {
    name: 'Essence',
    icon: 'ui-essence',
    blurb: 'Enemies drop it. Tap it before it fades; it evolves slimes.',
  },
  crowns: { name: 'Crowns', icon: 'ui-crown', blurb: 'Kings drop them. Prestige turns them into genes.' },
  points: { name: 'Slime Points', icon: 'ui-point', blurb: 'From waves, goals and Kings. They buy skills.' },
  genes: { name: 'Genes', icon: 'ui-gene', blurb: 'They outlive the ranch. Spend them in the Gene Lab.' },
};

function Sum({ currency, text }: { currency: Currency; text: string }) {
  return (
    <span class="price">
      <Icon name={CURRENCIES[currency].icon} />
      {text}
      <span class="unseen"> {CURRENCIES[currency].name}</span>
    </span>
  );
}

/** What something costs, never rounded down; or with `gain` what it pays, never rounded up. */
export const Price = ({ currency, amount, gain }: { currency: Currency; amount: number; gain?: boolean }) => (
  <Sum currency={currency} text={gain ? `+${number(amount)}` : price(amount)} />
);

/** What the player holds or has earned, never rounded up. */
export const Amount = ({ currency, amount }: { currency: Currency; amount: number }) => (
  <Sum currency={currency} text={number(amount)} />
);

export function Rewards({ reward }: { reward: Reward }) {
  const paid = idsOf(CURRENCIES).filter((currency) => (reward[currency] ?? 0) >= 1);
  return (
    <span class="rewards">
      {paid.map((currency) => (
        <Price key={currency} currency={currency} amount={reward[currency] ?? 0} gain />
      ))}
    </span>
  );
}
