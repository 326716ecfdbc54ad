import { ABILITY_IDS, type AbilityId, masteryXp } from '../../../content/abilities.ts';
import { ACHIEVEMENT_IDS } from '../../../content/achievements.ts';
import { LESSON_IDS } from '../../../content/contracts.ts';
import type { RunCurrency } from '../../../content/economy.ts';
import type { GeneId } from '../../../content/genes.ts';
import { fieldAt } from '../../../content/maps/catalogue/index.ts';
import { siteOn } from '../../../content/maps/spec.ts';
import { MILESTONE_IDS } from '../../../content/milestones.ts';
import { UNLOCK_IDS } from '../../../content/unlocks.ts';
import { WAVE_TIMING, type Weather } from '../../../content/waves.ts';
import { createWorld } from '../create.ts';
import { refresh, settle } from '../effects/settle.ts';
import { openValley } from '../effects/site.ts';
import { planWave } from '../formulas/wave-plan.ts';
import { createProfile, type Profile } from '../state/profile.ts';
import type { Run } from '../state/run.ts';
import { clearTable } from '../state/table.ts';
import type { World } from '../state/world.ts';
import { beginBreak } from '../systems/waves/break.ts';

const NEVER = 1e9;

/** What the player brings from earlier runs. */
export interface Past {
  seed?: number;
  prestiges?: number;
  genes?: Partial<Record<GeneId, number>>;
  /** Levels, not XP. */
  mastery?: Partial<Record<AbilityId, number>>;
  profile?: Partial<Profile>;
}

export interface Setting extends Past {
  wave?: number;
  weather?: Weather;
  purse?: Partial<Record<RunCurrency, number>>;
  training?: Partial<Run['training']>;
  /** Any other part of the run: skills, penLevel, biome, hearts, unlocks… */
  run?: Partial<Run>;
}

/** Puts the contract out of reach, so that its pay does not get into a test's sums. */
export function shelveContract({ run }: World, wave = run.wave): void {
  if (run.contract) run.contract = { ...run.contract, id: 'marked', wave, amount: NEVER };
}

/** A new run exactly as the game starts it, but with the once-ever prizes already claimed. */
export function newRun({ seed = 1, prestiges = 0, genes, mastery = {}, profile: rest }: Past = {}): World {
  const profile = createProfile();
  profile.prestiges = profile.statistics.prestiges = prestiges;
  profile.milestones = ['transcendence'];
  profile.lessons = [...LESSON_IDS];
  profile.achievements = [...ACHIEVEMENT_IDS];
  Object.assign(profile.geneLevels, genes);
  for (const id of ABILITY_IDS) profile.masteryXp[id] = masteryXp(mastery[id] ?? 0);
  const world = createWorld(seed, { ...profile, ...rest });
  shelveContract(world);
  return world;
}

function seedFor({ seed = 1, wave = 1, weather, run }: Setting): number {
  for (let tried = seed; tried < seed + 1000; tried++) {
    if (planWave(tried, wave, run?.biome ?? 0, fieldAt(run?.site ?? siteOn('millbrook'))).weather === (weather ?? null))
      return tried;
  }
  throw new Error(`Wave ${wave} never has ${weather}.`);
}

/**
 * An empty ranch at the start of a wave's break. Everything is unlocked, and nothing pays by itself
 * (no milestone, no contract, no golden slime), so whatever changes in the purse is the doing of the rule under test.
 */
export function atBreak(setting: Setting = {}): World {
  const world = newRun({ ...setting, seed: seedFor(setting) });
  const { run } = world;
  const wave = setting.wave ?? 1;
  clearTable(world.slimes);
  Object.assign(run, {
    purse: { tokens: 1000, essence: 0, crowns: 0, points: 0, ...setting.purse },
    training: { ...run.training, ...setting.training },
    unlocks: [...UNLOCK_IDS],
    milestones: [...MILESTONE_IDS],
    goldenSlimeTicks: NEVER,
    contract: { id: 'spiders', number: 1, wave, from: 0, amount: 1e6 },
    ...setting.run,
  });
  run.statistics.bestWave = wave - 1;
  shelveContract(world, wave);
  beginBreak(world, wave, WAVE_TIMING.breakSeconds);
  settle(world);
  world.cues.count = world.notices.length = 0;
  return world;
}

/** The same ranch in a fight whose own enemies never come, so it holds only what a test puts there and never ends. */
export function arena(setting: Setting = {}): World {
  const world = atBreak(setting);
  Object.assign(world.run, { phase: 'fight', phaseTicks: 0, scheduleTicks: -NEVER });
  refresh(world);
  return world;
}

/** An arena, or with `at` a break, on a map that has opened as far as its wave allows. */
export function valley({ wave = 19, ...setting }: Setting = {}, at = arena): World {
  const world = at({ wave, ...setting });
  openValley(world, wave);
  world.cues.count = world.notices.length = 0;
  return world;
}
