import { ABILITY_IDS } from '../../content/abilities.ts';
import { BIOMES } from '../../content/biomes.ts';
import { isBossWave } from '../../content/bosses.ts';
import { LESSON_IDS } from '../../content/contracts.ts';
import { CAPS, type RunCurrency } from '../../content/economy.ts';
import { ENEMY_KINDS } from '../../content/enemies.ts';
import type { MapId } from '../../content/maps/spec.ts';
import { MILESTONE_IDS, MILESTONES } from '../../content/milestones.ts';
import { SKILL_IDS, type SkillId } from '../../content/skills.ts';
import { SLIME, SLIME_KINDS } from '../../content/slimes.ts';
import { ticks } from '../../content/time.ts';
import type { TrainingId } from '../../content/training.ts';
import { TRAIT_IDS } from '../../content/traits.ts';
import { WAVE_TIMING } from '../../content/waves.ts';
import { worldBossOf } from '../../content/world-bosses.ts';
import type { Scenario } from '../../protocol/engine.ts';
import { BUILDS } from '../bots/builds.ts';
import { fortify, postSquads } from '../bots/ground.ts';
import { apply } from '../sim/commands/apply.ts';
import { createWorld } from '../sim/create.ts';
import { formUp, standAtPosts } from '../sim/effects/formation.ts';
import { checkGoals } from '../sim/effects/goals.ts';
import { freeHeroIfPast } from '../sim/effects/hero.ts';
import { addSlime } from '../sim/effects/roster.ts';
import { refresh, settle } from '../sim/effects/settle.ts';
import { openValley, turnCycle } from '../sim/effects/site.ts';
import { record } from '../sim/effects/statistics.ts';
import { callsMade } from '../sim/formulas/pedlar.ts';
import { createProfile } from '../sim/state/profile.ts';
import { clearTable } from '../sim/state/table.ts';
import type { World } from '../sim/state/world.ts';
import { step } from '../sim/step.ts';
import { checkRewards } from '../sim/systems/rewards/check.ts';
import { beginBreak } from '../sim/systems/waves/break.ts';
import { endCountdown } from '../sim/systems/waves/schedule.ts';
import { leadSquads, stockHerd } from './bred-herd.ts';

/** A ranch as a player might have it on reaching a wave. */
interface Ranch {
  wave: number;
  penLevel: number;
  /** By `SLIME_KINDS`. */
  army: number[];
  training: Partial<Record<TrainingId, number>>;
  skills: SkillId[];
  purse: Record<RunCurrency, number>;
  prestiges?: number;
  vigor?: number;
  /** Opens this far into the wave; at its break if absent. */
  seconds?: number;
}

const HITTERS: SkillId[] = ['thickSkin', 'heavyHitter', 'rapidBounce', 'packTactics'];
const SEASONED: SkillId[] = [...HITTERS, 'speedDemon', 'chainSpark', 'regeneration'];
const HORDE: SkillId[] = [...SEASONED, 'secondWind', 'breedingFrenzy', 'slimeSplit', 'swarmLord'];

const purse = (tokens: number, essence: number, crowns: number, points: number) => ({
  tokens,
  essence,
  crowns,
  points,
});

const WAVE_10: Ranch = {
  wave: 10,
  penLevel: 2,
  army: [2, 2, 4, 11, 0, 0, 0],
  training: { damage: 4, health: 6 },
  skills: HITTERS,
  purse: purse(320, 60, 0, 3),
};
const WAVE_15: Ranch = {
  wave: 15,
  penLevel: 3,
  army: [2, 4, 12, 18, 1, 2, 1],
  training: { damage: 6, health: 6 },
  skills: SEASONED,
  purse: purse(900, 220, 3, 6),
};
const WAVE_20: Ranch = {
  wave: 20,
  penLevel: 4,
  army: [6, 5, 14, 30, 5, 6, 4],
  training: { damage: 12, health: 14 },
  skills: SEASONED,
  purse: purse(2400, 400, 3, 9),
};
const LATE: Ranch = {
  wave: 26,
  penLevel: 5,
  army: [18, 10, 20, 28, 18, 20, 12],
  training: { damage: 23, health: 30 },
  vigor: 1,
  skills: HORDE,
  purse: purse(9000, 1500, 6, 9),
};

/** By daylight, and late enough for the world's own enemies to have arrived. */
const inBiome = (biome: number): Ranch => ({
  ...WAVE_10,
  wave: 9,
  army: [4, 3, 5, 4, 1, 2, 1],
  training: { damage: biome * 2, health: 8 },
  prestiges: BIOMES[biome].prestiges,
  seconds: 7,
});

