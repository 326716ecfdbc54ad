import { ABILITY_IDS } from '../../content/abilities.ts';
import { LESSON_IDS } from '../../content/contracts.ts';
import { CAPS } from '../../content/economy.ts';
import { ENEMY_KINDS } from '../../content/enemies.ts';
import { MAPS, titleMap } from '../../content/maps/catalogue/index.ts';
import { type MapId, siteOn } from '../../content/maps/spec.ts';
import { MILESTONE_IDS } from '../../content/milestones.ts';
import { PENS } from '../../content/ranch.ts';
import { TRAIT_IDS } from '../../content/traits.ts';
import { UNLOCK_IDS } from '../../content/unlocks.ts';
import { formUp, standAtPosts } from '../sim/effects/formation.ts';
import { addSlime } from '../sim/effects/roster.ts';
import { refresh, settle } from '../sim/effects/settle.ts';
import { openValley, turnCycle } from '../sim/effects/site.ts';
import { TABLE_NAMES } from '../sim/state/bodies.ts';
import { createCellar } from '../sim/state/cellar.ts';
import { createRun } from '../sim/state/run.ts';
import { clearTable, rowsOf } from '../sim/state/table.ts';
import type { World } from '../sim/state/world.ts';
import { fallenOf } from './bouts.ts';

/** Leaves a ranch's copy its bonuses, and nothing to be told, taught or sold. */
export function lend({ profile }: World): void {
  const { wares, off } = profile.cellar;
  profile.cellar = { ...createCellar(), wares, off };
  profile.statistics.prestiges = 0;
  profile.lessons = [...LESSON_IDS];
  profile.bestiary = [...ENEMY_KINDS];
  profile.traitsKnown = [...TRAIT_IDS];
  profile.activePlan = null;
  profile.standingOrders = [];
  profile.autoRestock = false;
}

export function fillPurse({ run: { purse } }: World): void {
  Object.assign(purse, { tokens: CAPS.tokens, essence: CAPS.essence, points: CAPS.points });
}

/** Moves the army, with its breeds and all that it has learnt, to a map that is fully open and sends nobody. */
export function stage(world: World, map: MapId, wave: number): void {
  const { seed, training, skills, relics, herd } = world.run;
  const army = [...rowsOf(world.slimes).map((row) => world.slimes.kind[row]), ...fallenOf(world)];
  const run = createRun(seed, world.tick);
  Object.assign(run, { training, skills, relics, wave, phase: 'break', site: siteOn(map), biome: MAPS[map].biome });
  Object.assign(run, {
    penLevel: PENS.length - 1,
    unlocks: [...UNLOCK_IDS],
    milestones: [...MILESTONE_IDS],
    tempo: false,
  });
  run.herd.leaders = herd.leaders.map((leader) => ({ ...leader, stud: null }));
  for (const id of ABILITY_IDS) run.abilities[id].owned = true;
  Object.assign(world, { run, checkpoint: null, map: titleMap(MAPS[map]) });
  for (const name of TABLE_NAMES) clearTable(world[name]);
  refresh(world);
  openValley(world, wave);
  turnCycle(world);
  for (const kind of army) addSlime(world, kind);
  fillPurse(world);
  formUp(world);
  standAtPosts(world);
  settle(world);
  world.cues.count = world.notices.length = 0;
}
