import { BUBBLE } from '../../../../content/abilities.ts';
import type { Point } from '../../../../content/geometry.ts';
import { ticks } from '../../../../content/time.ts';
import { burst } from '../../effects/damage.ts';
import { healSlime } from '../../effects/wounds.ts';
import type { Cast } from '../../formulas/ability-power.ts';
import { abilityDamage } from '../../formulas/ability-power.ts';
import { distanceTo } from '../../maths/geometry.ts';
import { rowsOf } from '../../state/table.ts';
import type { World } from '../../state/world.ts';

/** Breeders never leave the pen, so a second bubble floats out: to where it is aimed, or to whoever is worst hurt. */
export function castBubble(world: World, caster: number, at?: Point): Cast | null {
  const { slimes, stats } = world;
  const rows = rowsOf(slimes);
  const worst = rows.reduce((best, row) => (slimes.health[row] < slimes.health[best] ? row : best), caster);
  const { x, y } = at ?? { x: slimes.x[worst], y: slimes.y[worst] };
  const isUnder = (row: number) => distanceTo(slimes, row, x, y) <= BUBBLE.radius;
  if (!rows.some(isUnder)) return null;
  const covered = rows.filter(
    (row) => isUnder(row) || distanceTo(slimes, row, slimes.x[caster], slimes.y[caster]) <= BUBBLE.radius,
  );
  for (const row of covered) {
    slimes.bubbleTicks[row] = ticks(stats.bubbleSeconds);
    healSlime(world, row, BUBBLE.healShare * stats.abilityPower);
  }
  return { x, y, radius: BUBBLE.radius, touched: covered.length };
}

export function endBubble(world: World, row: number): void {
  if (world.stats.bubbleBursts === 0) return;
  burst(world, world.slimes.x[row], world.slimes.y[row], BUBBLE.burstRadius, abilityDamage(world, 'bubble'));
}
