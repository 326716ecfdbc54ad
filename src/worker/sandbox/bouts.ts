// A bout is a fight with nothing at stake: it ends when the field is clear or the house falls, and all is mended.

import { HOUSE } from '../../content/ranch.ts';
import { SLIME } from '../../content/slimes.ts';
import { TICKS_PER_SECOND } from '../../content/time.ts';
import { formUp } from '../sim/effects/formation.ts';
import { addSlime, reinstate } from '../sim/effects/roster.ts';
import { refresh } from '../sim/effects/settle.ts';
import { createTally } from '../sim/state/run.ts';
import { clearTable, rowsOf } from '../sim/state/table.ts';
import type { World } from '../sim/state/world.ts';
import { mendStructures } from '../sim/systems/structures/breaking.ts';

export const fallenOf = ({ run }: World): number[] => run.fallen.map(({ kind }) => SLIME[kind]);

/** With nobody still to come, until the caller says otherwise. */
export function beginBout(world: World): void {
  const { run, plan } = world;
  if (run.phase !== 'break') return;
  Object.assign(run, { phase: 'fight', fightTicks: 0, scheduleTicks: 0, spawned: plan.spawns.length });
  Object.assign(run, { tally: createTally(run.wave), summary: null });
  refresh(world);
}

export function endBout(world: World): void {
  const { run, slimes } = world;
  for (const table of [world.enemies, world.shots, world.hazards]) clearTable(table);
  for (const fallen of run.fallen) reinstate(world, addSlime(world, SLIME[fallen.kind]), fallen);
  for (const row of rowsOf(slimes)) slimes.health[row] = 1;
  slimes.venomTicks.fill(0);
  mendStructures(world);
  Object.assign(run, { phase: 'break', hearts: HOUSE.hearts, boss: null, fallen: [], rallyTicks: 0, spawned: 0 });
  refresh(world);
  formUp(world);
}

/** The summary is how the page learns the result. */
export function judgeBout(world: World): void {
  const { run, plan, enemies } = world;
  if (run.phase !== 'fight' || (run.hearts > 0 && (enemies.count > 0 || run.spawned < plan.spawns.length))) return;
  const heartsLost = HOUSE.hearts - run.hearts;
  run.summary = { ...run.tally, heartsLost, seconds: run.fightTicks / TICKS_PER_SECOND };
  endBout(world);
}
