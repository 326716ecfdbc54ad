// What a tap or a drop does in the paddock.

import type { Stud } from '../../../content/herd.ts';
import { pairing } from '../../studs.ts';
import { DEALS } from '../deals/deals.ts';
import { game } from '../link.ts';
import { type Landing, PADDOCK, type Visit, visit } from '../pen-visit.ts';

export type Choice = Extract<Visit, { at: 'paddock' }>;

/** A second stud is a suitor for the first, and a second tap on the suitor turns to it alone. */
export function withStud(choice: Choice, id: number): Choice {
  const [first, suitor] = choice.studs;
  if (id === first) return { ...choice, studs: suitor === undefined ? [] : [id] };
  if (first === undefined || id === suitor || choice.squad !== undefined) return { ...choice, studs: [id] };
  return { ...choice, studs: [first, id] };
}

export async function pair(studs: number[], chosenNest?: number): Promise<void> {
  const order = pairing(game.view.peek().herd, studs, chosenNest);
  if ((await game.send(order)).ok) visit.value = { ...PADDOCK, nest: order.nest };
}

export async function drop(stud: Stud, on: Landing): Promise<void> {
  if ('mate' in on) return pair([stud.id, on.mate]);
  visit.value = { ...PADDOCK, studs: [stud.id], ...on };
  const order = 'squad' in on && DEALS.lead(on.squad, stud)(game.view.peek()).command;
  if (order && (await game.send(order)).ok) visit.value = { ...PADDOCK, ...on };
}
