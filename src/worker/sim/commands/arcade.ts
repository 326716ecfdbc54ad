import { CABINET_PRIZES } from '../../../content/arcade.ts';
import { addToWardrobe } from '../effects/lasting.ts';
import { cellarIsOpen } from '../formulas/cellar.ts';
import { isOnFixedTerms } from '../state/profile.ts';
import type { Handler } from './handler.ts';

/** The page plays the cabinets and is believed, since a score wins only a hat. */
export const reportScore: Handler<'arcadeScore'> = (world, { cabinet, score }) => {
  if (!cellarIsOpen(world.profile) || isOnFixedTerms(world.profile)) return 'locked';
  const { bests } = world.profile.cellar;
  const [goal, prize] = CABINET_PRIZES[cabinet];
  bests[cabinet] = Math.max(bests[cabinet], score);
  if (score >= goal) addToWardrobe(world, prize);
  return null;
};
