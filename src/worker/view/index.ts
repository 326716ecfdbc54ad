import { ABILITY_IDS } from '../../content/abilities.ts';
import { biomeOf } from '../../content/biomes.ts';
import { recordOf } from '../../content/catalogue.ts';
import { MILESTONE_IDS } from '../../content/milestones.ts';
import { parOf } from '../../content/prestige.ts';
import { TICKS_PER_SECOND } from '../../content/time.ts';
import { UNLOCK_IDS } from '../../content/unlocks.ts';
import type { PrestigeView, View } from '../../protocol/view.ts';
import { milestoneProgress, unlockProgress } from '../sim/formulas/goals.ts';
import { isHorde } from '../sim/formulas/ground.ts';
import { tokensPerSecond } from '../sim/formulas/pay.ts';
import * as prestige from '../sim/formulas/prestige.ts';
import { mapsReached } from '../sim/formulas/prestige.ts';
import { lastTempoWave, tempoOf } from '../sim/formulas/tempo.ts';
import { labIsOpen } from '../sim/formulas/wares.ts';
import type { World } from '../sim/state/world.ts';
import { abilityView, armyView, bossView, waveView } from './battle.ts';
import { forecastView } from './forecast.ts';
import { structuresView } from './ground.ts';
import { herdView } from './herd.ts';
import { heroView } from './hero.ts';
import { hordeView } from './horde.ts';
import { offersOf } from './offers.ts';
import { rewardsView } from './rewards.ts';
import { warningsView } from './warnings.ts';

function prestigeView(world: World): PrestigeView {
  const { profile, run } = world;
  const seasoned = profile.statistics.prestiges > 0;
  return {
    open: prestige.prestigeIsOpen(world),
    prestiges: profile.prestiges,
    sum: prestige.geneSumOf(world),
    par: parOf(profile.prestiges),
    parCost: prestige.parCostOf(world),
    genes: prestige.prestigeGenes(world),
    startOverGenes: prestige.startOverGenes(world),
    atPar: prestige.projectionAtPar(world),
    nextBiome: biomeOf(profile.prestiges + 1),
    maps: mapsReached(world),
    lab: labIsOpen(world),
    slots: profile.slots,
    keystone: profile.keystone,
    keepsake: prestige.keepsakeOf(world),
    ascension: {
      open: prestige.ascensionIsOpen(world),
      cores: profile.cores,
      coresAfter: prestige.coresAfterAscension(world),
      mutations: profile.mutations,
    },
    tempo: seasoned ? { on: run.tempo, divisor: tempoOf(world), untilWave: lastTempoWave(world) } : null,
    foreman: seasoned ? { plans: profile.plans, active: profile.activePlan } : null,
  };
}

/** The View shares lists with the world, so it is to be read or sent at once, not kept. */
export function viewOf(world: World): View {
  const { run, profile } = world;
  return {
    tick: world.tick,
    runSeconds: (world.tick - run.startedAtTick) / TICKS_PER_SECOND,
    seed: run.seed,
    biome: run.biome,
    site: run.site,
    penLevel: run.penLevel,
    purse: { ...run.purse, genes: profile.genes },
    tokensPerSecond: tokensPerSecond(world),
    boostSeconds: run.boostTicks / TICKS_PER_SECOND,
    streak: run.streak,
    hearts: run.hearts,
    wave: waveView(world),
    horde: hordeView(world),
    boss: bossView(world),
    warnings: warningsView(world),
    army: armyView(world),
    herd: herdView(world),
    hero: heroView(world),
    forecast: isHorde(world) ? [] : forecastView(world),
    structures: structuresView(world),
    abilities: recordOf(ABILITY_IDS, (id) => abilityView(world, id)),
    loadout: profile.loadout,
    offers: offersOf(world),
    unlocks: recordOf(UNLOCK_IDS, (id) => unlockProgress(world, id)),
    milestones: recordOf(MILESTONE_IDS, (id) => milestoneProgress(world, id)),
    skills: run.skills,
    prestige: prestigeView(world),
    rewards: rewardsView(world),
    cellar: profile.cellar,
    statistics: { run: run.statistics, lifetime: profile.statistics },
    wantsCursor: world.stats.essenceMagnetRadius > 0 && world.stats.autoCollect === 0,
  };
}
