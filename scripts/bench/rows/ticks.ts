import { TICKS_PER_SECOND } from '../../../src/content/time.ts';
import { median } from '../../../src/main/bench/figures.ts';
import type { Origin } from '../../../src/protocol/engine.ts';
import { battleOf, tickerOf } from '../battle.ts';
import { atLeast, interleaved, type Outcome, shown, withSpread } from '../findings.ts';
import type { Effort } from '../rig.ts';

const LATE_GAME: Origin = { type: 'scenario', scenario: 'late-game', seed: 1 };
const MOST_GROWTH = 12;
/** The sides have met, and the first have fallen and been replaced. */
const LEAD_IN_TICKS = 90;

/** The mean, so that the dear ticks count. It is processor time, collections and compiling included. */
function tickMs(origin: Origin, ticks: number): number {
  const tick = tickerOf(origin);
  for (let done = 0; done < LEAD_IN_TICKS; done++) tick();
  const before = process.cpuUsage();
  for (let done = 0; done < ticks; done++) tick();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / ticks;
}

export async function ticks({ rounds, seconds }: Effort): Promise<Outcome> {
  const subjects = [LATE_GAME, battleOf(150), battleOf(1000), battleOf(10_000)];
  // Until the compiler has seen every path, it is the compiler that would be timed.
  for (const origin of [LATE_GAME, battleOf(1000), LATE_GAME, LATE_GAME, LATE_GAME]) tickMs(origin, 1500);
  const [late, small, medium, large] = await interleaved(subjects, rounds, (origin) =>
    tickMs(origin, origin === LATE_GAME ? 900 : Math.ceil(seconds * 100)),
  );
  const growth = median(large) / median(medium);
  const speed = (name: string, least: number, ms: number[]) =>
    atLeast(
      `Speed with scene building, ${name}`,
      least,
      1000 / TICKS_PER_SECOND / median(ms),
      `${withSpread(ms)} ms a tick`,
    );
  return {
    findings: [
      {
        measure: 'Tick with scene building, 10,000 units against 1,000',
        target: `≤ ${MOST_GROWTH}×`,
        result: `${shown(growth)}×: ${shown(median(large))} against ${withSpread(medium)} ms`,
        met: growth <= MOST_GROWTH,
      },
      speed('100 slimes', 50, small),
      speed('the late game', 50, late),
      speed('10,000 units', 2, large),
    ],
    figures: { tickMs: { lateGame: late, 150: small, 1000: medium, 10000: large } },
  };
}
