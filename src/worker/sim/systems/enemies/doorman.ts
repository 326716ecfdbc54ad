import { DOORMAN, ENEMY } from '../../../../content/enemies.ts';
import { lengthOf } from '../../../../content/geometry.ts';
import { brawl, LOOK_TICKS } from '../../effects/melee.ts';
import { flowAt } from '../../formulas/ground.ts';
import { isTurn } from '../../formulas/time.ts';
import { quantise } from '../../maths/geometry.ts';
import type { World } from '../../state/world.ts';

/** It holds its door down the road, whoever it is biting. */
export function actDoorman(world: World, row: number): void {
  const { enemies } = world;
  if (isTurn(world, row, LOOK_TICKS)) {
    const onward = flowAt(world, enemies.x[row], enemies.y[row]);
    enemies.aimX[row] = quantise(onward.x);
    enemies.aimY[row] = quantise(onward.y);
  }
  brawl(world, row);
}

export function meetsDoor({ enemies, shots }: World, shot: number, enemy: number): boolean {
  if (enemies.kind[enemy] !== ENEMY.doorman) return false;
  const against = -(shots.stepX[shot] * enemies.aimX[enemy] + shots.stepY[shot] * enemies.aimY[enemy]);
  return against > DOORMAN.cover * lengthOf(shots.stepX[shot], shots.stepY[shot]);
}
