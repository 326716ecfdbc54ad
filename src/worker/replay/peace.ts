import { FIELD, zoneAt } from '../../content/field.ts';
import { SLIME } from '../../content/slimes.ts';
import { ticks } from '../../content/time.ts';
import { WAVE_TIMING } from '../../content/waves.ts';
import { createScenario } from '../scenarios.ts';
import { standAtPosts } from '../sim/army/formation.ts';
import { postSlime } from '../sim/army/roster.ts';
import { restoreWorld } from '../sim/create.ts';
import { refresh, settle } from '../sim/settle.ts';
import { snapshotOf } from '../sim/state/snapshot.ts';
import { clearTable, rowsOf } from '../sim/state/table.ts';
import type { World } from '../sim/state/world.ts';
import { step } from '../sim/step.ts';
import type { Showing } from './player.ts';

/** A ranch with fewer slimes makes a thin picture. */
const FEWEST_SLIMES = 12;
const DAYTIME_WAVE = 7;
/** Below the logo. The two steps are those of the R2 sequence, which spreads any number of points evenly. */
const MEADOW = { left: 40, top: 205, width: FIELD.width - 80, height: 210, stepX: 0.754878, stepY: 0.56984 };

function thrivingRanch(): World {
  const world = createScenario('wave15', 1);
  world.run.wave = DAYTIME_WAVE;
  return world;
}

function putOutToGraze(world: World): void {
  const { slimes, run } = world;
  let spot = 0;
  const nextSpot = (): [number, number] => {
    const x = MEADOW.left + MEADOW.width * ((++spot * MEADOW.stepX) % 1);
    const y = MEADOW.top + MEADOW.height * ((spot * MEADOW.stepY) % 1);
    return ['pen', 'nursery'].includes(zoneAt(run.penLevel, x, y)) ? nextSpot() : [x, y];
  };
  for (const row of rowsOf(slimes)) {
    slimes.health[row] = 1;
    if (slimes.kind[row] !== SLIME.breeder) postSlime(world, row, ...nextSpot());
  }
  standAtPosts(world);
}

/** Behind the title: a copy of the player's ranch, or of a thriving one, on a day when no wave comes. */
export function playPeace(ranch: World): Showing {
  const world = ranch.slimes.count >= FEWEST_SLIMES ? restoreWorld(snapshotOf(ranch)) : thrivingRanch();
  const { run, profile } = world;
  for (const table of [world.enemies, world.shots, world.hazards, world.pickups]) clearTable(table);
  Object.assign(run, { phase: 'break', boss: null, tempo: false, flag: null, hearts: run.hearts || 1 });
  Object.assign(profile, { activePlan: null, autoRestock: false });
  putOutToGraze(world);
  refresh(world);
  settle(world);
  // The rules need lanes for the formation to face, but the scene would draw warnings on them.
  const { lanes } = world.plan;
  world.plan.lanes = [];
  return {
    world,
    step() {
      run.phaseTicks = ticks(WAVE_TIMING.breakSeconds);
      world.plan.lanes = lanes;
      step(world);
      world.plan.lanes = [];
    },
  };
}
