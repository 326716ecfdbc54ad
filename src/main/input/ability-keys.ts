import { ABILITY_IDS, type AbilityId } from '../../content/abilities.ts';
import { tool } from '../game.ts';
import type { Hand } from './hand.ts';
import { say } from './narration.ts';

/** After the last of them the hand is empty again. */
export function takeUpNextAbility({ game }: Hand): void {
  const held = tool.peek();
  const { abilities } = game.view.peek();
  const later = ABILITY_IDS.slice(held?.type === 'cast' ? ABILITY_IDS.indexOf(held.ability) + 1 : 0);
  const ability = later.find((id) => abilities[id].charges > 0 && abilities[id].hasCaster);
  if (ability || held?.type === 'cast') tool.value = ability ? { type: 'cast', ability } : null;
  else say('No ability is charged.');
}

/** While one ability is being aimed, another's key takes that one up in its place. */
export function castOrTakeUp({ game }: Hand, ability: AbilityId): void {
  if (tool.peek()?.type === 'cast' && game.view.peek().abilities[ability].owned) tool.value = { type: 'cast', ability };
  else void game.send({ type: 'cast', ability });
}
