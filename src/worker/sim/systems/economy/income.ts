import { AWAY } from '../../../../content/economy.ts';
import type { Refusal } from '../../../../content/text.ts';
import { TICKS_PER_SECOND } from '../../../../content/time.ts';
import { notify } from '../../effects/events.ts';
import { deposit, earn } from '../../effects/purse.ts';
import { shortenRest } from '../../effects/trial.ts';
import { steadyIncome, tokensPerSecond } from '../../formulas/pay.ts';
import { isTurn } from '../../formulas/time.ts';
import { isOnFixedTerms } from '../../state/profile.ts';
import type { World } from '../../state/world.ts';

const PAY_TICKS = 6;

export function payIncome(world: World): void {
  if (isTurn(world, 0, PAY_TICKS)) earn(world, 'tokens', (tokensPerSecond(world) * PAY_TICKS) / TICKS_PER_SECOND);
}

/** A retry keeps this pay too: it was not earned in the wave that is being undone. */
export function payTimeAway(world: World, { seconds }: { seconds: number }): Refusal | null {
  const { run, checkpoint } = world;
  if (run.phase === 'lab') return 'notNow';
  if (isOnFixedTerms(world.profile)) return 'dailyRun';
  const paidSeconds = Math.min(seconds, AWAY.maxSeconds);
  const before = run.purse.tokens;
  earn(world, 'tokens', steadyIncome(world) * AWAY.share * paidSeconds);
  const tokens = run.purse.tokens - before;
  if (checkpoint) deposit(world, 'tokens', tokens, checkpoint.run);
  shortenRest(world, paidSeconds);
  notify(world, { type: 'away', seconds, tokens });
  return null;
}
