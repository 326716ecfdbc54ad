import type { CosmeticId } from '../../../content/wardrobe.ts';
import type { World } from '../state/world.ts';
import { deposit } from './purse.ts';
import { record } from './statistics.ts';

/**
 * Moves tokens, in or out, for something that the profile keeps. A retry does not take that thing back,
 * so the run that it returns to has to have been paid, or charged, as well.
 */
export function settleForGood(world: World, tokens: number): void {
  const { checkpoint } = world;
  deposit(world, 'tokens', tokens);
  if (checkpoint) deposit(world, 'tokens', Math.max(tokens, -checkpoint.run.purse.tokens), checkpoint.run);
}

export function addToWardrobe(world: World, id: CosmeticId): void {
  const { wardrobe } = world.profile;
  if (!wardrobe.includes(id)) wardrobe.push(id);
  record(world, 'cosmetics', wardrobe.length);
}
