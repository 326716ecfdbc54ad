import { GLEANING } from '../../../content/economy.ts';
import { PICKUP } from '../../../content/pickups.ts';
import { createFound, touching } from '../state/grid.ts';
import type { World } from '../state/world.ts';
import { isOpened } from './ground.ts';

const found = createFound();

/** Whether a slime will take this pickup up, so that the player's hand is free for squads that lie far apart. */
export const isGleaned = (world: World, row: number): boolean =>
  world.pickups.kind[row] === PICKUP.essence &&
  isOpened(world) &&
  touching(world.slimeGrid, world.pickups.x[row], world.pickups.y[row], GLEANING.reach, found) > 0;
