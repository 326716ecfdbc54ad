import { isPenOnly, RECRUIT_TOKENS, SLIME } from '../../../../content/slimes.ts';
import type { Refusal } from '../../../../content/text.ts';
import { TICKS_PER_SECOND } from '../../../../content/time.ts';
import { notify } from '../../effects/events.ts';
import { formUp } from '../../effects/formation.ts';
import { addSlime, evolveSlime, reinstate } from '../../effects/roster.ts';
import { count } from '../../effects/statistics.ts';
import { rulesOf } from '../../formulas/challenges.ts';
import { isHorde } from '../../formulas/ground.ts';
import { restockPlan } from '../../formulas/restock.ts';
import { isBetweenWaves, isTurn } from '../../formulas/time.ts';
import type { World } from '../../state/world.ts';

/** In a fight gifts come no oftener than this, or an empty purse would be an endless army. */
const GIFT_TICKS = 10 * TICKS_PER_SECOND;

export function restock(world: World): Refusal | null {
  const { lost, purse } = world.run;
  if (rulesOf(world).noRecruits) return 'challenge';
  const { orders, refusal } = restockPlan(world);
  if (orders.length === 0) return refusal;
  for (const { fallen, recipe } of orders) {
    lost.splice(lost.indexOf(fallen), 1);
    purse.tokens -= recipe.tokens;
    purse.essence -= recipe.essence;
    const row = addSlime(world, SLIME[recipe.recruit]);
    reinstate(world, row, fallen);
    for (const food of recipe.foods) evolveSlime(world, row, food);
  }
  count(world, 'slimesBought', orders.length);
  notify(world, { type: 'restocked', slimes: orders.length });
  formUp(world);
  return null;
}

export function restockAutomatically(world: World): void {
  if (world.profile.autoRestock && isBetweenWaves(world) && isTurn(world, 0, TICKS_PER_SECOND / 3)) restock(world);
}

/** No state is dead: a ranch with no fighter, and no means to buy one, is given one. */
export function sendFreeRancher(world: World): void {
  const { slimes, run } = world;
  if (run.purse.tokens >= RECRUIT_TOKENS.rancher || isHorde(world) || rulesOf(world).noRecruits) return;
  if (run.phase === 'fight' && !isTurn(world, 0, GIFT_TICKS)) return;
  for (let row = 0; row < slimes.end; row++) if (slimes.id[row] !== 0 && !isPenOnly(slimes.kind[row])) return;
  const row = addSlime(world, SLIME.rancher);
  // A gift has no price, or releasing it would mint tokens.
  if (row >= 0) slimes.price[row] = 0;
  formUp(world);
  notify(world, { type: 'freeRancher' });
}
