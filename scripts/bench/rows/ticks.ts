import type { Page } from '@playwright/test';
import { TICKS_PER_SECOND } from '../../../src/content/time.ts';
import { median } from '../../../src/main/bench/figures.ts';
import { armyOf } from '../../../src/main/bench-army.ts';
import type { Origin } from '../../../src/protocol/engine.ts';
import { atLeast, interleaved, type Outcome, shown, withSpread } from '../harness/findings.ts';
import { inBrowser, inPage, type Rig } from '../harness/rig.ts';

const LATE_GAME: Origin = { type: 'scenario', scenario: 'late-game', seed: 1 };
const MOST_GROWTH = 12;
const MOST_REROUTE_MS = 2;

export const armyOfUnits = (units: number) => armyOf(Math.round((units * 2) / 3));
export const battleOf = (units: number): Origin => ({ type: 'bench', ...armyOfUnits(units), seed: 1 });

export const tickMs = (page: Page, origin: Origin, count: number) =>
  page.evaluate(
    ([origin, count]) => {
      window.openTicker(origin);
      return window.tick(count);
    },
    [origin, count] as const,
  );

export async function ticks({ url, rounds, seconds }: Rig): Promise<Outcome> {
  const subjects = [LATE_GAME, battleOf(150), battleOf(1000), battleOf(10_000)];
  const [late, small, medium, large] = await inBrowser({}, (browser) =>
    inPage(browser, async (page) => {
      await page.goto(`${url}ticker.html`);
      // Until the compiler has seen every path, it is the compiler that would be timed.
      for (const origin of subjects.slice(0, 3)) await tickMs(page, origin, 900);
      return interleaved(subjects, rounds * 3, (origin) =>
        tickMs(page, origin, origin === LATE_GAME ? 900 : seconds * 50),
      );
    }),
  );
  const [reroutes] = await inBrowser({}, (browser) =>
    inPage(browser, async (page) => {
      await page.goto(`${url}ticker.html`);
      return interleaved([LATE_GAME], rounds * 3, (origin) =>
        page.evaluate((origin) => {
          window.openTicker(origin);
          return window.reroute(50);
        }, origin),
      );
    }),
  );
  // Round by round, as the two are timed back to back and a shared processor changes speed between rounds.
  const growth = median(large.map((ms, round) => ms / medium[round]));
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
      {
        measure: 'Finding the ways again after a barrier, on the opened valley',
        target: `< ${MOST_REROUTE_MS} ms`,
        result: `${withSpread(reroutes)} ms`,
        met: median(reroutes) < MOST_REROUTE_MS,
      },
    ],
    figures: { tickMs: { lateGame: late, 150: small, 1000: medium, 10000: large }, rerouteMs: reroutes },
  };
}
