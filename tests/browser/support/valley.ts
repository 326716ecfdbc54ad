import { ABILITY_IDS } from '../../../src/content/abilities.ts';
import type { MapId } from '../../../src/content/maps/spec.ts';
import { WAVE_TIMING } from '../../../src/content/waves.ts';
import { createScenario } from '../../../src/worker/origins/scenarios.ts';
import { saveOf } from '../../../src/worker/save/testing/games.ts';
import { openValley } from '../../../src/worker/sim/effects/site.ts';
import { clearTable } from '../../../src/worker/sim/state/table.ts';
import { beginBreak } from '../../../src/worker/sim/systems/waves/break.ts';
import { atBreak, order, playUntil, putArmy, putDummy } from '../../../src/worker/sim/testing/index.ts';

const NEW_LESSONS = ['banner', 'outpost', 'tower'];

/** The last moment of the wave after which the valley opens, for a player who has had every earlier lesson. */
export function brinkOfOpening(): string {
  const world = createScenario('wave10', 1);
  const { run, profile } = world;
  clearTable(world.enemies);
  beginBreak(world, 13, 1);
  run.purse.tokens = 3000;
  profile.lessons = profile.lessons.filter((lesson) => !NEW_LESSONS.includes(lesson));
  playUntil(world, () => run.phase === 'fight');
  run.spawned = world.plan.spawns.length;
  clearTable(world.enemies);
  return saveOf(world);
}

/** A scenario's ranch, with its field cleared, at the start of a wave's break. */
export function breakBefore(wave: number, scenario: Parameters<typeof createScenario>[0], map?: MapId): string {
  const world = createScenario(scenario, 1, map);
  clearTable(world.enemies);
  world.run.boss = null;
  world.profile.traitsKnown = [];
  openValley(world, wave);
  beginBreak(world, wave, WAVE_TIMING.breakSeconds);
  return saveOf(world);
}

/** A fight on the meadow, with every ability charged and a few spiders standing within reach. */
export function readyToAim(): string {
  const world = atBreak({ wave: 9, purse: { essence: 5000 }, run: { goldenSlimeTicks: 900 } });
  putArmy(world, { rancher: 4, breeder: 1, warrior: 3, elite: 1, crystal: 2, shadow: 2 });
  for (const ability of ABILITY_IDS) order(world, { type: 'learn', ability });
  order(world, { type: 'callWave' });
  for (let spider = 0; spider < 6; spider++) putDummy(world, 340 + spider * 22, 150 + (spider % 2) * 20);
  return saveOf(world);
}
