import { CAST_REACH, CHARGE } from '../../../../content/abilities.ts';
import { HAZARD } from '../../../../content/bosses.ts';
import type { Point } from '../../../../content/geometry.ts';
import { distanceToPath } from '../../../../content/geometry.ts';
import { dashEnd } from '../../../../content/maps/aiming.ts';
import { TICKS_PER_SECOND, ticks } from '../../../../content/time.ts';
import { hurtEnemy, stunEnemy } from '../../effects/damage.ts';
import { addHazard } from '../../effects/hazards.ts';
import type { Cast } from '../../formulas/ability-power.ts';
import { abilityDamage, enemiesAround, thickestCrowd } from '../../formulas/ability-power.ts';
import { quantise, stepToward } from '../../maths/geometry.ts';
import { SHOT_KIND } from '../../state/bodies.ts';
import { createFound, touching } from '../../state/grid.ts';
import type { World } from '../../state/world.ts';

const found = createFound();
const STEP = CHARGE.speed / TICKS_PER_SECOND;
const FIRE = { everyTicks: 4, share: 0.2 };

export const dashLength = ({ stats }: World): number => ticks(stats.chargeSeconds) * STEP;

export function castCharge(world: World, caster: number, at?: Point): Cast | null {
  const { slimes, enemies } = world;
  const length = dashLength(world);
  const target = at ?? thickestCrowd(world, caster, Math.min(CAST_REACH, length - CHARGE.width), CHARGE.width);
  if (!target) return null;
  const from = { x: slimes.x[caster], y: slimes.y[caster] };
  const end = dashEnd(from, target, length);
  const inLine = enemiesAround(world, from.x, from.y, length + CHARGE.width).filter(
    (row) => distanceToPath([from, end], enemies.x[row], enemies.y[row]) <= CHARGE.width + world.enemyGrid.radius[row],
  );
  if (inLine.length === 0) return null;
  slimes.goalX[caster] = quantise(end.x);
  slimes.goalY[caster] = quantise(end.y);
  slimes.dashTicks[caster] = ticks(world.stats.chargeSeconds);
  slimes.leapTicks[caster] = 0;
  return { ...end, radius: CHARGE.width, touched: inLine.length };
}

/** One tick of a dash. An enemy is hit as the dasher first touches it, which the stun's freshness tells. */
export function dash(world: World, row: number): void {
  const { slimes, enemies } = world;
  stepToward(slimes, row, slimes.goalX[row], slimes.goalY[row], STEP);
  const crowd = touching(world.enemyGrid, slimes.x[row], slimes.y[row], CHARGE.width, found);
  const damage = abilityDamage(world, 'charge', crowd);
  for (let at = 0; at < crowd; at++) {
    const enemy = found[at];
    const before = enemies.stunTicks[enemy];
    stunEnemy(world, enemy, CHARGE.stunSeconds);
    if (enemies.stunTicks[enemy] > before + 1) hurtEnemy(world, enemy, damage, SHOT_KIND.ability);
  }
  if (world.stats.chargeBurns > 0 && slimes.dashTicks[row] % FIRE.everyTicks === 0) {
    addHazard(world, HAZARD.fire, slimes.x[row], slimes.y[row], damage * FIRE.share);
  }
  slimes.dashTicks[row]--;
}
