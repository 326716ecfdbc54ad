import { HAZARD, HAZARD_SPECS } from '../../../../content/bosses.ts';
import { LOBBER } from '../../../../content/enemies.ts';
import { ticks } from '../../../../content/time.ts';
import { CUE } from '../../../../protocol/events.ts';
import { cueAt, cueToward } from '../../effects/events.ts';
import { addHazard } from '../../effects/hazards.ts';
import { isOutOfTheTrees, setStance } from '../../effects/march.ts';
import { brawl } from '../../effects/melee.ts';
import { isOutOfReach } from '../../formulas/army.ts';
import { distanceTo } from '../../maths/geometry.ts';
import { STANCE } from '../../state/bodies.ts';
import { createFound, touching } from '../../state/grid.ts';
import type { World } from '../../state/world.ts';

const found = createFound();
const neighbours = createFound();

/** The row of the slime within its throw that has most others round it, or -1. */
function thickestCrowd(world: World, row: number): number {
  const { enemies, slimes, slimeGrid } = world;
  let best = -1;
  let most = -Number.MAX_VALUE;
  for (let at = touching(slimeGrid, enemies.x[row], enemies.y[row], LOBBER.range, found) - 1; at >= 0; at--) {
    const slime = found[at];
    if (isOutOfReach(world, slime)) continue;
    const [x, y] = [slimes.x[slime], slimes.y[slime]];
    const crowd = touching(slimeGrid, x, y, HAZARD_SPECS[HAZARD.splash].radius / 2, neighbours);
    const appeal = crowd * LOBBER.range * 2 - distanceTo(enemies, row, x, y);
    if (appeal > most) [best, most] = [slime, appeal];
  }
  return best;
}

function takeAim(world: World, row: number): void {
  const { enemies, slimes, hazards } = world;
  const slime = thickestCrowd(world, row);
  enemies.lobs[row]++;
  enemies.specialTicks[row] = ticks(LOBBER.seconds);
  const splash =
    slime < 0 ? -1 : addHazard(world, HAZARD.splash, slimes.x[slime], slimes.y[slime], enemies.damage[row]);
  if (splash < 0) return;
  hazards.fromX[splash] = enemies.x[row];
  hazards.fromY[splash] = enemies.y[row];
  enemies.aimX[row] = hazards.x[splash];
  enemies.aimY[row] = hazards.y[splash];
  enemies.target[row] = slimes.id[slime];
  setStance(world, row, STANCE.windup, LOBBER.windupSeconds);
  cueAt(world, CUE.enemyWindsUp, enemies, row);
}

/** A tower's crew cannot be splashed, and so is no reason to stop. */
function isNearSlimes(world: World, row: number): boolean {
  const { enemies, slimes } = world;
  for (let at = touching(world.slimeGrid, enemies.x[row], enemies.y[row], LOBBER.standOff, found) - 1; at >= 0; at--) {
    if (slimes.tower[found[at]] === 0) return true;
  }
  return false;
}

/** With its last gourd thrown it walks on like anybody else, so that no wave waits on it for ever. */
const standsOff = (world: World, row: number): boolean =>
  world.enemies.lobs[row] < LOBBER.lobs &&
  world.stats.stampede === 0 &&
  isOutOfTheTrees(world, row) &&
  isNearSlimes(world, row);

export function actLobber(world: World, row: number): void {
  const { enemies } = world;
  if (enemies.stance[row] === STANCE.windup) {
    if (enemies.stanceTicks[row] > 0) return;
    enemies.stance[row] = STANCE.walking;
    enemies.target[row] = 0;
    cueToward(world, CUE.enemyAttacks, enemies, row, enemies.aimX[row], enemies.aimY[row]);
  } else if (!standsOff(world, row)) brawl(world, row);
  else if (enemies.specialTicks[row] === 0) takeAim(world, row);
}
