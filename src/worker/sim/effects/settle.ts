import { MAPS } from '../../../content/maps/catalogue/index.ts';
import { fieldOf } from '../../../content/maps/field.ts';
import { isSolid } from '../../../content/structures.ts';
import { sumBonuses } from '../formulas/bonuses.ts';
import { underRules } from '../formulas/challenges.ts';
import { breedsOf } from '../formulas/herd.ts';
import { enemyRadius, slimeRadius } from '../formulas/sizes.ts';
import { keyOfSolids, plotsOf } from '../formulas/structures.ts';
import { planWave } from '../formulas/wave-plan.ts';
import { groundOf, routesRound, waysOf } from '../formulas/ways.ts';
import { weatherOf } from '../formulas/weather.ts';
import { createGrid, fillGrid } from '../state/grid.ts';
import type { World } from '../state/world.ts';
import { forgetFigures, workOutFigures } from './figures.ts';

function reroute(world: World): void {
  world.solidsKey = keyOfSolids(world);
  world.routes = routesRound(world.field, plotsOf(world, isSolid));
  world.ways = waysOf(world.field, world.routes);
}

function followSite(world: World): void {
  const { site } = world.run;
  if (world.map.id !== site.map) world.map = MAPS[site.map];
  const field = fieldOf(world.map, site);
  if (field === world.field) return;
  world.field = field;
  world.ground = groundOf(field);
  reroute(world);
  world.slimeGrid = createGrid(world.slimes, field.bounds);
  world.enemyGrid = createGrid(world.enemies, field.bounds);
  fillGrids(world);
}

/** Call after changing a source of bonuses, the wave or the site. It allocates, so no system calls it every tick. */
export function refresh(world: World): void {
  const { run, plan, field } = world;
  followSite(world);
  if (plan.seed !== run.seed || plan.wave !== run.wave || plan.biome !== run.biome || field !== world.field) {
    world.plan = underRules(world, planWave(run.seed, run.wave, run.biome, world.field));
  }
  Object.assign(world, sumBonuses(world, weatherOf(world)));
  world.breeds = breedsOf(world);
  forgetFigures(world);
  workOutFigures(world);
}

function fillGrids(world: World): void {
  const { slimes, enemies, slimeGrid, enemyGrid } = world;
  for (let row = 0; row < slimes.end; row++) slimeGrid.radius[row] = slimeRadius(world, row);
  for (let row = 0; row < enemies.end; row++) enemyGrid.radius[row] = enemyRadius(world, row);
  fillGrid(slimeGrid);
  fillGrid(enemyGrid);
}

/** Brings what follows from the bodies up to date. Every tick ends with it, and any command that could move one. */
export function settle(world: World): void {
  workOutFigures(world);
  fillGrids(world);
  if (keyOfSolids(world) !== world.solidsKey) reroute(world);
}
