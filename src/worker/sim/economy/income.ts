import { AWAY, BREEDER_TOKENS_PER_SECOND, GOLDEN_SLIME } from '../../../content/economy.ts';
import { PENS } from '../../../content/field.ts';
import { SLIME } from '../../../content/slimes.ts';
import type { Refusal } from '../../../content/text.ts';
import { TICKS_PER_SECOND } from '../../../content/time.ts';
import { notify } from '../cues.ts';
import type { World } from '../state/world.ts';
import { isTurn } from '../timers.ts';
import { deposit, earn } from './purse.ts';

const PAY_TICKS = 6;

/** Passive tokens a second, leaving out what is only passing: a golden slime's boost and the Regent's levy. */
export function steadyIncome({ slimes, run, stats }: World): number {
  let breeders = 0;
  for (let row = 0; row < slimes.end; row++)
    if (slimes.kind[row] === SLIME.breeder) breeders += 1 + slimes.payBoost[row] / 100;
  const base = breeders * BREEDER_TOKENS_PER_SECOND + PENS[run.penLevel].tokensPerSecond + stats.flatIncome;
  return (base * stats.passiveIncome * stats.income) / (run.boostTicks > 0 ? GOLDEN_SLIME.boost : 1);
}

export function tokensPerSecond(world: World): number {
  const { boss, boostTicks } = world.run;
  if (boss && boss.shieldHp > 0) return 0;
  return steadyIncome(world) * (boostTicks > 0 ? GOLDEN_SLIME.boost : 1);
}

export function payIncome(world: World): void {
  if (isTurn(world, 0, PAY_TICKS)) earn(world, 'tokens', (tokensPerSecond(world) * PAY_TICKS) / TICKS_PER_SECOND);
}

/** A retry keeps this pay too: it was not earned in the wave that is being undone. */
export function payTimeAway(world: World, { seconds }: { seconds: number }): Refusal | null {
  const { run, checkpoint } = world;
  if (run.phase === 'lab') return 'notNow';
  if (world.profile.daily) return 'dailyRun';
  const paidSeconds = Math.min(seconds, AWAY.maxSeconds);
  const before = run.purse.tokens;
  earn(world, 'tokens', steadyIncome(world) * AWAY.share * paidSeconds);
  const tokens = run.purse.tokens - before;
  if (checkpoint) deposit(checkpoint.run.purse, 'tokens', tokens);
  notify(world, { type: 'away', seconds: paidSeconds, tokens });
  return null;
}
