import { ENEMIES } from '../../content/enemies.ts';
import { potencyOf } from '../../content/genomes.ts';
import { distanceToPath, type Point } from '../../content/geometry.ts';
import { COMBINATIONS } from '../../content/maps/combinations.ts';
import type { Field } from '../../content/maps/field.ts';
import { SLIME_KINDS } from '../../content/slimes.ts';
import { STRUCTURE_KINDS } from '../../content/structures.ts';
import { THEMES } from '../../content/themes.ts';
import { TOWERS } from '../../content/towers.ts';
import { TRAITS, type TraitId } from '../../content/traits.ts';
import type { LaneForecast, Readiness, WaveForecast } from '../../protocol/herd.ts';
import { type Outlook, outlooksOf } from '../sim/formulas/forecast.ts';
import { isBenchmark } from '../sim/formulas/ground.ts';
import { squadRows } from '../sim/formulas/squads.ts';
import { groundOf, waysOf } from '../sim/formulas/ways.ts';
import { rowsOf } from '../sim/state/table.ts';
import type { WavePlan } from '../sim/state/wave-plan.ts';
import type { World } from '../sim/state/world.ts';
import { guardsOf, hasReserve } from './guards.ts';

/** A squad, a strain or a kind counts on a lane when it makes up this share of the guards. */
const TELLING_SHARE = 0.25;
/** A tower or a barrier counts on a lane from this near. */
const STRUCTURE_REACH = TOWERS.frostTower.range;

const isTelling = (guards: number[], test: (row: number) => boolean): boolean =>
  guards.length > 0 && guards.filter(test).length >= guards.length * TELLING_SHARE;

const bareWays = new WeakMap<Field, Point[][]>();

/** On ground that is yet to come they are traced as if nothing were built. */
function waysOn(world: World, field: Field): Point[][] {
  if (field === world.field) return world.ways;
  const ways = bareWays.get(field) ?? waysOf(field, groundOf(field).walkers);
  bareWays.set(field, ways);
  return ways;
}

function hasSecondAnswer(world: World, trait: TraitId, way: Point[], guards: number[]): boolean {
  const { slimes, structures: built, run } = world;
  const { kinds = [], structures = [], ability, reserve } = TRAITS[trait].second;
  const helps = (row: number) =>
    structures.some((kind) => kind === STRUCTURE_KINDS[built.kind[row]]) &&
    distanceToPath(way, built.x[row], built.y[row]) <= STRUCTURE_REACH;
  if (reserve && hasReserve(world)) return true;
  if (guards.length === 0) return false;
  return (
    isTelling(guards, (row) => kinds.includes(SLIME_KINDS[slimes.kind[row]])) ||
    rowsOf(built).some(helps) ||
    (ability !== undefined && run.abilities[ability].owned)
  );
}

function readinessFor(world: World, wave: number, trait: TraitId, way: Point[], guards: number[]): Readiness {
  const { slimes, run, breeds } = world;
  // A new leader counts from the next break.
  const underWay = wave === run.wave && run.phase === 'fight';
  const genomeOf = (row: number) =>
    underWay ? breeds[slimes.breed[row]].genome : run.herd.leaders[slimes.banner[row]].chosen.genome;
  if (isTelling(guards, (row) => potencyOf(genomeOf(row), TRAITS[trait].answer) > 0)) return 'strain';
  return hasSecondAnswer(world, trait, way, guards) ? 'second' : 'none';
}

function rosterOf({ spawns }: WavePlan, lane: number): LaneForecast['roster'] {
  const roster: LaneForecast['roster'] = [];
  for (const { kind, trait, also } of spawns.filter((spawn) => spawn.lane === lane)) {
    const bodies = ENEMIES[kind].pack ?? 1;
    const entry = roster.find((one) => one.kind === kind && one.trait === trait && one.also === also);
    if (entry) entry.count += bodies;
    else roster.push({ kind, trait, ...(also && { also }), count: bodies });
  }
  return roster.sort((a, b) => b.count - a.count);
}

function laneForecast(world: World, { field, plan }: Outlook, lane: number): LaneForecast {
  const roster = rosterOf(plan, lane);
  const theme = plan.themes[plan.lanes.indexOf(lane)] ?? null;
  // A stray runner is the question only where the theme asks none.
  const trait = (theme && THEMES[theme].trait) ?? roster.find((one) => one.trait)?.trait;
  const way = waysOn(world, field)[lane];
  const { slimes, run } = world;
  const onTheWay = guardsOf(world, way);
  const squads = [...run.banners.keys()].filter((squad) => isTelling(onTheWay, (row) => slimes.banner[row] === squad));
  // A squad's rear ranks fight too, though they stand off the way.
  const guards = [...new Set([...onTheWay, ...squads.flatMap((squad) => squadRows(world, squad))])];
  const id = plan.combinations[plan.lanes.indexOf(lane)];
  const asking = (asked: TraitId) => ({ trait: asked, readiness: readinessFor(world, plan.wave, asked, way, guards) });
  return {
    lane,
    theme,
    roster,
    squads,
    question: trait ? asking(trait) : null,
    combination: id ? { id, ...asking(COMBINATIONS[id].traits[1]) } : null,
  };
}

export function forecastView(world: World): WaveForecast[] {
  if (isBenchmark(world)) return [];
  return outlooksOf(world, world.plan.archived ? 1 : world.stats.forecastWaves).map((outlook) => {
    const { wave, boss, weather, spawns } = outlook.plan;
    const lanes = [...new Set(spawns.map(({ lane }) => lane))].sort();
    return {
      wave,
      site: outlook.field.site,
      boss,
      weather,
      lanes: lanes.map((lane) => laneForecast(world, outlook, lane)),
    };
  });
}
