import { ABILITY_IDS, type AbilityId } from '../../../../content/abilities.ts';
import { CHARM_EATER } from '../../../../content/enemies.ts';
import { ticks } from '../../../../content/time.ts';
import { CUE } from '../../../../protocol/events.ts';
import { cueAt } from '../../effects/events.ts';
import { isOutOfTheTrees, setStance } from '../../effects/march.ts';
import { brawl, findPrey, LOOK_TICKS, nearest } from '../../effects/melee.ts';
import { rescale } from '../../effects/spawn.ts';
import { isTurn } from '../../formulas/time.ts';
import { STANCE } from '../../state/bodies.ts';
import type { World } from '../../state/world.ts';

/** The best ability that is ready to be cast. */
export const mealOf = ({ run }: World): AbilityId | undefined =>
  ABILITY_IDS.findLast((id) => run.abilities[id].charges > 0);

function feed(world: World, row: number, meal: AbilityId): void {
  const { enemies } = world;
  const ability = world.run.abilities[meal];
  if (--ability.charges === 0) ability.caster = 0;
  if (ability.chargeTicks === 0) ability.chargeTicks = ticks(world.stats.abilitySeconds);
  enemies.lobs[row] = 1;
  rescale(world, row, CHARM_EATER.growth, enemies.size[row] * CHARM_EATER.size);
  cueAt(world, CUE.enemyAttacks, enemies, row);
}

const isHungry = (world: World, row: number): boolean =>
  world.enemies.lobs[row] === 0 &&
  isTurn(world, row, LOOK_TICKS) &&
  mealOf(world) !== undefined &&
  isOutOfTheTrees(world, row) &&
  findPrey(world, row, CHARM_EATER.reach, nearest) !== 0;

/** It eats once, and takes long enough about it for the player to cast first. */
export function actCharmEater(world: World, row: number): void {
  const { enemies } = world;
  if (enemies.stance[row] === STANCE.windup) {
    const meal = mealOf(world);
    if (meal && enemies.stanceTicks[row] > 0) return;
    enemies.stance[row] = STANCE.walking;
    if (meal) feed(world, row, meal);
  } else if (isHungry(world, row)) {
    setStance(world, row, STANCE.windup, CHARM_EATER.windupSeconds);
    cueAt(world, CUE.enemyWindsUp, enemies, row);
  } else brawl(world, row);
}
