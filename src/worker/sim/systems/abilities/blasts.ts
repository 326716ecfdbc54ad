import { CAST_REACH, SHOVE, VORTEX } from '../../../../content/abilities.ts';
import { isBoss } from '../../../../content/enemies.ts';
import type { Point } from '../../../../content/geometry.ts';
import { lengthOf } from '../../../../content/geometry.ts';
import { ticks } from '../../../../content/time.ts';
import { exposeEnemy, freezeEnemy, hurtEnemy, pushEnemy, stunEnemy } from '../../effects/damage.ts';
import type { Cast } from '../../formulas/ability-power.ts';
import { abilityDamage, enemiesAround, thickestCrowd } from '../../formulas/ability-power.ts';
import { canHold, flowAt } from '../../formulas/ground.ts';
import { distanceTo, place, stepToward } from '../../maths/geometry.ts';
import { SHOT_KIND } from '../../state/bodies.ts';
import type { World } from '../../state/world.ts';

function blast(
  world: World,
  { x, y }: Point,
  radius: number,
  affect: (enemy: number, crowd: number) => void,
): Cast | null {
  const caught = enemiesAround(world, x, y, radius);
  for (const enemy of caught) affect(enemy, caught.length);
  return caught.length === 0 ? null : { x, y, radius, touched: caught.length };
}

export function castShove(world: World, caster: number, at?: Point): Cast | null {
  const { slimes, enemies, stats } = world;
  const centre = at ?? { x: slimes.x[caster], y: slimes.y[caster] };
  return blast(world, centre, SHOVE.radius, (enemy, crowd) => {
    hurtEnemy(world, enemy, abilityDamage(world, 'shove', crowd), SHOT_KIND.ability);
    exposeEnemy(world, enemy, stats.shoveExposure, ticks(SHOVE.exposedSeconds));
    if (stats.shoveFreezeSeconds > 0) freezeEnemy(world, enemy, stats.shoveFreezeSeconds);
    if (isBoss(enemies.kind[enemy])) return;
    // Always back the way that it came, so that a shove never helps anyone towards the house.
    const onward = flowAt(world, enemies.x[enemy], enemies.y[enemy]);
    const [dx, dy] = [enemies.x[enemy] - centre.x, enemies.y[enemy] - centre.y];
    const aside = (dx * onward.y - dy * onward.x) / SHOVE.radius;
    const force = stats.shoveForce / lengthOf(aside, 1);
    pushEnemy(world, enemy, (aside * onward.y - onward.x) * force, (-aside * onward.x - onward.y) * force);
  });
}

/** A ranch's first Elite is its only one, and seldom stands where the fight is. */
function pounce(world: World, caster: number): void {
  const { slimes, stats } = world;
  const crowd = thickestCrowd(world, caster, CAST_REACH, stats.slamRadius);
  if (crowd)
    stepToward(slimes, caster, crowd.x, crowd.y, distanceTo(slimes, caster, crowd.x, crowd.y) - stats.slamRadius / 2);
}

export function castSlam(world: World, caster: number, at?: Point): Cast | null {
  const { slimes, enemies, stats } = world;
  const standing = () => ({ x: slimes.x[caster], y: slimes.y[caster] });
  const { x, y } = at ?? standing();
  const hasVictims = enemiesAround(world, x, y, stats.slamRadius).length > 0;
  if (!at && !hasVictims) pounce(world, caster);
  // Over water or the house it strikes from where it stands.
  if (at && hasVictims && canHold(world, slimes.kind[caster], x, y)) place(slimes, caster, x, y);
  return blast(world, at ?? standing(), stats.slamRadius, (enemy, crowd) => {
    const shatter = enemies.frozenTicks[enemy] > 0 ? stats.slamFrozenFactor : 1;
    hurtEnemy(world, enemy, abilityDamage(world, 'slam', crowd) * shatter, SHOT_KIND.ability);
    enemies.slowTicks[enemy] = Math.max(enemies.slowTicks[enemy], ticks(stats.slamSlowSeconds));
  });
}

export function castFrost(world: World, caster: number, at?: Point): Cast | null {
  const { enemies, stats } = world;
  const centre = at ?? thickestCrowd(world, caster, CAST_REACH, stats.frostRadius);
  if (!centre) return null;
  return blast(world, centre, stats.frostRadius, (enemy, crowd) => {
    hurtEnemy(world, enemy, abilityDamage(world, 'frost', crowd), SHOT_KIND.ability);
    freezeEnemy(world, enemy, stats.frostSeconds);
    exposeEnemy(world, enemy, stats.frostExposure, enemies.frozenTicks[enemy]);
  });
}

export function castVortex(world: World, caster: number, at?: Point): Cast | null {
  const { enemies, stats } = world;
  const centre = at ?? thickestCrowd(world, caster, CAST_REACH, stats.vortexRadius);
  if (!centre) return null;
  const { x, y } = centre;
  return blast(world, centre, stats.vortexRadius, (enemy, crowd) => {
    hurtEnemy(world, enemy, abilityDamage(world, 'vortex', crowd), SHOT_KIND.ability);
    exposeEnemy(world, enemy, stats.vortexExposure, ticks(VORTEX.exposedSeconds));
    if (isBoss(enemies.kind[enemy]) && stats.vortexMovesBosses === 0) return;
    pushEnemy(world, enemy, (x - enemies.x[enemy]) * 0.85, (y - enemies.y[enemy]) * 0.85);
    stunEnemy(world, enemy, VORTEX.holdSeconds);
  });
}
