import { ABILITY_IDS } from '../../content/abilities.ts';
import { OPENINGS } from '../../content/banners.ts';
import { idsOf } from '../../content/catalogue.ts';
import { LESSON_IDS } from '../../content/contracts.ts';
import { ENEMY_KINDS } from '../../content/enemies.ts';
import type { Lineup } from '../../content/horde.ts';
import { genomeFrom, HORDE, HORDE_ARMY } from '../../content/horde.ts';
import { siteOn } from '../../content/maps/spec.ts';
import { SLIME } from '../../content/slimes.ts';
import { ticks } from '../../content/time.ts';
import { emptyWorld } from '../sim/create.ts';
import { formUp, standAtPosts } from '../sim/effects/formation.ts';
import { addSlime } from '../sim/effects/roster.ts';
import { refresh, settle } from '../sim/effects/settle.ts';
import { openValley } from '../sim/effects/site.ts';
import { createProfile } from '../sim/state/profile.ts';
import type { Run } from '../sim/state/run.ts';
import { createRun } from '../sim/state/run.ts';
import type { World } from '../sim/state/world.ts';
import { step } from '../sim/step.ts';
import { fillFarBank } from '../sim/systems/directors/horde.ts';

/** How far along its lanes the tide has come: at the start, short of the crossings, and later up to the water. */
const FRONT = { atFirst: 1050, later: 1450 };
/** For a Horde that opens under way, so that its ranks have reached the squads. */
const LEAD_IN_SECONDS = 5;

function raiseArmy(world: World, { book, squads }: Lineup): void {
  const { run, field } = world;
  HORDE_ARMY.posts.forEach(({ x, y }, squad) => {
    run.banners[squad] = { x: x * field.scale, y: y * field.scale };
    const leader = run.herd.leaders[squad];
    leader.worn = leader.chosen = { genome: genomeFrom(book, squads[squad] ?? null), coat: null };
    run.recruitTo = squad;
    for (const kind of idsOf(HORDE_ARMY.squad)) {
      for (let added = 0; added < HORDE_ARMY.squad[kind]; added++) addSlime(world, SLIME[kind]);
    }
  });
  run.recruitTo = null;
  run.skills = [...HORDE_ARMY.skills];
  Object.assign(run.training, HORDE_ARMY.training);
  for (const id of ABILITY_IDS)
    Object.assign(run.abilities[id], { owned: id !== 'sentry', charges: Number(id !== 'sentry') });
  refresh(world);
  formUp(world);
  standAtPosts(world);
}

export function createHorde(lineup: Lineup, seed: number, seconds: number): World {
  const profile = createProfile();
  Object.assign(profile.herdBook, lineup.book);
  profile.bestiary = [...ENEMY_KINDS];
  profile.lessons = [...LESSON_IDS];
  const run: Run = { ...createRun(seed, 0), site: siteOn('horde'), wave: HORDE.wave, phase: 'fight' };
  const world = emptyWorld(profile, run);
  openValley(world, Math.max(...OPENINGS.map(({ wave }) => wave)));
  raiseArmy(world, lineup);
  const leadIn = ticks(Math.min(seconds, LEAD_IN_SECONDS));
  run.scheduleTicks = ticks(seconds) - leadIn;
  fillFarBank(world, seconds > 0 ? FRONT.later : FRONT.atFirst);
  settle(world);
  for (let tick = 0; tick < leadIn; tick++) step(world);
  world.cues.count = world.notices.length = 0;
  return world;
}
