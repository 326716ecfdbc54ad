import { chargeAbilities } from './abilities/charging.ts';
import { fireSentries } from './abilities/sentry.ts';
import { breed } from './army/breeding.ts';
import { actSlimes } from './army/fighting.ts';
import { runForeman } from './army/foreman.ts';
import { restockAutomatically, sendFreeRancher } from './army/restock.ts';
import { tendSlimes } from './army/upkeep.ts';
import { reapSlimes } from './army/wounds.ts';
import { keepBenchmarkUp } from './benchmark.ts';
import { directBoss } from './bosses/fight.ts';
import { runHazards } from './bosses/hazards.ts';
import { separateBodies } from './combat/crowding.ts';
import { flyShots } from './combat/shots.ts';
import { sendGoldenSlime } from './economy/goldenSlime.ts';
import { payIncome } from './economy/income.ts';
import { agePickups } from './economy/pickups.ts';
import { actEnemies } from './enemies/act.ts';
import { reapEnemies } from './enemies/death.ts';
import { checkProgress } from './progress/goals.ts';
import { watchRewards } from './rewards/check.ts';
import { settle } from './settle.ts';
import type { World } from './state/world.ts';
import { runTimers } from './timers.ts';
import { endWave } from './waves/outcome.ts';
import { runWave } from './waves/schedule.ts';

/** Whether time passes on the field. It stands still after a defeat and in the Gene Lab. */
export const isLive = ({ run }: World): boolean => run.phase !== 'defeat' && run.phase !== 'lab';

/** One thirtieth of a second of the whole game. */
export function step(world: World): void {
  world.tick++;
  if (!isLive(world)) return;

  runTimers(world);
  if (world.run.bench) keepBenchmarkUp(world, world.run.bench);
  else runWave(world);

  tendSlimes(world);
  actSlimes(world);
  actEnemies(world);
  directBoss(world);
  separateBodies(world);

  chargeAbilities(world);
  fireSentries(world);
  flyShots(world);
  runHazards(world);
  reapEnemies(world);
  reapSlimes(world);

  breed(world);
  sendGoldenSlime(world);
  agePickups(world);
  payIncome(world);

  restockAutomatically(world);
  runForeman(world);
  sendFreeRancher(world);
  checkProgress(world);
  if (!world.run.bench) endWave(world);
  watchRewards(world);
  settle(world);
}
