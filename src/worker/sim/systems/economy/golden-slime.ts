import { GOLDEN_SLIME } from '../../../../content/economy.ts';
import { PICKUP } from '../../../../content/pickups.ts';
import { ticks } from '../../../../content/time.ts';
import { drop } from '../../effects/drops.ts';
import { notify } from '../../effects/events.ts';
import { earn } from '../../effects/purse.ts';
import { refresh } from '../../effects/settle.ts';
import { count } from '../../effects/statistics.ts';
import { isHorde } from '../../formulas/ground.ts';
import { steadyIncome } from '../../formulas/pay.ts';
import { quantise } from '../../maths/geometry.ts';
import { between, chance } from '../../maths/random.ts';
import type { World } from '../../state/world.ts';

export function sendGoldenSlime(world: World): void {
  if (isHorde(world)) return;
  const { run, pickups } = world;
  const stream = run.lootStream;
  if (run.goldenSlimeTicks === 0)
    run.goldenSlimeTicks = ticks(
      between(stream, GOLDEN_SLIME.minSeconds, GOLDEN_SLIME.maxSeconds) * world.stats.goldenSlimeWait,
    );
  if (--run.goldenSlimeTicks > 0) return;
  const rightwards = chance(stream, 0.5);
  const { left, top, right, bottom } = world.field.ranch;
  const y = top + between(stream, 0.05, 0.55) * (bottom - top);
  const row = drop(world, PICKUP.goldenSlime, rightwards ? left : right, y, 0);
  if (row >= 0) pickups.stepX[row] = quantise(((right - left) / pickups.lifeTicks[row]) * (rightwards ? 1 : -1));
}

/** Gives the tokens that it paid. */
export function catchGoldenSlime(world: World): number {
  const tokens = Math.max(GOLDEN_SLIME.minPay, Math.round(steadyIncome(world) * GOLDEN_SLIME.paySeconds));
  earn(world, 'tokens', tokens);
  count(world, 'goldenSlimes');
  notify(world, { type: 'goldenSlime', tokens });
  world.run.boostTicks = ticks(GOLDEN_SLIME.boostSeconds * world.stats.boostLength);
  refresh(world);
  return tokens;
}
