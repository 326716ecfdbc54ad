import { FAMILIES, type Good, iconOf, nameOf } from '../../../../../arcade/merge/goods.ts';
import { type MergeGame, priceOf } from '../../../../../arcade/merge/rules.ts';
import type { IconName } from '../../../../../content/icons.ts';
import { Icon } from '../../../kit/index.ts';

/** Two take turns at each place in the queue. */
const CUSTOMERS: IconName[] = [
  'ui-pedlar',
  'ui-foreman',
  'slime-breeder',
  'slime-crystal',
  'slime-shadow',
  'enemy-thief',
];
/** The spot of what is in the hand, which can be dragged as if it lay on the board. */
export const HAND = -1;

function Tier({ tier }: Good) {
  return (
    <span class="tier" aria-hidden="true">
      {tier + 1}
    </span>
  );
}

/** The orders, each with the ladder that leads to it, and what is to be put down. */
export function Stall({ orders, queue: [inHand, ...coming], gloves }: MergeGame) {
  return (
    <div class="arcade-side">
      <ul class="market-orders" aria-label="Orders">
        {orders.map((order, at) => (
          <li key={order.id} class={`family-${order.family}`}>
            <Icon class="customer" name={CUSTOMERS[2 * at + (order.id % 2)]} />
            <span class="ladder">
              {FAMILIES[order.family].slice(0, order.tier).map(([name, icon]) => (
                <Icon key={name} name={icon} />
              ))}
            </span>
            <Icon class="wanted" name={iconOf(order)} label={nameOf(order)} />
            <Tier {...order} />
            <b>
              {priceOf(order)}
              {order.tip > 0 && <small> +{order.tip} tip</small>}
            </b>
          </li>
        ))}
      </ul>
      <div class="arcade-plates">
        <p class="arcade-plate market-queue">
          <span role="status" class={`in-hand family-${inHand.family}`} data-spot={HAND}>
            <Icon key={inHand.id} name={iconOf(inHand)} label={`In hand: ${nameOf(inHand)}`} />
            <Tier {...inHand} />
          </span>
          then
          {coming.map((item) => (
            <span key={item.id} class={`family-${item.family}`}>
              <Icon name={iconOf(item)} label={nameOf(item)} />
              <Tier {...item} />
            </span>
          ))}
        </p>
        <p class="arcade-plate market-gloves">
          <Icon name="ui-hand" label="Gloves" />
          <strong key={gloves}>{gloves}</strong>
        </p>
      </div>
    </div>
  );
}
