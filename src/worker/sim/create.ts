import { HORDE } from '../../content/horde.ts';
import { MAPS } from '../../content/maps/catalogue/index.ts';
import { fieldOf } from '../../content/maps/field.ts';
import type { MapId } from '../../content/maps/spec.ts';
import { siteOn } from '../../content/maps/spec.ts';
import { refresh, settle } from './effects/settle.ts';
import { dailySite, settleOn } from './effects/site.ts';
import { sumBonuses } from './formulas/bonuses.ts';
import { underRules } from './formulas/challenges.ts';
import { planWave } from './formulas/wave-plan.ts';
import { groundOf, waysOf } from './formulas/ways.ts';
import { createBodies, MOST_ENEMIES } from './state/bodies.ts';
import { createCues } from './state/cues.ts';
import { createOwnFigures } from './state/figures.ts';
import { createFirings } from './state/firings.ts';
import { createGrid } from './state/grid.ts';
import { createProfile, type Profile } from './state/profile.ts';
import { createRun, type Run } from './state/run.ts';
import { copyOf, restoreBodies, type Snapshot } from './state/snapshot.ts';
import type { State, World } from './state/world.ts';
import { enterLab, startRun } from './systems/lives/new-run.ts';

/** A world with nobody on its field. */
export function emptyWorld(profile: Profile, run: Run, map = MAPS[run.site.map]): World {
  const { director } = map;
  const room = director.type === 'benchmark' ? Math.max(1, director.slimes / 300, director.enemies / 300) : 1;
  const state: State = {
    tick: 0,
    profile,
    run,
    checkpoint: null,
    ...createBodies(room, director.type === 'horde' ? HORDE.mostEnemies : undefined),
  };
  const field = fieldOf(map, run.site);
  const world: World = {
    ...state,
    ...sumBonuses(state, null),
    figures: [],
    own: createOwnFigures(state.slimes.id.length),
    breeds: [],
    armyDamage: 0,
    bodyScale: 1,
    plan: underRules(state, planWave(run.seed, run.wave, run.biome, field)),
    map,
    field,
    ground: groundOf(field),
    routes: groundOf(field).walkers,
    solidsKey: 0,
    ways: waysOf(field, groundOf(field).walkers),
    slimeGrid: createGrid(state.slimes, field.bounds),
    enemyGrid: createGrid(state.enemies, field.bounds),
    cues: createCues(Math.ceil(2048 * Math.sqrt(state.enemies.id.length / MOST_ENEMIES))),
    notices: [],
    firings: createFirings(),
  };
  refresh(world);
  return world;
}

/** A run's first moment, for a new player or for one with a past. */
export function createWorld(seed: number, profile = createProfile(), map?: MapId): World {
  const world = emptyWorld(profile, createRun(seed, 0));
  enterLab(world, seed);
  if (map) settleOn(world, siteOn(map));
  else if (profile.daily) settleOn(world, dailySite(seed));
  startRun(world);
  settle(world);
  return world;
}

export function restoreWorld(snapshot: Snapshot): World {
  const { profile, run, checkpoint } = copyOf({ ...snapshot, bodies: null });
  const world = emptyWorld(profile, run);
  world.tick = snapshot.tick;
  world.checkpoint = checkpoint;
  restoreBodies(world, snapshot.bodies);
  settle(world);
  return world;
}
