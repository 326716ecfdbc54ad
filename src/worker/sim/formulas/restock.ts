import {
  EVOLUTIONS,
  type EvolvedKind,
  RECRUIT_TOKENS,
  RECRUITS,
  type Recruit,
  type SlimeKind,
} from '../../../content/slimes.ts';
import type { Refusal } from '../../../content/text.ts';
import type { RestockBill } from '../../../protocol/view.ts';
import type { Fallen } from '../state/run.ts';
import type { World } from '../state/world.ts';
import { bestFirst, roomLeft } from './army.ts';

export interface Recipe {
  recruit: Recruit;
  foods: EvolvedKind[];
  tokens: number;
  essence: number;
}

export const isRecruit = (kind: SlimeKind): kind is Recruit => RECRUITS.some((recruit) => recruit === kind);

/** Every way to make a kind from nothing, the least essence first. */
function recipesOf(kind: SlimeKind): Recipe[] {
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