const RANCHES: Record<Scenario, Ranch> = {
  wave10: WAVE_10,
  wave15: WAVE_15,
  wave20: WAVE_20,
  wave25: {
    ...WAVE_20,
    wave: 25,
    army: [2, 3, 6, 24, 14, 18, 8],
    training: { damage: 12, health: 14, haste: 6, power: 5 },
    purse: purse(2400, 400, 6, 9),
  },
  wave30: { ...LATE, wave: 30, vigor: 7 },
  wave35: {
    ...LATE,
    wave: 35,
    vigor: 30,
    training: { damage: 25, health: 30, haste: 14, power: 14 },
    army: [6, 6, 8, 22, 34, 34, 16],
  },
  wave40: {
    ...LATE,
    wave: 40,
    vigor: 70,
    training: { damage: 25, health: 22, haste: 26, power: 26 },
    skills: [...SKILL_IDS],
    army: [2, 4, 2, 12, 45, 45, 20],
  },
  'late-game': { ...LATE, seconds: 9 },
  'prestige-ready': { ...WAVE_20, wave: 21, purse: purse(2400, 400, 6, 4) },
  biome0: inBiome(0),
  biome1: inBiome(1),
  biome2: inBiome(2),
  biome3: inBiome(3),
};

/** Writes the history that such a ranch would have, so that its unlocks and milestones follow by the usual rules. */
export function writeHistory(
  world: World,
  { wave, penLevel, army, purse, seconds }: Omit<Ranch, 'training' | 'skills'>,
): void {
  const { run, profile } = world;
  record(world, 'bestWave', wave - 1);
  record(world, 'wavesCleared', wave - 1);
  record(world, 'penLevel', penLevel);
  record(world, 'kings', Math.floor((wave - 1) / 10));
  record(world, 'crownsGathered', purse.crowns);
  record(world, 'essenceGathered', wave * 19);
  for (const statistic of [
    'kills',
    'kills.wolf',
    'babies',
    'evolutions',
    'moves',
    'marks',
    'slimesBought',
    'essenceDrops',
  ] as const) {
    record(world, statistic, wave);
  }
  for (const kind of ['veteran', 'elite', 'crystal', 'shadow'] as const)
    record(world, `evolved.${kind}`, army[SLIME[kind]]);
  run.crownedWave = wave - 1;
  profile.storyWave = wave;
  profile.bestiary = [...ENEMY_KINDS];
  profile.traitsKnown = [...TRAIT_IDS];
  profile.milestones = MILESTONE_IDS.filter((id) => MILESTONES[id].lifetime && profile.prestiges > 0);
  profile.lessons = [...LESSON_IDS];
  // He waits only where the scene opens at a quiet break.
  run.callsAttended = Math.max(0, callsMade(world) - (seconds === undefined && !isBossWave(wave) ? 1 : 0));
  checkGoals(world);
}

/** Posts and builds as a bot would, with money that is no object. */
function takeUpGround(world: World): void {
  for (;;) {
    world.run.purse.tokens = CAPS.tokens;
    const command = postSquads(world, BUILDS.balanced) ?? fortify(world, BUILDS.balanced);
    if (!command || !apply(world, command).ok) return;
  }
}

export function createScenario(scenario: Scenario, seed: number, map?: MapId): World {
  const ranch = RANCHES[scenario];
  const profile = createProfile();
  profile.prestiges = profile.statistics.prestiges = ranch.prestiges ?? 0;
  profile.statistics.genesEarned = profile.prestiges * 100;
  profile.geneLevels.vigor = ranch.vigor ?? 0;
  const world = createWorld(seed, profile, map);
  const { run } = world;
  // Only those who have grown stronger reach the later worlds' bosses.
  if (worldBossOf(ranch.wave, seed, run.biome)) world.profile.geneLevels.vigor += run.biome;
  clearTable(world.slimes);
  SLIME_KINDS.forEach((_, kind) => {
    for (let added = 0; added < ranch.army[kind]; added++)
      world.slimes.brood[addSlime(world, kind)] = (added * 0.37) % 1;
  });
  writeHistory(world, ranch);
  Object.assign(run, {
    wave: ranch.wave,
    penLevel: ranch.penLevel,
    tempo: false,
    skills: [...ranch.skills],
  });
  Object.assign(run.training, ranch.training);
  // What its history has earned is already in the purse.
  checkRewards(world);
  for (const id of ABILITY_IDS) run.abilities[id].owned = run.unlocks.includes('abilities');
  refresh(world);
  openValley(world, ranch.wave);
  turnCycle(world);
  takeUpGround(world);
  stockHerd(world);
  leadSquads(world);
  freeHeroIfPast(world);
  checkGoals(world);
  run.purse = { ...ranch.purse };
  formUp(world);
  standAtPosts(world);
  beginBreak(world, ranch.wave, WAVE_TIMING.breakSeconds);
  if (ranch.seconds !== undefined || isBossWave(ranch.wave)) endCountdown(world);
  settle(world);
  for (let tick = 0; tick < ticks(ranch.seconds ?? 0); tick++) step(world);
  world.cues.count = 0;
  world.notices.length = 0;
  return world;
}
