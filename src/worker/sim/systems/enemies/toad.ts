import { MELEE, TOAD } from '../../../../content/enemies.ts';
import { TICKS_PER_SECOND, ticks } from '../../../../content/time.ts';
import { CUE } from '../../../../protocol/events.ts';
import { cueAt } from '../../effects/events.ts';
import { isOutOfTheTrees, setStance } from '../../effects/march.ts';
import { type Appetite, brawl, findPrey, LOOK_TICKS, nearest, strike } from '../../effects/melee.ts';
import { isOutOfReach } from '../../formulas/army.ts';
import { isTurn } from '../../formulas/time.ts';
import { distanceTo, stepToward } from '../../maths/geometry.ts';
import { STANCE } from '../../state/bodies.ts';
import { rowOf } from '../../state/table.ts';
import type { World } from '../../state/world.ts';

const farthest: Appetite = { ...nearest, perUnit: -1 };
/** A held slime's stun is renewed every tick, so one that has lapsed shows that the toad was itself held up. */
const GRIP_TICKS = 3;

function letGo({ enemies }: World, row: number): void {
  enemies.stance[row] = STANCE.walking;
  enemies.stanceTicks[row] = enemies.target[row] = 0;
  enemies.specialTicks[row] = ticks(TOAD.restSeconds);
}

function reel(world: World, row: number, slime: number): void {
  const { enemies, slimes } = world;
  slimes.stunTicks[slime] = Math.max(slimes.stunTicks[slime], GRIP_TICKS);
  if (distanceTo(slimes, slime, enemies.x[row], enemies.y[row]) > world.enemyGrid.radius[row] + MELEE.reach) {
    stepToward(slimes, slime, enemies.x[row], enemies.y[row], TOAD.reelSpeed / TICKS_PER_SECOND);
  } else if (enemies.attackTicks[row] === 0) strike(world, row);
}

function takeAim(world: World, row: number): boolean {
  const { enemies } = world;
  if (enemies.specialTicks[row] > 0 || world.stats.stampede > 0 || !isTurn(world, row, LOOK_TICKS)) return false;
  // It waits until the front row is near, so that its tongue reaches the back.
  if (!isOutOfTheTrees(world, row) || findPrey(world, row, TOAD.reach / 2, nearest) === 0) return false;
  enemies.target[row] = findPrey(world, row, TOAD.reach, farthest);
  setStance(world, row, STANCE.windup, TOAD.windupSeconds);
  cueAt(world, CUE.enemyWindsUp, enemies, row);
  return true;
}

export function actToad(world: World, row: number): void {
  const { enemies, slimes } = world;
  if (enemies.stance[row] === STANCE.walking) {
    if (!takeAim(world, row)) brawl(world, row);
    return;
  }
  const slime = rowOf(slimes, enemies.target[row]);
  const over = enemies.stanceTicks[row] === 0;
  if (slime < 0 || isOutOfReach(world, slime) || slimes.bubbleTicks[slime] > 0) letGo(world, row);
  else if (enemies.stance[row] === STANCE.windup) {
    if (!over) return;
    setStance(world, row, STANCE.charging, TOAD.holdSeconds);
    cueAt(world, CUE.enemyAttacks, enemies, row);
    reel(world, row, slime);
  } else if (over || slimes.stunTicks[slime] === 0) letGo(world, row);
  else reel(world, row, slime);
}
