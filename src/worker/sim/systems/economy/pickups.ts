import { STREAK } from '../../../../content/economy.ts';
import { within } from '../../../../content/geometry.ts';
import { WARMTH } from '../../../../content/herd.ts';
import { canStand } from '../../../../content/maps/placement.ts';
import { isBaby, PICKUP } from '../../../../content/pickups.ts';
import { HOUSE } from '../../../../content/ranch.ts';
import { TICKS_PER_SECOND, ticks } from '../../../../content/time.ts';
import { CUE } from '../../../../protocol/events.ts';
import { cueAt } from '../../effects/events.ts';
import { warmNests } from '../../effects/herd.ts';
import { earn } from '../../effects/purse.ts';
import { count } from '../../effects/statistics.ts';
import { fire } from '../../effects/triggers.ts';
import { isGleaned } from '../../formulas/gleaning.ts';
import { penOf } from '../../formulas/ground.ts';
import { distanceTo, quantise, stepToward } from '../../maths/geometry.ts';
import { between } from '../../maths/random.ts';
import { removeRow, rowsOf } from '../../state/table.ts';
import type { World } from '../../state/world.ts';
import { catchGoldenSlime } from './golden-slime.ts';

const MAGNET_STEP = 260 / TICKS_PER_SECOND;
const TODDLE = { step: 14 / TICKS_PER_SECOND, turnTicks: 40 };
/** Long enough for a drop that collects itself to be seen first. */
const AUTO_TICKS = ticks(0.8);

export function collect(world: World, row: number): void {
  const { pickups, run } = world;
  const kind = pickups.kind[row];
  let value = pickups.value[row];
  if (isBaby(kind)) {
    value *= run.streak;
    earn(world, 'tokens', value);
    count(world, 'babies');
    warmNests(world, WARMTH.baby);
    if (kind === PICKUP.goldenBaby) count(world, 'goldenBabies');
    fire(world, 'baby', pickups.x[row], pickups.y[row], world.armyDamage);
  } else if (kind === PICKUP.essence) {
    earn(world, 'essence', value);
    count(world, 'essenceDrops');
    // What is picked up between fights was dropped by the wave that has ended.
    (run.phase === 'fight' ? run.tally : (run.summary ?? run.tally)).essence += value;
  } else if (kind === PICKUP.crown) earn(world, 'crowns', value);
  else if (kind === PICKUP.heart) run.hearts = Math.min(HOUSE.hearts, run.hearts + 1);
  else value = catchGoldenSlime(world);
  count(world, 'pickups');
  cueAt(world, CUE.collected, pickups, row, value);
  fire(world, 'pickup', pickups.x[row], pickups.y[row], world.armyDamage);
  removeRow(pickups, row);
}

/** Only the player's own hand builds a streak. */
function collectByHand(world: World, row: number): void {
  const { run } = world;
  if (run.streakTicks > 0) run.streak = Math.min(STREAK.max, run.streak + STREAK.step);
  run.streakTicks = ticks(STREAK.windowSeconds);
  collect(world, row);
}

/** Takes a pickup by hand, with whatever else is within the scoop. */
export function scoop(world: World, row: number): void {
  const { pickups, stats } = world;
  if (pickups.id[row] === 0) return;
  const [x, y] = [pickups.x[row], pickups.y[row]];
  collectByHand(world, row);
  for (const near of rowsOf(pickups))
    if (distanceTo(pickups, near, x, y) < stats.scoopRadius) collectByHand(world, near);
}

/** A baby wanders, and turns back at the fence if it is inside it. */
function toddle(world: World, row: number): void {
  const { pickups, run } = world;
  if (pickups.ageTicks[row] % TODDLE.turnTicks === 1) {
    pickups.stepX[row] = quantise(between(run.pastimeStream, -TODDLE.step, TODDLE.step));
    pickups.stepY[row] = quantise(between(run.pastimeStream, -TODDLE.step, TODDLE.step) / 2);
  }
  const penned = within(penOf(world), pickups.x[row], pickups.y[row]);
  const x = pickups.x[row] + pickups.stepX[row];
  const y = pickups.y[row] + pickups.stepY[row];
  if (!canStand(world.field, run.penLevel, x, y, penned)) return;
  pickups.x[row] = x;
  pickups.y[row] = y;
}

/** Moves a pickup, and says whether it has come home by itself. */
function drift(world: World, row: number): boolean {
  const { pickups, stats, run } = world;
  const kind = pickups.kind[row];
  const age = pickups.ageTicks[row];
  if (kind === PICKUP.goldenSlime) {
    pickups.x[row] += pickups.stepX[row];
    return false;
  }
  if (stats.autoCollect > 0 && age >= AUTO_TICKS) return true;
  if (isBaby(kind)) {
    const called =
      stats.babyMagnet > 0
        ? age >= AUTO_TICKS
        : stats.babyAutoSeconds > 0 && age >= Math.min(ticks(stats.babyAutoSeconds), pickups.lifeTicks[row]);
    if (!called) toddle(world, row);
    return called;
  }
  if (age % AUTO_TICKS === 0 && isGleaned(world, row)) return true;
  const { cursor } = run;
  if (kind !== PICKUP.essence || !cursor || stats.essenceMagnetRadius === 0) return false;
  return (
    distanceTo(pickups, row, cursor.x, cursor.y) <= stats.essenceMagnetRadius &&
    stepToward(pickups, row, cursor.x, cursor.y, MAGNET_STEP)
  );
}

export function agePickups(world: World): void {
  const { pickups } = world;
  for (let row = 0; row < pickups.end; row++) {
    if (pickups.id[row] === 0) continue;
    pickups.ageTicks[row]++;
    if (drift(world, row)) collect(world, row);
    else if (pickups.ageTicks[row] >= pickups.lifeTicks[row]) {
      if (pickups.kind[row] === PICKUP.crown) world.run.missedCrowns += pickups.value[row];
      cueAt(world, CUE.pickupLost, pickups, row);
      removeRow(pickups, row);
    }
  }
}
