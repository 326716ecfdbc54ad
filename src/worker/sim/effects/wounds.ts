import { CALM_SECONDS, SECOND_WIND_SECONDS } from '../../../content/skills.ts';
import { SLIME, SLIME_KINDS } from '../../../content/slimes.ts';
import { ticks } from '../../../content/time.ts';
import { CUE } from '../../../protocol/events.ts';
import { isOutOfReach } from '../formulas/army.ts';
import { figuresOf } from '../formulas/circumstances.ts';
import { chance } from '../maths/random.ts';
import { MOST_SLIMES, PASTIME, SHOT_KIND } from '../state/bodies.ts';
import { removeRow } from '../state/table.ts';
import type { World } from '../state/world.ts';
import { hurtEnemy } from './damage.ts';
import { cueAt } from './events.ts';
import { count } from './statistics.ts';
import { envenom } from './traits.ts';
import { fire } from './triggers.ts';

export function healSlime(world: World, row: number, share: number): void {
  const { slimes } = world;
  if (slimes.health[row] >= 1) return;
  slimes.health[row] = Math.min(1, slimes.health[row] + share);
  cueAt(world, CUE.slimeHealed, slimes, row);
}

/** Says whether the damage got through. The slime falls, if it must, when `reapSlimes` runs. */
export function hurtSlime(world: World, row: number, damage: number): boolean {
  const { slimes } = world;
  if (isOutOfReach(world, row) || slimes.bubbleTicks[row] > 0) return false;
  const { stats, hp } = figuresOf(world, row);
  const taken = damage * stats.damageTaken;
  slimes.health[row] -= taken / hp;
  slimes.combatTicks[row] = ticks(CALM_SECONDS);
  slimes.pastime[row] = PASTIME.none;
  cueAt(world, CUE.slimeHit, slimes, row, taken);
  return true;
}

/** A bite or a spore, which unlike a blow to a whole area can be dodged. `biter` is an enemy's row, or -1. */
export function strikeSlime(world: World, row: number, damage: number, biter: number): boolean {
  const { slimes, stats } = world;
  if (stats.dodgeChance > 0 && slimes.slowTicks[row] === 0 && chance(world.run.combatStream, stats.dodgeChance)) {
    cueAt(world, CUE.slimeDodges, slimes, row);
    return false;
  }
  if (biter >= 0 && stats.thorns > 0) {
    hurtEnemy(world, biter, stats.thorns * figuresOf(world, row).damage, SHOT_KIND.effect);
  }
  if (biter >= 0 && world.enemies.venomous[biter] > 0) envenom(world, row);
  return hurtSlime(world, row, damage);
}

/** No more can come back than the field holds, so past that the earliest are forgotten. */
function rememberFallen({ run, slimes }: World, row: number): void {
  const fallen = { kind: SLIME_KINDS[slimes.kind[row]], squad: slimes.squad[row], banner: slimes.banner[row] };
  if (run.fallen.push(fallen) > MOST_SLIMES) run.fallen.shift();
}

export function reapSlimes(world: World): void {
  const { slimes, run, stats } = world;
  for (let row = 0; row < slimes.end; row++) {
    // The margin makes ten bites of a tenth each fatal, whatever the rounding.
    if (slimes.id[row] === 0 || slimes.health[row] > 1e-5) continue;
    if (stats.reviveShare > 0 && slimes.reviveTicks[row] === 0) {
      slimes.health[row] = stats.reviveShare;
      slimes.reviveTicks[row] = ticks(SECOND_WIND_SECONDS);
      cueAt(world, CUE.slimeRevives, slimes, row);
      continue;
    }
    // A gift is not owed back, or it would return with a price on it.
    const gift = slimes.price[row] === 0 && slimes.kind[row] === SLIME.rancher;
    if (!gift) rememberFallen(world, row);
    run.tally.slimesLost++;
    count(world, 'slimesLost');
    cueAt(world, CUE.slimeFalls, slimes, row, slimes.breed[row]);
    fire(world, 'fall', slimes.x[row], slimes.y[row], figuresOf(world, row).damage);
    removeRow(slimes, row);
  }
}
