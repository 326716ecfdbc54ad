import { benchmarkMap } from '../../content/maps/catalogue/benchmark.ts';
import { siteOn } from '../../content/maps/spec.ts';
import type { Origin } from '../../protocol/engine.ts';
import { createWorld, emptyWorld } from '../sim/create.ts';
import { settle } from '../sim/effects/settle.ts';
import { createDailyProfile, createProfile } from '../sim/state/profile.ts';
import type { Run } from '../sim/state/run.ts';
import { createRun } from '../sim/state/run.ts';
import type { World } from '../sim/state/world.ts';
import { direct } from '../sim/systems/directors/index.ts';
import { createChallenge } from './challenges.ts';
import { createHorde } from './horde.ts';
import { openRanch } from './ranch.ts';
import { createScenario } from './scenarios.ts';

const BENCHMARK_WAVE = 21;

function createBenchmark(slimes: number, enemies: number, seed: number): World {
  const run: Run = { ...createRun(seed, 0), site: siteOn('benchmark'), wave: BENCHMARK_WAVE, phase: 'fight' };
  const world = emptyWorld(createProfile(), run, benchmarkMap(slimes, enemies));
  direct(world);
  settle(world);
  world.cues.count = 0;
  world.notices.length = 0;
  return world;
}

export function openWorld(origin: Origin): World {
  switch (origin.type) {
    case 'new':
    case 'save':
      return openRanch(origin);
    case 'daily':
      return createWorld(origin.seed, createDailyProfile());
    case 'challenge':
      return createChallenge(origin.challenge);
    case 'scenario':
      return createScenario(origin.scenario, origin.seed, origin.map);
    case 'horde':
      return createHorde(origin.lineup, origin.seed, origin.seconds);
    case 'sandbox':
      throw new Error('A sandbox is more than a world: see `openSandbox`.');
    case 'bench':
      return createBenchmark(origin.slimes, origin.enemies, origin.seed);
  }
}
