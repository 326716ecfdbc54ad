import { HONEY } from '../../../../content/strains.ts';
import { healSlime } from '../../effects/wounds.ts';
import { createFound, touching } from '../../state/grid.ts';
import type { World } from '../../state/world.ts';

const found = createFound();

/** Cures every neighbour of venom, and heals the one that is worst hurt, which may be itself. */
export function soothe(world: World, row: number, potency: number): void {
  const { slimes } = world;
  let worst = row;
  for (let at = touching(world.slimeGrid, slimes.x[row], slimes.y[row], HONEY.reach, found) - 1; at >= 0; at--) {
    slimes.venomTicks[found[at]] = 0;
    if (slimes.health[found[at]] < slimes.health[worst] && slimes.health[found[at]] > 0) worst = found[at];
  }
  healSlime(world, worst, HONEY.healShare * potency);
}
