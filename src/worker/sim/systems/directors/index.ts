import { isHorde } from '../../formulas/ground.ts';
import type { World } from '../../state/world.ts';
import { endWave, loseHouse } from '../waves/outcome.ts';
import { runWave } from '../waves/schedule.ts';
import { keepBenchmarkUp } from './benchmark.ts';
import { runHorde } from './horde.ts';

/** Sends whoever the map's director has for this tick. */
export function direct(world: World): void {
  const { director } = world.map;
  if (director.type === 'waves') runWave(world);
  else if (director.type === 'horde') runHorde(world);
  else if (director.type === 'benchmark') keepBenchmarkUp(world, director);
}

/** Waves are won or lost, and a Horde only lost. */
export function judge(world: World): void {
  if (world.map.director.type === 'waves') endWave(world);
  else if (isHorde(world) && world.run.hearts === 0) loseHouse(world);
}
