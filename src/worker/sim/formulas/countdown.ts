import { WAVE_PAY } from '../../../content/economy.ts';
import { TICKS_PER_SECOND } from '../../../content/time.ts';
import { WAVE_TIMING } from '../../../content/waves.ts';
import type { World } from '../state/world.ts';
import { waveReward } from './pay.ts';
import { tempoOf } from './tempo.ts';
import { isBetweenWaves } from './time.ts';

/** Real seconds until the wave starts, or until its boss enters. */
export function secondsToWave(world: World): number {
  const { phase, phaseTicks } = world.run;
  const countdown = phase === 'break' ? WAVE_TIMING.countdownSeconds : 0;
  return (phaseTicks / TICKS_PER_SECOND + countdown) / tempoOf(world);
}

export const earlyPay = (world: World): number =>
  isBetweenWaves(world)
    ? Math.floor(
        waveReward(world, world.run.wave) * WAVE_PAY.earlySharePerSecond * world.stats.earlyPay * secondsToWave(world),
      )
    : 0;
