import { ABILITY_IDS } from '../../content/abilities.ts';
import { purebred } from '../../content/genomes.ts';
import { CHALLENGES, type ChallengeId, type Kit } from '../../content/honours/challenges.ts';
import { SLIME_KINDS } from '../../content/slimes.ts';
import { createWorld } from '../sim/create.ts';
import { formUp, standAtPosts } from '../sim/effects/formation.ts';
import { checkGoals, unlock } from '../sim/effects/goals.ts';
import { addStud, wearBreeds } from '../sim/effects/herd.ts';
import { addSlime } from '../sim/effects/roster.ts';
import { refresh, settle } from '../sim/effects/settle.ts';
import { openValley } from '../sim/effects/site.ts';
import { createProfile } from '../sim/state/profile.ts';
import { clearTable } from '../sim/state/table.ts';
import type { World } from '../sim/state/world.ts';
import { beginBreak } from '../sim/systems/waves/break.ts';
import { stockHerd } from './bred-herd.ts';
import { writeHistory } from './scenarios.ts';

/** The first break is long enough to spend the kit and take up ground. */
const OPENING_SECONDS = 45;
const TRAINING = { damage: 4, health: 5 };
const POINTS = 16;

function handOut(world: World, { stud, allAbilities }: Kit): void {
  const { run } = world;
  stockHerd(world);
  if (stud) addStud(world, { genome: purebred(stud, 2), coat: null });
  wearBreeds(world);
  unlock(world, 'abilities');
  run.abilities.slam.owned = true;
  for (const id of allAbilities ? ABILITY_IDS : []) run.abilities[id].owned = true;
}

/** A challenge at its first break. It is given nothing but its id, so it is the same for every ranch. */
export function createChallenge(challenge: ChallengeId): World {
  const { seed, map, firstWave: wave, kit, rules } = CHALLENGES[challenge];
  const world = createWorld(seed, { ...createProfile(), challenge }, map);
  const { run, profile } = world;
  const army = SLIME_KINDS.map((kind) => kit.army[kind] ?? 0);
  const purse = { tokens: kit.tokens, essence: kit.essence, crowns: 0, points: POINTS };
  clearTable(world.slimes);
  for (const [kind, heads] of army.entries()) for (let added = 0; added < heads; added++) addSlime(world, kind);
  writeHistory(world, { wave, penLevel: kit.penLevel, army, purse });
  profile.storyWave = CHALLENGES[challenge].goalWave + 1;
  if (rules.sealed) profile.standingOrders = ['bugler'];
  Object.assign(run, { wave, penLevel: kit.penLevel, tempo: false });
  Object.assign(run.training, TRAINING);
  refresh(world);
  openValley(world, wave);
  handOut(world, kit);
  checkGoals(world);
  run.purse = purse;
  formUp(world);
  standAtPosts(world);
  beginBreak(world, wave, OPENING_SECONDS);
  settle(world);
  world.cues.count = world.notices.length = 0;
  return world;
}
