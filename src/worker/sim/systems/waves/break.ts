import { ENEMY } from '../../../../content/enemies.ts';
import { ticks } from '../../../../content/time.ts';
import { findCellar } from '../../effects/cellar.ts';
import { dropCrowns } from '../../effects/drops.ts';
import { formUp } from '../../effects/formation.ts';
import { refresh } from '../../effects/settle.ts';
import { turnCycle } from '../../effects/site.ts';
import { meet } from '../../effects/spawn.ts';
import { meetTrait } from '../../effects/traits.ts';
import { createTally } from '../../state/run.ts';
import { checkpointOf } from '../../state/snapshot.ts';
import type { World } from '../../state/world.ts';
import { dealClutch } from '../herd/pot-luck.ts';
import { checkRewards } from '../rewards/check.ts';
import { reviewContract } from '../rewards/contracts.ts';
import { tellTales } from './tales.ts';

/** Starts the calm before a wave, and notes the state that a retry comes back to. */
export function beginBreak(world: World, wave: number, seconds: number): void {
  const { run } = world;
  Object.assign(run, { wave, phase: 'break', phaseTicks: ticks(seconds), scheduleTicks: 0, fightTicks: 0, spawned: 0 });
  Object.assign(run, { tally: createTally(wave), fallen: [], rallyTicks: 0, foodBought: 0 });
  turnCycle(world);
  refresh(world);
  dealClutch(world);
  formUp(world);
  const crowns = run.missedCrowns;
  run.missedCrowns = 0;
  dropCrowns(world, world.field.yard.x, world.field.yard.y, crowns);
  tellTales(world);
  findCellar(world);
  // New kinds and traits are introduced now, while there is time to read.
  if (wave > 1) for (const { kind } of world.plan.spawns) meet(world, ENEMY[kind]);
  for (const { trait } of world.plan.spawns) if (trait) meetTrait(world, trait);
  checkRewards(world);
  reviewContract(world);
  world.checkpoint = checkpointOf(world);
}
