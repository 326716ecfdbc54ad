import { FINDS } from '../../../content/fixtures.ts';
import { MAPS, PLAYED_MAPS } from '../../../content/maps/catalogue/index.ts';
import type { Field } from '../../../content/maps/field.ts';
import { faultOfPlot } from '../../../content/maps/placement.ts';
import { SPARE_PAD } from '../../../content/maps/spare-pads.ts';
import type { Site } from '../../../content/maps/spec.ts';
import { holdsAt, siteOn } from '../../../content/maps/spec.ts';
import { isBuilt, STRUCTURES } from '../../../content/structures.ts';
import { CUE } from '../../../protocol/events.ts';
import { stageAt, switchesAt } from '../formulas/forecast.ts';
import { canHold } from '../formulas/ground.ts';
import { nearestStanding } from '../formulas/places.ts';
import { builtKindOf, fixtureOf, paidFor, plotOf, plotsOf, structuresWhere } from '../formulas/structures.ts';
import { below, chance, createStream } from '../maths/random.ts';
import { isClear } from '../maths/routes.ts';
import { removeRow, rowsOf } from '../state/table.ts';
import type { World } from '../state/world.ts';
import { cue, cueAt, notify } from './events.ts';
import { formUp } from './formation.ts';
import { checkGoals } from './goals.ts';
import { deposit } from './purse.ts';
import { sendToPost } from './roster.ts';
import { refresh, settle } from './settle.ts';
import { record } from './statistics.ts';
import { addStructure } from './structures.ts';
import { keepOnGround } from './walk.ts';

/** Streams are numbered down from here, one for each fixture. */
const FIRST_TOPIC = -20_000;
const DAILY_TOPIC = -4;

export function dailySite(seed: number): Site {
  const stream = createStream(seed, DAILY_TOPIC);
  return { ...siteOn(PLAYED_MAPS[below(stream, PLAYED_MAPS.length)]), mirrored: chance(stream, 0.5) };
}

/** Puts a run that has not begun on a map, in that map's own world. */
export function settleOn(world: World, site: Site): void {
  world.run.site = site;
  world.run.biome = MAPS[site.map].biome;
  refresh(world);
}

/** Pays back in full whatever the player built where it can no longer stand. */
function clearPlots(world: World): void {
  const { structures, field, run } = world;
  const fixtures = plotsOf(world, (spec) => !isBuilt(spec) && spec.role !== 'sentry');
  for (const row of structuresWhere(world, isBuilt)) {
    if (!faultOfPlot(field, run.penLevel, builtKindOf(world, row), plotOf(world, row), fixtures)) continue;
    const { currency, amount } = paidFor(world, row);
    if (currency !== 'genes') deposit(world, currency, amount);
    cueAt(world, CUE.structureGone, structures, row);
    removeRow(structures, row);
  }
}

/** Between fights, one that the water has parted from its post leaps to it. */
function bringAshore(world: World): void {
  const { slimes, ground, run } = world;
  for (const row of rowsOf(slimes)) {
    if (slimes.leapTicks[row] > 0) continue;
    keepOnGround(ground.slimes, null, slimes, row);
    const parted = !isClear(ground.slimes, slimes.x[row], slimes.y[row], slimes.postX[row], slimes.postY[row]);
    if (parted && run.phase !== 'fight') sendToPost(world, row);
  }
}

/** After the ground has changed, nothing is left standing, posted or planted where it cannot be. */
function adapt(world: World): void {
  const { slimes, run } = world;
  refresh(world);
  clearPlots(world);
  settle(world);
  run.banners = run.banners.map((at) => at && nearestStanding(world, at));
  for (const row of rowsOf(slimes)) {
    if (slimes.tower[row] === 0 && !canHold(world, slimes.kind[row], slimes.postX[row], slimes.postY[row]))
      slimes.posted[row] = 0;
  }
  formUp(world);
  bringAshore(world);
  settle(world);
}

function uncover(world: World, { kind, index, x, y }: Field['fixtures'][number]): void {
  const drawn = kind === 'find' ? FINDS[below(createStream(world.run.seed, FIRST_TOPIC - index), FINDS.length)] : kind;
  const row = addStructure(world, drawn, { x, y }, STRUCTURES[drawn].role === 'outpost' ? 0 : 1);
  if (row >= 0) world.structures.fixture[row] = index + 1;
}

/** The ground changes, and fixtures come and go with it. */
function shiftTo(world: World, site: Site): void {
  const before = world.field;
  world.run.site = site;
  refresh(world);
  for (const row of rowsOf(world.structures)) {
    if (holdsAt(site, fixtureOf(world, row)?.when)) continue;
    cueAt(world, CUE.structureGone, world.structures, row);
    removeRow(world.structures, row);
  }
  for (const fixture of world.field.fixtures) {
    if (!before.fixtures.some(({ index }) => index === fixture.index)) uncover(world, fixture);
  }
  adapt(world);
  for (const [sign, { when, urgent }] of (world.map.signs ?? []).entries()) {
    if (urgent && holdsAt(site, when) && !holdsAt(before.site, when))
      notify(world, { type: 'sign', map: site.map, sign });
  }
}

export function setSwitches(world: World, switches: number): void {
  if (switches !== world.run.site.switches) shiftTo(world, { ...world.run.site, switches });
}

/** The tide turns, the gates move on or the roots close, for the coming wave. */
export function turnCycle(world: World): void {
  const switches = switchesAt(world.map, world.run.site, world.run.wave);
  setSwitches(world, world.stats.sparePad ? switches | SPARE_PAD : switches & ~SPARE_PAD);
}

/** The forest falls back, if the ranch has outgrown it before this wave. Says whether it did. */
export function openValley(world: World, wave: number): boolean {
  const { run } = world;
  const stage = stageAt(world, wave);
  if (stage <= run.site.stage) return false;
  shiftTo(world, { ...run.site, stage });
  record(world, 'openings', stage);
  cue(world, CUE.valleyOpens, world.field.yard.x, world.field.yard.y, 0, stage);
  notify(world, { type: 'valleyOpens', stage });
  checkGoals(world);
  return true;
}
