import { RANKS } from '../../../../content/banners.ts';
import { zoneAt } from '../../../../content/maps/placement.ts';
import { isPenOnly, SLIME } from '../../../../content/slimes.ts';
import { STRUCTURE } from '../../../../content/structures.ts';
import { ticks } from '../../../../content/time.ts';
import { walkToPost } from '../../effects/walk.ts';
import { canHold } from '../../formulas/ground.ts';
import { isInRanks } from '../../formulas/lobs.ts';
import { strideOf } from '../../formulas/pace.ts';
import { distanceTo, stepToward } from '../../maths/geometry.ts';
import { below, between, random } from '../../maths/random.ts';
import { PASTIME } from '../../state/bodies.ts';
import { createFound, touching } from '../../state/grid.ts';
import type { World } from '../../state/world.ts';

const found = createFound();
const TOY_REACH = 110;
const STROLL = 26;
/** In the ranks it only fidgets, and seldom runs after a friend. */
const DRILL = { stroll: 4, chases: 0.03 };
const PATROL = { reach: 45, seconds: 4 };
/** A slime this far from its post hurries back. */
const HURRY = { beyond: 40, factor: 2.5 };

function nearestToy({ slimes, structures }: World, row: number): number {
  for (let toy = 0; toy < structures.end; toy++) {
    if (structures.id[toy] === 0 || structures.kind[toy] !== STRUCTURE.toy) continue;
    if (distanceTo(structures, toy, slimes.postX[row], slimes.postY[row]) <= TOY_REACH) return toy;
  }
  return -1;
}

function choosePastime(world: World, row: number): void {
  const { slimes, structures } = world;
  const stream = world.run.pastimeStream;
  const whim = random(stream);
  const toy = nearestToy(world, row);
  const friends = touching(world.slimeGrid, slimes.postX[row], slimes.postY[row], 2 * STROLL, found);
  const friend = found[below(stream, friends)];
  const drilled = isInRanks(world, row);
  let pastime = whim > 0.82 ? PASTIME.nap : PASTIME.stroll;
  let x = slimes.postX[row];
  let y = slimes.postY[row];
  if (whim < 0.4 && toy >= 0) {
    pastime = PASTIME.play;
    x = structures.x[toy];
    y = structures.y[toy];
  } else if (whim < (drilled ? DRILL.chases : 0.55) && friends > 0 && friend !== row) {
    pastime = PASTIME.chase;
    x = slimes.x[friend];
    y = slimes.y[friend];
  }
  const stroll = drilled && pastime !== PASTIME.play ? DRILL.stroll : STROLL;
  x = Math.round(x + between(stream, -stroll, stroll));
  y = Math.round(y + between(stream, -stroll, stroll) / 2);
  const allowed = canHold(world, slimes.kind[row], x, y);
  slimes.goalX[row] = allowed ? x : slimes.postX[row];
  slimes.goalY[row] = allowed ? y : slimes.postY[row];
  slimes.pastime[row] = pastime;
  slimes.pastimeTicks[row] = ticks(between(stream, 2, 4) * (pastime === PASTIME.nap ? 1.5 : 1));
}

/** Forgetting the goal as well keeps a save short. */
export function stopIdling({ slimes }: World, row: number): void {
  slimes.pastime[row] = PASTIME.none;
  slimes.pastimeTicks[row] = slimes.goalX[row] = slimes.goalY[row] = 0;
}

/** A Warrior or a Veteran posted in a trench paces along it. */
function patrols({ slimes, run, field }: World, row: number): boolean {
  const kind = slimes.kind[row];
  if (slimes.posted[row] === 0 || (kind !== SLIME.warrior && kind !== SLIME.veteran)) return false;
  return zoneAt(field, run.penLevel, slimes.postX[row], slimes.postY[row]) === 'trench';
}

function patrol(world: World, row: number): void {
  const { slimes, run, field } = world;
  const side = Math.floor(world.tick / ticks(PATROL.seconds)) % 2 === 0 ? 1 : -1;
  let reach = PATROL.reach;
  while (zoneAt(field, run.penLevel, slimes.postX[row] + side * reach, slimes.postY[row]) !== 'trench') reach -= 5;
  stepToward(slimes, row, slimes.postX[row] + side * reach, slimes.postY[row], strideOf(world, row));
}

/** With nobody to fight: at peace a slime amuses itself near its post, and otherwise it stands there. */
export function idle(world: World, row: number): void {
  const { slimes, run } = world;
  const step = strideOf(world, row);
  const postX = slimes.postX[row];
  const postY = slimes.postY[row];
  const away = distanceTo(slimes, row, postX, postY);
  const atPeace = run.phase === 'break' || (isPenOnly(slimes.kind[row]) && slimes.combatTicks[row] === 0);
  if (patrols(world, row)) patrol(world, row);
  else if (atPeace && (slimes.pastime[row] !== PASTIME.none || away <= HURRY.beyond)) {
    if (slimes.pastimeTicks[row] > 0) slimes.pastimeTicks[row]--;
    else choosePastime(world, row);
    const pace = slimes.pastime[row] === PASTIME.stroll ? 0.6 : 1.3;
    if (slimes.pastime[row] !== PASTIME.nap) stepToward(slimes, row, slimes.goalX[row], slimes.goalY[row], step * pace);
  } else {
    stopIdling(world, row);
    if (away > HURRY.beyond) walkToPost(world, row, step * HURRY.factor);
    else if (away > 1) walkToPost(world, row, isInRanks(world, row) ? step * RANKS.pace : step);
  }
}
