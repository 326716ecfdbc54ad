import { biomeOf } from '../../../../content/biomes.ts';
import { BOSSES, bossOf } from '../../../../content/bosses.ts';
import { BABY, POINTS } from '../../../../content/economy.ts';
import { ENEMY } from '../../../../content/enemies.ts';
import { PATHS } from '../../../../content/genes.ts';
import { isLeftBehind } from '../../../../content/loadout.ts';
import { PENS } from '../../../../content/ranch.ts';
import { SLIME } from '../../../../content/slimes.ts';
import { startAfter } from '../../../../content/starts.ts';
import { WAVE_TIMING } from '../../../../content/waves.ts';
import { formUp, standAtPosts } from '../../effects/formation.ts';
import { checkGoals, openOwnedPaths, unlock } from '../../effects/goals.ts';
import { freeHeroIfPast } from '../../effects/hero.ts';
import { earn } from '../../effects/purse.ts';
import { addSlime } from '../../effects/roster.ts';
import { refresh } from '../../effects/settle.ts';
import { openValley } from '../../effects/site.ts';
import { record } from '../../effects/statistics.ts';
import { capacityOf } from '../../formulas/army.ts';
import { heirsOf } from '../../formulas/herd.ts';
import { biomeFactor, essenceOf, waveReward } from '../../formulas/pay.ts';
import { kingCrowns } from '../../formulas/prestige.ts';
import { planWave } from '../../formulas/wave-plan.ts';
import { TABLE_NAMES } from '../../state/bodies.ts';
import { createRun } from '../../state/run.ts';
import { clearTable } from '../../state/table.ts';
import type { World } from '../../state/world.ts';
import { inherit } from '../herd/tend.ts';
import { beginBreak } from '../waves/break.ts';

const startOf = ({ profile }: World) => startAfter(profile.prestiges);

/** Ends the old run. The new one stands empty until `startRun`, so that genes bought meanwhile count from its start. */
export function enterLab(world: World, seed: number, heirs = heirsOf(world)): void {
  world.run = createRun(seed, world.tick);
  world.run.biome = biomeOf(world.profile.prestiges);
  world.run.penLevel = startOf(world).penLevel;
  world.checkpoint = null;
  for (const name of TABLE_NAMES) clearTable(world[name]);
  refresh(world);
  inherit(world, heirs);
  checkGoals(world);
}

/** Pays what Head Start's waves would have. Their crowns wait for the next King, or losing at once would farm them. */
function skipWaves(world: World, waves: number): void {
  const { run, stats } = world;
  for (let wave = 1; wave <= waves; wave++) {
    const essence = planWave(run.seed, wave, run.biome, world.field).spawns.reduce(
      (sum, { kind }) => sum + essenceOf(ENEMY[kind], wave),
      0,
    );
    earn(world, 'tokens', Math.round(waveReward(world, wave)));
    earn(world, 'essence', essence * stats.essenceDrop * stats.income * biomeFactor(world));
    earn(world, 'points', POINTS.wave);
    record(world, 'bestWave', wave);
    const boss = bossOf(wave, run);
    if (!boss || !BOSSES[boss].king) continue;
    earn(world, 'points', POINTS.king);
    run.crownedWave = wave;
    run.owedCrowns += kingCrowns(world, wave);
    for (const path of PATHS) unlock(world, path);
  }
}

function addStartingSlimes(world: World): void {
  const { run, stats, slimes } = world;
  const breeder = addSlime(world, SLIME.breeder);
  slimes.brood[breeder] = 1 - BABY.firstSeconds / stats.breedSeconds;
  const ranchers = startOf(world).slimes - 1 + Math.floor(stats.startingSlimes);
  for (let added = 0; added < ranchers; added++) addSlime(world, SLIME.rancher);
  for (let added = 0; added < Math.floor(stats.startingElites); added++) addSlime(world, SLIME.elite);
  if (stats.startingElites >= 1) {
    run.abilities.slam.owned = !isLeftBehind(world.profile.loadout, 'slam');
    unlock(world, 'abilities');
  }
  run.extraCapacity = Math.max(0, slimes.count - capacityOf(world));
}

export function startRun(world: World): void {
  const { run, stats } = world;
  run.startedAtTick = world.tick;
  run.purse.tokens += startOf(world).tokens;
  earn(world, 'points', Math.floor(stats.startingPoints));
  record(world, 'penLevel', Math.min(run.penLevel, PENS.length - 1));
  for (const id of startOf(world).unlocks) unlock(world, id);
  openOwnedPaths(world);
  // Points to start with would be no use behind a locked tree.
  if (stats.startingPoints > 0) unlock(world, 'skills');
  addStartingSlimes(world);
  skipWaves(world, stats.skippedWaves);
  checkGoals(world);
  run.wave = stats.skippedWaves + 1;
  openValley(world, run.wave);
  freeHeroIfPast(world);
  refresh(world);
  formUp(world);
  standAtPosts(world);
  beginBreak(world, run.wave, WAVE_TIMING.openingSeconds - WAVE_TIMING.countdownSeconds);
}
