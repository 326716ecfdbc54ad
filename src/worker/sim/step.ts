import { runForeman } from './commands/foreman.ts';
import { runStandingOrders } from './commands/standing-orders.ts';
import { settle } from './effects/settle.ts';
import { reapSlimes } from './effects/wounds.ts';
import { isLive } from './formulas/time.ts';
import type { World } from './state/world.ts';
import { chargeAbilities } from './systems/abilities/charging.ts';
import { fireSentries } from './systems/abilities/sentry.ts';
import { breed } from './systems/army/breeding.ts';
import { keepClear, notePlaces } from './systems/army/dodging.ts';
import { actSlimes } from './systems/army/fighting.ts';
import { restockAutomatically, sendFreeRancher } from './systems/army/restock.ts';
import { tendSlimes } from './systems/army/upkeep.ts';
import { directBoss } from './systems/bosses/fight.ts';
import { runHazards } from './systems/bosses/hazards.ts';
import { ruleArena } from './systems/bosses/regent.ts';
import { separateBodies } from './systems/combat/crowding.ts';
import { keepFooting } from './systems/combat/footing.ts';
import { flyShots } from './systems/combat/shots.ts';
import { direct, judge } from './systems/directors/index.ts';
import { sendGoldenSlime } from './systems/economy/golden-slime.ts';
import { payIncome } from './systems/economy/income.ts';
import { agePickups } from './systems/economy/pickups.ts';
import { actEnemies } from './systems/enemies/act.ts';
import { reapEnemies } from './systems/enemies/death.ts';
import { tendHerd } from './systems/herd/tend.ts';
import { actHero, watchBroodMother } from './systems/hero/act.ts';
import { checkProgress, watchRewards } from './systems/rewards/check.ts';
import { pulseEnemies } from './systems/strains/pulse.ts';
import { reapStructures } from './systems/structures/breaking.ts';
import { raidOutposts } from './systems/structures/outposts.ts';
import { fireTowers } from './systems/structures/towers.ts';
import { runTimers } from './systems/timers.ts';
import { runTriggers } from './systems/triggers/run.ts';

/** One thirtieth of a second of the whole game. */
export function step(world: World): void {
  world.tick++;
  if (!isLive(world)) return;

  runTimers(world);
  direct(world);

  tendSlimes(world);
  notePlaces(world);
  actSlimes(world);
  actHero(world);
  actEnemies(world);
  directBoss(world);
  ruleArena(world);
  separateBodies(world);
  keepFooting(world);
  keepClear(world);
  raidOutposts(world);

  chargeAbilities(world);
  fireSentries(world);
  fireTowers(world);
  flyShots(world);
  runHazards(world);
  pulseEnemies(world);
  runTriggers(world);
  watchBroodMother(world);
  reapEnemies(world);
  reapSlimes(world);
  reapStructures(world);

  breed(world);
  sendGoldenSlime(world);
  agePickups(world);
  payIncome(world);
  runTriggers(world);

  restockAutomatically(world);
  runForeman(world);
  runStandingOrders(world);
  sendFreeRancher(world);
  checkProgress(world);
  judge(world);
  tendHerd(world);
  watchRewards(world);
  settle(world);
}
