import { ABILITIES, type AbilityId, FULL_DAMAGE_TARGETS } from '../../../content/abilities.ts';
import type { Point } from '../../../content/geometry.ts';
import { MOST_ENEMIES } from '../state/bodies.ts';
import { createFound, touching } from '../state/grid.ts';
import type { World } from '../state/world.ts';
import { canBeTargeted } from './targeting.ts';
import { isUnderground } from './traits.ts';

const found = createFound();

export const abilityDamage = (world: World, id: AbilityId, targets = 1): number =>
  world.armyDamage * ABILITIES[id].armySeconds * world.stats.abilityPower * Math.min(1, FULL_DAMAGE_TARGETS / targets);

export function enemiesAround(world: World, x: number, y: number, radius: number): number[] {
  const count = touching(world.enemyGrid, x, y, radius, found);
  return Array.from(found.subarray(0, count)).filter((row) => world.enemies.hp[row] > 0 && !isUnderground(world, row));
}

/** Where that enemy within `reach` of a slime stands that has the most others within `radius` of it. */
export function thickestCrowd(world: World, caster: number, reach: number, radius: number): Point | null {
  const { slimes, enemies } = world;
  let best = -1;
  let most = 0;
  const near = enemiesAround(world, slimes.x[caster], slimes.y[caster], reach);
  // A Horde is sampled, since each of its thousands has hundreds of neighbours to count.
  for (let at = 0; at < near.length; at += Math.ceil(near.length / MOST_ENEMIES)) {
    const row = near[at];
    const crowd = canBeTargeted(world, row, slimes.x[caster], slimes.y[caster])
      ? touching(world.enemyGrid, enemies.x[row], enemies.y[row], radius, found)
      : 0;
    if (crowd > most) [best, most] = [row, crowd];
  }
  return best < 0 ? null : { x: enemies.x[best], y: enemies.y[best] };
}

/** Where a cast landed and how many it touched. A cast gives null, having changed nothing, if it has no target. */
export interface Cast {
  x: number;
  y: number;
  radius: number;
  touched: number;
}
