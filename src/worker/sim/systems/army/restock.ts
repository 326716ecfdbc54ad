import {
  EVOLUTIONS,
  type EvolvedKind,
  isPenOnly,
  RECRUIT_TOKENS,
  RECRUITS,
  type Recruit,
  SLIME,
  type SlimeKind,
} from '../../../../content/slimes.ts';
import type { Refusal } from '../../../../content/text.ts';
import { TICKS_PER_SECOND } from '../../../../content/time.ts';
import type { RestockBill } from '../../../../protocol/view.ts';
import { notify } from '../../effects/events.ts';
import { formUp } from '../../effects/formation.ts';
import { addSlime, evolveSlime, reinstate } from '../../effects/roster.ts';
import { count } from '../../effects/statistics.ts';
import { bestFirst, roomLeft } from '../../formulas/army.ts';
import { rulesOf } from '../../formulas/challenges.ts';
import { isHorde } from '../../formulas/ground.ts';
import { isTurn } from '../../formulas/time.ts';
import type { Fallen } from '../../state/run.ts';
import type { World } from '../../state/world.ts';

/** In a fight gifts come no oftener than this, or an empty purse would be an endless army. */
const GIFT_TICKS = 10 * TICKS_PER_SECOND;

export interface Recipe {
  recruit: Recruit;
  foods: EvolvedKind[];
  tokens: number;
  essence: number;
}

export const isRecruit = (kind: SlimeKind): kind is Recruit => RECRUITS.some((recruit) => recruit === kind);

/** Every way to make a kind from nothing, the least essence first. */
export function recipesOf(kind: SlimeKind): Recipe[] {
  if (isRecruit(kind)) return [{ recruit: kind, foods: [], tokens: RECRUIT_TOKENS[kind], essence: 0 }];
  return Object.entries(EVOLUTIONS[kind].from).flatMap(([from, essence]) =>
    recipesOf(from as SlimeKind).map((base) => ({
      ...base,
      foods: [...base.foods, kind],
      essence: base.essence + essence,
    })),
  );
}

export function restockBill({ run }: World): RestockBill {
  const bill = { slimes: run.lost.length, tokens: 0, essence: 0 };
  for (const { kind } of run.lost) {
    const [{ tokens, essence }] = recipesOf(kind);
    bill.tokens += tokens;
    bill.essence += essence;
  }
  return bill;
}

/** As many of the lost as purse and pen allow, the best first, with their bill and the reason that there are no more. */
export function restockPlan(world: World) {
  const { lost, purse } = world.run;
  const orders: { fallen: Fallen; recipe: Recipe }[] = [];
  const bill: RestockBill = { slimes: 0, tokens: 0, essence: 0 };
  let refusal: Refusal = 'nothingLost';
  for (const fallen of bestFirst(lost)) {
    const recipes = recipesOf(fallen.kind);
    const [tokens, essence] = [purse.tokens - bill.tokens, purse.essence - bill.essence];
    const recipe = recipes.find((cost) => cost.tokens <= tokens && cost.essence <= essence);
    const full = bill.slimes === roomLeft(world);
    if (full || !recipe) {
      refusal = full ? 'penFull' : essence < recipes[0].essence ? 'essence' : 'tokens';
      continue;
    }
    orders.push({ fallen, recipe });
    bill.slimes++;
    bill.tokens += recipe.tokens;
    bill.essence += recipe.essence;
  }
  return { orders, bill, refusal };
}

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
  const atPeace = world.run.phase === 'break' || world.run.phase === 'countdown';
  if (world.profile.autoRestock && atPeace && isTurn(world, 0, TICKS_PER_SECOND / 3)) restock(world);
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
